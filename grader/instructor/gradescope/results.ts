import type { Lab } from '../../node/lab.js';
import type { Grade } from '../../engine/feedback/grade.js';

/** Every format is `text`, as Gradescope's default would render HTML. */
const PRESENTATION = {
  output_format: 'text',
  test_output_format: 'text',
  test_name_format: 'text',
  visibility: 'visible',
  stdout_visibility: 'hidden',
};

/** Gradescope's results.json. */
export function resultsJson(grade: Grade): string {
  const results = {
    score: grade.score,
    execution_time: grade.seconds,
    output: grade.notes.join('\n'),
    ...PRESENTATION,
    extra_data: {
      lab: grade.lab,
      title: grade.title,
      max_score: grade.maxScore,
      flags: grade.flags,
    },
    tests: grade.checks.map((check) => ({
      name: check.name,
      score: check.score,
      max_score: check.maxScore,
      status: check.passed ? 'passed' : 'failed',
      output: check.feedback,
      tags: [check.kind, check.group],
      visibility: check.visibility,
    })),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}

/** Gradescope needs a score, so there alone a fault of the grader's shows as 0. */
export function faultResultsJson({ name, settings }: Lab): string {
  const results = {
    score: 0,
    output:
      'This is not a grade. The grader failed before it could mark your work, and the 0 is only a placeholder.\n' +
      `Submit again. If you see this twice, ask ${settings.contact}.`,
    ...PRESENTATION,
    extra_data: { lab: name, grader_failed: true },
    tests: [],
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
