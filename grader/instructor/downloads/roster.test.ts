import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { scanForAnyLab } from '../../node/intake/index.js';
import { under, zipOf } from '../../dev/testing/uploads.js';
import { tempDir } from '../../dev/testing/workspace.js';
import { UsageError } from '../../engine/errors.js';
import { resultFileNames } from '../batch/file-names.js';
import { withRoster } from './roster.js';

/** The roster, with each entry's ids and the content of its files by path. */
function readClass(classPath, out = tempDir()) {
  return withRoster(classPath, out, async (roster) => {
    const entries = [];
    for (const { items, ...entry } of roster.entries) {
      const { found } = await scanForAnyLab(items);
      const files = Object.fromEntries(found.map((file) => [file.path, String(file.content)]));
      entries.push({ ...entry, ids: entry.students.map(({ id }) => id).join(), files });
    }
    return { ...roster, entries };
  });
}

/** Reads the class loose, wrapped in folders and zipped, which must all agree. */
async function readEveryWay(files) {
  const loose = await readClass(tempDir(files));
  const wrapped = under('download/week 5', files);
  const zips = tempDir({
    'flat.zip': await zipOf(files),
    'only/wrapped.zip': await zipOf(wrapped),
  });
  for (const other of [tempDir(wrapped), path.join(zips, 'flat.zip'), path.join(zips, 'only')]) {
    expect(await readClass(other)).toEqual(loose);
  }
  return loose;
}

describe('a Gradescope export', () => {
  const metadata = `---
submission_1:
  :submitters:
  - :name: Étudiant One
    :sid: 00123
    :email: one@example.edu
  - :name: !binary |-
      w4l0dWRpYW50IFR3bw==
    :sid:
    :email: two@example.edu
  :created_at: &1 2026-04-17 06:58:05.746365000 Z
  :results:
    output: 'Printed by the student:

      submission_9:

'
  :history:
  - :created_at: *1
    :submitters:
    - :name: Student Past
submission_2:
  :history: []
  submitters:
  - name: Student Three
    sid: '3'
submission_3: {}
`;
  const files = {
    'submission_metadata.yml': metadata,
    'submission_1/cards.ts': 'one',
    'submission_3/lab/cards.ts': 'three',
    'submission_4/cards.ts': 'four',
  };

  test('gives each submission its students, and drops none', async () => {
    const { format, entries } = await readEveryWay(files);
    expect(format).toBe('Gradescope export');
    expect(entries).toMatchObject([
      {
        students: [
          { id: '00123', name: 'Étudiant One', email: 'one@example.edu' },
          { id: 'two@example.edu', name: 'Étudiant Two' },
        ],
        submittedAt: '2026-04-17 06:58:05 Z',
        files: { 'cards.ts': 'one' },
        notes: [],
      },
      { ids: '3', notes: ['The export has no folder submission_2.'] },
      {
        ids: 'submission_3',
        files: { 'lab/cards.ts': 'three' },
        notes: [expect.stringMatching(/no student/)],
      },
      {
        ids: 'submission_4',
        files: { 'cards.ts': 'four' },
        notes: [expect.stringMatching(/not list/)],
      },
    ]);
  });

  test('reads alike after Windows has saved its metadata', async () => {
    const saved = Buffer.from(`\ufeff${metadata.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(await readClass(tempDir({ ...files, 'submission_metadata.yml': saved }))).toEqual(
      await readClass(tempDir(files)),
    );
  });

  test('has every student, however long the feedback between them', async () => {
    const ids = Array.from({ length: 400 }, (_, index) => `é${index}`);
    const record = (id, index) =>
      `submission_${index}:\n  :results: ${'♥'.repeat(index)}\n  :submitters:\n  - :sid: ${id}`;
    const { entries } = await readClass(
      tempDir({ 'submission_metadata.yml': ids.map(record).join('\n') }),
    );
    expect(entries.map((entry) => entry.ids)).toEqual(ids);
  });

  test.each(['a: [', 'just text'])('with broken metadata is a clear error: %s', async (text) => {
    const dir = tempDir({ ...files, 'submission_metadata.yml': text });
    await expect(readClass(dir)).rejects.toThrow('cannot read submission_metadata.yml: ');
  });
});

describe('a Canvas download', () => {
  test('groups files by student, whatever is in their names', async () => {
    const { format, entries } = await readEveryWay({
      'a_étudiant_101_9001_cards-1.ts': 'one',
      'a_étudiant_101_9002_game.ts': 'one too',
      'b_LATE_102_9003_5_1_lab.zip': await zipOf({ 'cards.ts': 'two' }),
      'c_103_text.html': '',
      'd_2_104_9004_cards.ts': 'four',
      'd_2_105_9005_cards.ts': 'five',
      'e_106_9006_README.md': '',
      'stray.ts': '',
    });
    expect(format).toBe('Canvas download');
    expect(entries).toMatchObject([
      {
        students: [{ id: '101', canvasId: '101', name: 'a_étudiant' }],
        isLate: false,
        files: { 'cards-1.ts': 'one', 'game.ts': 'one too' },
      },
      { ids: '102', isLate: true, files: { 'cards.ts': 'two' } },
      { ids: '103', notes: [expect.stringContaining('text entry')] },
      { ids: '104', files: { 'cards.ts': 'four' } },
      { ids: '105', files: { 'cards.ts': 'five' } },
      { ids: '106' },
      { ids: 'stray.ts', notes: [expect.stringContaining('whose is it?')] },
    ]);
  });

  test('may be anonymous, and then has no ids for Canvas', async () => {
    const { entries } = await readEveryWay({
      'LATE_anon_aB3xZ_9001_cards.ts': 'one',
      'anon_12345_9002_cards.ts': 'two',
    });
    expect(entries.map(({ students, isLate }) => [students, isLate])).toEqual([
      [[{ id: 'anon_aB3xZ', name: '', email: '' }], true],
      [[{ id: 'anon_12345', name: '', email: '' }], false],
    ]);
  });
});

describe('a folder of submissions', () => {
  test('has one for each folder, zip or stray file', async () => {
    const { entries, paperwork } = await readEveryWay({
      'lab-one/src/cards.ts': 'one',
      'lab-one/submission_metadata.yml': 'lab-two: {}',
      'lab-three.pdf': '%PDF-',
      'lab-two.zip': await zipOf({ 'cards.ts': 'two' }),
      'lab-zero/.git/HEAD': '',
      'roster.csv': '',
      '.DS_Store': '',
    });
    expect(entries.map(({ ids, files }) => [ids, files])).toEqual([
      ['lab-one', { 'src/cards.ts': 'one' }],
      ['lab-three.pdf', {}],
      ['lab-two', { 'cards.ts': 'two' }],
      ['lab-zero', {}],
    ]);
    expect(paperwork).toEqual(['roster.csv']);
  });

  test("is not merged because its names look like Canvas's", async () => {
    const zip = await zipOf({ 'cards.ts': '' });
    const dir = tempDir({ 'lab_5_2026_one.zip': zip, 'lab_5_2026_two.zip': zip });
    expect((await readClass(dir)).entries).toHaveLength(2);
  });

  test.each(['cards.ts', 'lab/cards.ts', 'src/cards.ts'])(
    'may have one student, with %s',
    async (file) => {
      const { entries } = await readClass(tempDir(under('one', { [file]: '', 'notes.pdf': '' })));
      expect(entries.map(({ ids }) => ids)).toEqual(['one']);
    },
  );

  test('may hold the output folder', async () => {
    const dir = tempDir({ 'one/cards.ts': '', 'two/cards.ts': '', 'out/grades.csv': '' });
    expect((await readClass(dir, path.join(dir, 'out'))).entries).toHaveLength(2);
    await expect(readClass(dir, dir)).rejects.toThrow('--out must be another folder');
  });
});

test.each([
  [{}, '.', 'there are no submissions in'],
  [{ 'cards.ts': '', 'game.ts': '' }, '.', 'looks like one submission'],
  [{ 'class.zip': 'cut short' }, 'class.zip', 'is damaged, or is not a zip'],
  [{ 'class.pdf': '' }, 'class.pdf', 'is not a folder or a zip'],
  [{}, 'gone', 'there is no file or folder'],
])('what is no class is a wrong call: %#', async (files, name, message) => {
  const error = await readClass(path.join(tempDir(files), name)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(message);
});

test('result files are safe and distinct on every file system', () => {
  const plain = ['00123', 'one@example.edu', 'Étudiant'];
  const awkward = [
    '../up',
    'a/b',
    'a:b',
    'CON',
    'nul.x',
    '.x',
    '',
    'Two',
    'two',
    'two',
    'é',
    'e\u0301',
    '字'.repeat(300),
  ];
  const entries = [...plain, ...awkward].map((id, source) => ({ source, students: [{ id }] }));
  const names = [...resultFileNames(entries).values()];
  expect(names.slice(0, plain.length)).toEqual(plain.map((id) => `${id}.json`));
  expect(new Set(names.map((name) => name.toLowerCase().normalize())).size).toBe(names.length);
  for (const name of names) {
    expect(name).not.toMatch(/[/\\:]|^\.|^(con|nul)\./i);
    expect(Buffer.byteLength(name)).toBeLessThan(230);
  }
  expect([...resultFileNames(entries.toReversed()).values()]).toEqual(names.toReversed());
});
