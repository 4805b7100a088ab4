// The process that runs the hidden tests. Submissions run only in the sandbox inside it.
import type { CompiledModule, Reference } from '../engine/analysis/compiled.js';
import type { Check, RunOptions } from '../engine/run/check.js';
import type { CheckResults } from '../engine/run/failure.js';
import { runChecks, solutionRunner } from '../engine/run/stand-ins.js';
import { Suite } from '../engine/run/suite.js';
import type { Tests } from '../engine/run/tests.js';
import { serve } from './child.js';
import { FairClock } from './deadline.js';
import { nodeHost } from './host.js';
import type { Lab } from './lab.js';
import { hiddenTests } from './test-files.js';

const clock = new FairClock();
const host = { ...nodeHost(), withDeadline: clock.withDeadline };
let tests: Promise<Tests> | undefined;
let suite: Suite | undefined;
const testsOf = (lab: Lab): Promise<Tests> => (tests ??= hiddenTests(lab));
const suiteOf = async (lab: Lab, reference: Reference): Promise<Suite> =>
  (suite ??= await Suite.load(host, await testsOf(lab), {
    model: reference.model,
    settings: lab.settings,
    loadSolution: solutionRunner(host, { reference, settings: lab.settings }),
  }));

const api = {
  /** Can start while the other process is still reading the solution. */
  async bundle(lab: Lab): Promise<void> {
    await testsOf(lab);
  },
  async checks(lab: Lab, reference: Reference): Promise<Check[]> {
    return (await suiteOf(lab, reference)).checks;
  },
  async run(
    lab: Lab,
    reference: Reference,
    modules: CompiledModule[],
    options: RunOptions,
  ): Promise<CheckResults> {
    const { settings } = lab;
    return runChecks(
      host,
      await suiteOf(lab, reference),
      { reference, settings },
      modules,
      options,
    );
  },
};
export type ChecksApi = typeof api;
serve(api, clock);
