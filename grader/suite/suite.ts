// Runs a lab's hidden tests on Vitest's own runner, in this process. Starting Vitest itself for
// each submission would take longer than all the rest of grading.
import path from 'node:path';
import {
  type File,
  type Task,
  type Test,
  type VitestRunner,
  collectTests,
  getFn,
  startTests,
} from '@vitest/runner';
import { expect } from 'vitest';
import type { Lab } from '../lab/lab.js';
import { ROOT, mistakeIn } from '../lab/paths.js';
import type { Check, Failure } from './check.js';
import type { Points } from './kit.js';
import { equalByName, registry } from './registry.js';
import { loadTestFiles } from './test-files.js';
import type { Trial } from './trial.js';

expect.addEqualityTesters([equalByName]);

const CONFIG = {
  root: ROOT,
  setupFiles: [],
  passWithNoTests: true,
  allowOnly: false,
  sequence: { seed: 0, hooks: 'stack', setupFiles: 'list' },
  maxConcurrency: 1,
  testTimeout: 0,
  hookTimeout: 0,
  retry: 0,
  tags: [],
} as unknown as VitestRunner['config'];

export class Suite {
  private constructor(
    private readonly importFile: (name: string) => void,
    /** In the order of the files' names, and then as written. */
    readonly checks: Check[],
  ) {}

  static async load(lab: Lab): Promise<Suite> {
    const classes = new Proxy({}, { get: (_, name) => classNamed(String(name)) });
    const files = await loadTestFiles(lab, classes);
    const importFile = (name: string): void => files.get(name)!();

    const mistake = (file: string, text: string): Error =>
      mistakeIn(path.join(lab.dirs.tests, file), text);
    const checks: Check[] = [];
    for (const file of await collectTests([...files.keys()], {
      config: CONFIG,
      importFile,
      trace,
    })) {
      if (file.result?.errors) throw mistake(file.filepath, file.result.errors[0].message);
      for (const { name, meta, result } of testsIn(file)) {
        const { points, hint, isWholeGame } = meta as Points;
        const [, owner = '', member] = /^(\w+)(?:\.(#?\w+))?/.exec(name) ?? [];
        const wrong =
          result?.errors?.[0].message ||
          (!(points > 0 && hint) && 'needs worth(points, hint), or a place in unscored.test.ts') ||
          (checks.some((check) => check.name === name) && 'is the title of two tests');
        if (wrong) throw mistake(file.filepath, `"${name}" ${wrong}`);
        checks.push({ name, owner, member, points, hint, isWholeGame, file: file.filepath });
      }
    }
    if (checks.length === 0) throw mistake('', 'there is no test to grade with');
    return new Suite(importFile, checks);
  }

  /** Runs each check in the trial that `begin` gives, unless that fails already. */
  async run(
    checks: Check[],
    begin: (check: Check) => Promise<Trial | Failure>,
  ): Promise<Map<Check, Failure | undefined>> {
    const verdicts = new Map<Check, Failure | undefined>();
    const checkOf = (test: Test): Check | undefined =>
      checks.find(({ name }) => name === test.name);
    // The runner would take a fault of ours for a failed test.
    let fault: unknown;
    const noteFault = (error: unknown): undefined => void (fault ??= error);
    await startTests([...new Set(checks.map(({ file }) => file))], {
      config: CONFIG,
      importFile: this.importFile,
      async onBeforeRunTask(test) {
        const check = checkOf(test);
        const begun = check && (await begin(check).catch(noteFault));
        if (begun && !('seen' in begun)) return void (registry.trial = begun);
        if (begun) verdicts.set(check, begun);
        test.mode = 'skip';
      },
      runTask: (test) => registry.trial!.run(getFn(test)).catch(noteFault),
      onAfterRunTask(test) {
        verdicts.set(checkOf(test)!, registry.trial!.finish(test.result?.state === 'pass'));
        registry.trial = undefined;
      },
    });
    if (fault) throw fault;
    const unrun = checks.find((check) => !verdicts.has(check));
    if (unrun) throw new Error(`The check "${unrun.name}" did not run.`);
    return verdicts;
  }
}

function classNamed(name: string): unknown {
  if (!registry.trial) throw new Error(`${name} can be used only inside a test or a beforeEach.`);
  return registry.trial.classNamed(name);
}

function trace<T>(_name: string, ...rest: unknown[]): T {
  return (rest.at(-1) as () => T)();
}

function testsIn(task: Task | File): Test[] {
  if (task.type === 'suite') return task.tasks.flatMap(testsIn);
  return task.mode === 'run' ? [task] : [];
}
