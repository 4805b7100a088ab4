import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { gradeOf, settingsWith } from '../../dev/testing/classes.js';
import { tempDir } from '../../dev/testing/workspace.js';
import { ruleOnAttempt, withRuling } from './attempts.js';
import { latenessIn, readMetadata, totalWarning } from './metadata.js';
import { resultsOf } from './results.js';

const DUE = '2027-04-17T23:59:00.000000-04:00';
const after = (hours) => new Date(Date.parse(DUE) + hours * 3_600_000).toISOString();
const late = { due: DUE, graceMinutes: 10, percentPerDay: 10, maxPercent: 50 };

function read(data, settings) {
  const text = typeof data === 'string' ? data : JSON.stringify(data);
  return readMetadata(path.join(tempDir({ 'm.json': text }), 'm.json'), settings);
}

function lateResults(data, grade = gradeOf()) {
  const settings = settingsWith({ late });
  return resultsOf(grade, { lateness: latenessIn(read(data, settings), settings) });
}

describe('a late submission', () => {
  test.each([
    [-5, 100],
    [10 / 60, 100],
    [11 / 60, 90],
    [24.1, 90],
    [24.2, 80],
    [900, 50],
  ])('%d hours after the due date scores %d, and its rows add up', (hours, score) => {
    const results = lateResults({ created_at: after(hours) });
    expect(results.score).toBe(score);
    expect(results.tests.reduce((sum, row) => sum + row.score, 0)).toBe(score);
    expect(results.tests).toHaveLength(score < 100 ? 3 : 2);
  });

  test('never goes below 0, and says why', () => {
    const { score, tests, output } = lateResults({ created_at: after(30) }, gradeOf(['First']));
    expect([score, tests.at(-1)]).toMatchObject([
      0,
      { name: 'Late penalty', score: -9, max_score: 0 },
    ]);
    expect(output).toMatch(
      /^Final score: 0 \/ 100\n.*submitted 2027-04-19 05:59:00 -04:00.* 2 days late.*20%/,
    );
  });

  test("goes by the student's own due date, then the assignment's", () => {
    const shared = { created_at: after(60), assignment: { due_date: after(24) } };
    const own = (hours) => ({ assignment: { due_date: after(hours) } });
    const scoreFor = (...users) => lateResults({ ...shared, users }).score;
    expect([
      scoreFor(),
      scoreFor({}),
      scoreFor(own(48)),
      scoreFor(own(0)),
      scoreFor({}, own(72)),
    ]).toEqual([80, 80, 90, 70, 100]);
  });

  test("shows its times in the offset of late.due, whatever Gradescope's is", () => {
    const { output } = lateResults({
      created_at: '2027-04-18T09:00:00-07:00',
      assignment: { due_date: '2027-04-17T20:59:00-07:00' },
    });
    expect(output).toContain(
      'due 2027-04-17 23:59:00 -04:00 and submitted 2027-04-18 12:00:00 -04:00',
    );
  });

  test('tells nothing of a hidden check', () => {
    const seen = (failed) => {
      const { output, tests } = lateResults({ created_at: after(30) }, gradeOf(failed, ['First']));
      return [output, tests.filter(({ visibility }) => visibility === 'visible')];
    };
    expect(seen(['First'])).toEqual(seen([]));
    expect(seen([])[0]).toContain('2 days late');
  });
});

test('metadata that makes no sense is named, but only if the lab has a policy', () => {
  expect(read('{', settingsWith())).toBeUndefined();
  expect(() => read('{', settingsWith({ late }))).toThrow('is not JSON');
  expect(() => read({ created_at: '2027-04-17T10:00' }, settingsWith({ late }))).toThrow(
    'no time zone',
  );
});

test.each([
  ['100.0', false],
  ['107.0', false],
  [undefined, false],
  ['20.0', true],
])("Gradescope's total_points of %s gets a warning: %s", (total_points, isWarned) => {
  const dir = tempDir({ 'm.json': JSON.stringify({ assignment: { total_points } }) });
  const warning = totalWarning(path.join(dir, 'm.json'), settingsWith({ manual: { Style: 7 } }));
  expect(warning).toEqual(isWarned ? expect.stringMatching(/out of 20, .* out of 107/) : undefined);
});

describe('a limit of 2 attempts in 24 hours', () => {
  const FAULT = { score: 0, tests: [], extra_data: { grader_failed: true } };

  /** Submits at each hour, as Gradescope would: only the latest attempt keeps its results. */
  function submit(steps, attempts = { limit: 2, perHours: 24 }) {
    const settings = settingsWith({ attempts });
    const history = [];
    return steps.map(([hour, work]) => {
      const previous_submissions = history.map((each) =>
        each === history.at(-1) ? each : { ...each, results: undefined },
      );
      const ruling = ruleOnAttempt(
        read({ created_at: after(hour), previous_submissions }, settings),
        settings,
      );
      const results =
        work === FAULT ? FAULT : withRuling(ruling.standing ?? resultsOf(gradeOf(work)), ruling);
      history.push({ submission_time: after(hour), score: results.score.toFixed(1), results });
      return results;
    });
  }
  const scores = (...args) => submit(...args).map(({ score }) => score);

  test('lets the last counted result stand, and does not count refused attempts', () => {
    const all = submit([
      [0, ['First']],
      [1, ['Second']],
      [2, []],
      [23, []],
      [24, []],
      [24.5, ['First']],
      [25, ['First']],
    ]);
    expect(all.map(({ score }) => score)).toEqual([9, 91, 91, 91, 100, 100, 9]);
    expect(all[3].tests).toEqual(all[1].tests);
    expect(all[3].output).toBe(all[2].output);
    expect(all[3].output).toContain('try again at 2027-04-19 03:59:00 UTC');
  });

  test('does not count faults of the grader, however long ago', () => {
    expect(
      scores([
        [0, FAULT],
        [1, FAULT],
        [2, ['First']],
        [3, ['Second']],
        [4, []],
      ]),
    ).toEqual([0, 0, 9, 91, 91]);
  });

  test('counts a real 0', () => {
    expect(
      scores([
        [0, ['First', 'Second']],
        [1, ['First']],
        [2, []],
      ]),
    ).toEqual([0, 9, 9]);
  });

  test('keeps the score when a fault has lost the result that stood', () => {
    const last = submit([
      [0, []],
      [1, ['Second']],
      [2, FAULT],
      [3, []],
    ]).at(-1);
    expect(last).toMatchObject({ score: 91, tests: [{ score: 91 }] });
  });

  test('names the time to try again in the offset of late.due', () => {
    const settings = settingsWith({ late, attempts: { limit: 1, perHours: 24 } });
    const previous_submissions = [{ submission_time: after(-2), score: 50 }];
    const { notice } = ruleOnAttempt(
      read({ created_at: after(-1), previous_submissions }, settings),
      settings,
    );
    expect(notice).toContain('try again at 2027-04-18 21:59:00 -04:00');
  });

  test('is for good without perHours', () => {
    expect(
      scores(
        [
          [0, ['First']],
          [999, []],
        ],
        { limit: 1 },
      ),
    ).toEqual([9, 9]);
  });

  test("passes over later attempts in a regrade, and Gradescope's own errors", () => {
    const settings = settingsWith({ attempts: { limit: 1 } });
    const previous_submissions = [
      { submission_time: after(-1), score: 0, autograder_error: true },
      { submission_time: after(1), score: 50, results: {} },
    ];
    const ruling = ruleOnAttempt(
      read({ created_at: after(0), previous_submissions }, settings),
      settings,
    );
    expect([ruling.standing, ruling.notice]).toEqual([
      undefined,
      expect.stringContaining('used 1'),
    ]);
  });
});
