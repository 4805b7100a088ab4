// Follows docs/new-lab.md: each code block there that is headed by a path is a file of the lab.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../node/paths.js';
import { findBrowser } from '../node/browser.js';
import { edited } from '../dev/testing/grading.js';
import { classlab, copyOfRepository, tempDir } from '../dev/testing/workspace.js';

test('a third lab gets stubs, a diagram, rules and a grade, with no edit under grader/', async () => {
  const page = fs.readFileSync(path.join(ROOT, 'docs', 'new-lab.md'), 'utf8');
  const root = copyOfRepository();
  const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');
  for (const [, file, text] of page.matchAll(
    /^`((?:solution|tests)\/[^`]+)`:\n\n```\w+\n([^]*?)^```/gm,
  )) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), text);
  }

  const commands = findBrowser() ? ['starter', 'diagrams', 'verify'] : ['starter', 'diagrams'];
  for (const command of commands) {
    const { code, stderr } = await classlab([command, '--lab', 'tally'], { root });
    expect(code, stderr).toBe(0);
  }
  expect(read('starter/tally/tally.ts')).toContain("throw new Error('TODO: Counter.add')");
  expect(read('diagrams/tally/tally.mmd')).toMatch(/class Counter[^]*count[^]*add\(/);

  const solution = read('solution/tally/tally.ts');
  const report = async (text) =>
    (await classlab(['grade', tempDir({ 'tally.ts': text })], { root })).stdout;
  expect(await report(solution)).toMatch(/^Tally[^]*Total +100 \/ 100/);
  expect(await report(edited(solution, ['#count', '_count']))).toMatch(
    /Counter._count is private by convention only[^]*Total +95 \/ 100/,
  );
  expect(await report(edited(solution, ['+= amount', '= amount']))).toContain(
    'After add(2) and add(3), count was 3. Expected 5.',
  );
});
