import path from 'node:path';
import { planDiagrams, staleDiagrams } from '../author/diagrams/index.js';
import { CannotRender, type Diagram, renderPictures } from '../author/diagrams/render.js';
import { type Lab, selectLabs } from '../node/lab.js';
import { shown } from '../node/paths.js';
import { UsageError } from '../engine/errors.js';
import { writeWhole } from '../node/files.js';
import { update } from '../author/generated.js';
import { printable } from '../engine/text.js';

interface Options {
  lab?: string;
  check?: boolean;
  png?: boolean;
  from?: string;
  out?: string;
}

export async function diagrams(options: Options): Promise<void> {
  const { lab, check, png = false, from, out } = options;
  if (check && (png || from !== undefined || out !== undefined)) {
    throw new UsageError('--check writes nothing, so it takes no --png, --from or --out');
  }
  if (from && out) return drawSubmission(from, out, lab, png);
  if (from !== undefined || out !== undefined) {
    throw new UsageError('--from PATH and --out DIR go together');
  }
  return check ? checkLabs(selectLabs(lab)) : drawLabs(selectLabs(lab), png);
}

function checkLabs(labs: Lab[]): void {
  const stale = labs.flatMap(staleDiagrams);
  for (const line of stale) console.error(printable(line));
  if (stale.length > 0) process.exitCode = 1;
  else say('The diagrams and handouts are up to date.');
}

async function drawLabs(labs: Lab[], png: boolean): Promise<void> {
  const plans = labs.map(planDiagrams);
  for (const { texts, leftOver } of plans) update(texts, leftOver).forEach(say);
  const all = plans.flatMap((plan) => plan.diagrams);
  if (await drawPictures(all, png, shown)) say('The diagrams and handouts are up to date.');
}

async function drawSubmission(
  from: string,
  out: string,
  labName: string | undefined,
  png: boolean,
): Promise<void> {
  const { compareSubmission } = await import('../author/diagrams/submission.js');
  const { drawn, notes } = await compareSubmission(from, out, labName);
  notes.forEach(say);
  for (const { stem, mermaid } of drawn) {
    writeWhole(`${stem}.mmd`, mermaid);
    say(`wrote ${stem}.mmd`);
  }
  await drawPictures(drawn, png, path.normalize);
}

async function drawPictures(
  all: Diagram[],
  png: boolean,
  nameOf: (file: string) => string,
): Promise<boolean> {
  try {
    for (const file of await renderPictures(all, png)) say(`wrote ${nameOf(file)}`);
    return true;
  } catch (error) {
    if (!(error instanceof CannotRender)) throw error;
    say(`The Mermaid is written, but not the pictures: ${error.message}`);
    return false;
  }
}

function say(line: string): void {
  console.log(printable(line));
}
