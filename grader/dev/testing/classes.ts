// A made-up class, for the tests of what batch does with grades once it has them.
import * as v from 'valibot';
import type { Cause, Grade } from '../../engine/feedback/grade.js';
import { SETTINGS_SCHEMA, type Settings } from '../../engine/settings.js';

export function settingsWith(fields: object = {}): Settings {
  return v.parse(SETTINGS_SCHEMA, { title: 'Lab', ...fields });
}

/** A grade of two checks, First (91 points) and Second (9), with a cause for each that `failed`. */
export function gradeOf(failed: string[] = [], hidden: string[] = []): Grade {
  const checks = Object.entries({ First: 91, Second: 9 }).map(([group, maxScore]) => ({
    ...{
      group,
      maxScore,
      name: `${group} works`,
      hint: `${group} hint`,
      kind: 'behavior' as const,
    },
    passed: !failed.includes(group),
    score: failed.includes(group) ? 0 : maxScore,
    feedback: failed.includes(group) ? `${group} was wrong at game.ts:2` : '',
    visibility: hidden.includes(group) ? ('hidden' as const) : ('visible' as const),
  }));
  const causeOf = ({ group, name, hint, maxScore }: (typeof checks)[number]): Cause => ({
    ...{ subject: `${group}.run`, kind: 'behavior', what: `${group} went wrong.`, hint },
    ...{ file: 'game.ts', line: 65, cost: maxScore, checks: [name], wasReplaced: false },
    ...{ slip: 'wrong-result', isLineProved: true },
  });
  const failures = checks.filter(({ passed }) => !passed);
  return {
    ...{
      lab: 'lab',
      title: 'Lab',
      maxScore: 100,
      seconds: 0,
      summary: '',
      notes: [],
      flags: [],
      checks,
    },
    score: checks[0].score + checks[1].score,
    causes: failures.map(causeOf),
    visibleCauses: failures.filter(({ visibility }) => visibility === 'visible').map(causeOf),
  };
}
