import path from 'node:path';
import { readSubmissionModel } from '../../node/submission-model.js';
import { readSubmission } from '../../node/intake/index.js';
import { ROOT } from '../../node/paths.js';
import { readLabModel } from '../../node/solution.js';
import { UsageError } from '../../engine/errors.js';
import { markedModule } from './compare.js';
import { mermaidOf } from './mermaid.js';
import type { Diagram } from './render.js';

/** A diagram for each module of the submission at `from`, and what to know before trusting them. */
export async function compareSubmission(
  from: string,
  out: string,
  labName: string | undefined,
): Promise<{ drawn: Diagram[]; notes: string[] }> {
  if (path.dirname(path.resolve(out)) === path.join(ROOT, 'diagrams')) {
    throw new UsageError(`--out ${out} is where a lab keeps its own diagrams; pick another folder`);
  }
  const { lab, submission } = await readSubmission([from], labName);
  const { modules, problems } = await readSubmissionModel(submission);
  const solution = readLabModel(lab);
  const drawn = solution.map((expected) => {
    const file = submission.files.find(({ module }) => module === expected.name);
    const own = modules.find(({ name }) => name === expected.name);
    const written = {
      name: expected.name,
      classes: [],
      functions: [],
      ...own,
      language: file?.language,
    };
    return {
      stem: path.join(out, expected.name),
      mermaid: mermaidOf(markedModule(expected, written), solution),
    };
  });
  const notes = [
    ...[...submission.notes, ...Object.values(submission.unusable)].map(({ text }) => text),
    ...problems,
  ];
  return { drawn, notes: [...new Set(notes)] };
}
