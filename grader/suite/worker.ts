// The process that runs the hidden tests. Submissions run only in the sandbox inside it.
import type { CompiledModule, Reference } from '../analysis/compiled.js';
import type { Lab } from '../lab/lab.js';
import { serve } from '../util/child.js';
import type { Check, SuiteRun } from './check.js';
import type { RunOptions } from './session.js';
import { runSuite } from './stand-ins.js';
import { Suite } from './suite.js';

let loading: Promise<Suite> | undefined;
const suiteOf = (lab: Lab): Promise<Suite> => (loading ??= Suite.load(lab));

const api = {
  async checks(lab: Lab): Promise<Check[]> {
    return (await suiteOf(lab)).checks;
  },
  async run(
    lab: Lab,
    reference: Reference,
    modules: CompiledModule[],
    options: RunOptions,
  ): Promise<SuiteRun> {
    return runSuite(await suiteOf(lab), reference, modules, options);
  },
};
export type SuiteApi = typeof api;
serve(api);
