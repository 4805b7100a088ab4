import type { Submission } from '../engine/submission.js';
import type { ModuleModel } from '../engine/model/model.js';
import { compileSubmission } from '../engine/analysis/submission.js';
import { AnalysisProcess } from './analysis-process.js';
import { placeOf } from '../engine/analysis/compiled.js';

/** A student's own classes, and what kept any of them from being read. */
export async function readSubmissionModel(
  submission: Submission,
): Promise<{ modules: ModuleModel[]; problems: string[] }> {
  const names = [
    ...submission.files.map((file) => file.module),
    ...Object.keys(submission.unusable),
  ];
  const analysis = new AnalysisProcess();
  try {
    const blank = names.sort().map((name) => ({ name, classes: [], functions: [] }));
    const compiled = await compileSubmission(analysis, blank, submission);
    return {
      modules: compiled,
      problems: compiled.flatMap(({ path, unusable, slips }) =>
        unusable
          ? [unusable.text]
          : slips.map(({ line, message }) => `${placeOf(path, line)}: ${message}`),
      ),
    };
  } finally {
    analysis.close();
  }
}
