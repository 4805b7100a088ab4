// Runs a lab's tests on Vitest's own runner, in this process. Starting Vitest itself for each
// submission would take longer than all the rest of grading. Only this file uses the runner.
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
import { UsageError } from '../errors.js';
import type { Host } from '../host.js';
import type { ModuleModel } from '../model/model.js';
import type { Realm } from '../sandbox/realm.js';
import type { Settings } from '../settings.js';
import type { Check, Points, Program, Setup, TestResult } from './check.js';
import { equalByName, registry } from './registry.js';
import { SOLUTION_PREFIX, type Tests } from './tests.js';

expect.addEqualityTesters([equalByName]);

const CONFIG = {
  root: '/',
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

export interface SuiteLab {
  model: ModuleModel[];
  settings: Settings;
  /** Loads the solution afresh. A student's copy of the lab has none. */
  loadSolution?: (setup: Setup) => Promise<Program>;
}

export class Suite implements Setup {
  private constructor(
    private readonly importFile: (name: string) => void,
    /** In the order of the files' names, and then as written. */
    readonly checks: Check[],
  ) {}

  static async load(host: Host, tests: Tests, lab: SuiteLab): Promise<Suite> {
    void lab;
    registry.host = host;
    const require = (id: string): unknown => {
      if (!id.startsWith(SOLUTION_PREFIX)) return tests.packages[id];
      const module = id.slice(SOLUTION_PREFIX.length);
      return new Proxy({}, { get: (_, name) => exportOf(module, String(name)) });
    };
    const files = new Map(
      tests.files.map(({ name, code }) => [name, new Function('require', 'module', code)]),
    );
    const importFile = (name: string): void => files.get(name)!(require, {});

    const mistake = (file: string, text: string): Error =>
      new UsageError(`${tests.folder}/${file}: ${text}`);
    const checks: Check[] = [];
    const runner = { config: CONFIG, importFile, trace };
    for (const file of await collectTests([...files.keys()], runner)) {
      if (file.result?.errors) throw mistake(file.filepath, file.result.errors[0].message);
      for (const { name, meta, result } of testsIn(file)) {
        const { points = 1, hint = '', isWholeGame = false } = meta as Partial<Points>;
        const [, owner = '', member] = /^(\w+)(?:\.(#?\w+))?/.exec(name) ?? [];
        const wrong =
          result?.errors?.[0].message ||
          (checks.some((check) => check.name === name) && 'is the title of two tests');
        if (wrong) throw mistake(file.filepath, `"${name}" ${wrong}`);
        checks.push({ name, owner, member, points, hint, isWholeGame, file: file.filepath });
      }
    }
    if (checks.length === 0) throw mistake('', 'there is no test to grade with');
    return new Suite(importFile, checks);
  }

  get canRewind(): boolean {
    // What an installer keeps on our side, such as a page, cannot be rewound.
    return registry.installers.size === 0;
  }

  prepare(realm: Realm): void {
    for (const install of registry.installers.values()) install(realm);
  }

  /** Runs one check on a program that has just been loaded. */
  async run(check: Check, program: Program): Promise<TestResult> {
    const { sandbox } = program;
    let result: TestResult | undefined;
    let thrown: { error: unknown } | undefined;
    registry.graderLimit = undefined;
    registry.running = { check, program };
    await startTests([check.file], {
      config: CONFIG,
      importFile: this.importFile,
      onBeforeRunTask(test) {
        if (test.name !== check.name) test.mode = 'skip';
      },
      async runTask(test) {
        try {
          await sandbox.timed(getFn(test));
        } catch (error) {
          thrown = { error };
        }
      },
      onAfterRunTask(test) {
        if (test.result?.state !== 'pass') thrown ??= { error: sandbox.calls.at(-1)?.error };
        result =
          thrown || sandbox.broken
            ? { passed: false, error: thrown?.error, graderLimit: registry.graderLimit }
            : { passed: true };
      },
    });
    if (!result) throw new Error(`The check "${check.name}" did not run.`);
    return result;
  }
}

function exportOf(module: string, name: string): unknown {
  if (!registry.running) throw new Error(`${name} can be used only inside a test or a beforeEach.`);
  return registry.running.program.exportOf(module, name);
}

function trace<T>(_name: string, ...rest: unknown[]): T {
  return (rest.at(-1) as () => T)();
}

function testsIn(task: Task | File): Test[] {
  if (task.type === 'suite') return task.tasks.flatMap(testsIn);
  return task.mode === 'run' ? [task] : [];
}
