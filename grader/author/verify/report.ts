import { printable } from '../../engine/text.js';
import type { Lab } from '../../node/lab.js';
import { verifyLab } from './index.js';

/** Verifies each lab, and prints what it finds. Resolves to whether all may be released. */
export async function verifyAloud(labs: Lab[]): Promise<boolean> {
  let areAllSound = true;
  for (const lab of labs) {
    console.log(`${lab.name}: grading the solution, right variants, known bugs and stubs…`);
    const { errors, warnings } = await verifyLab(lab);
    for (const warning of warnings) console.log(printable(`Warning: ${warning}`));
    for (const error of errors) console.error(printable(error));
    console.log(`${lab.name}: ${errors.length > 0 ? `${errors.length} to fix` : 'verified'}`);
    areAllSound &&= errors.length === 0;
  }
  return areAllSound;
}
