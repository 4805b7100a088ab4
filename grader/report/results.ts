import type { Grade } from '../score/grade.js';

/** Gradescope's results.json. Every format is `text`, as its default would render HTML. */
export function resultsJson(grade: Grade): string {
  const results = {
    score: grade.score,
    execution_time: grade.seconds,
    output: grade.notes.join('\n'),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    visibility: 'visible',
    stdout_visibility: 'hidden',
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
