import type { Submission } from '../intake/submission.js';
import type { ModuleModel } from '../lab/model.js';
import { Analyst } from './analyst.js';
import { syntaxErrorText } from './compiled.js';

/** A student's own classes, and what kept any of them from being read. */
export async function readSubmissionModel(
  submission: Submission,
): Promise<{ modules: ModuleModel[]; problems: string[] }> {
  const names = [
    ...submission.files.map((file) => file.module),
    ...Object.keys(submission.unusable),
  ];
  const analyst = new Analyst();
  try {
    const blank = names.sort().map((name) => ({ name, classes: [] }));
    const compiled = await analyst.compile(blank, submission);
    return {
      modules: compiled.map(({ name, classes }) => ({ name, classes })),
      problems: compiled.flatMap(({ path, unusable, syntaxErrors }) =>
        unusable ? [unusable] : syntaxErrors.map((error) => syntaxErrorText(path, error)),
      ),
    };
  } finally {
    analyst.close();
  }
}
