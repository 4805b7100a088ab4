import { writeNewLab } from '../author/new-lab.js';
import { diagrams } from './diagrams.js';
import { starter } from './starter.js';

export async function newLab(name: string): Promise<void> {
  for (const line of writeNewLab(name)) console.log(line);
  starter({ lab: name });
  await diagrams({ lab: name });
  console.log(`Next, run npm run verify -- --lab ${name}, and see docs/new-lab.md.`);
}
