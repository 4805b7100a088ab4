import { type CompiledModule, MODULE_PARAMETERS, type Reference } from '../analysis/compiled.js';
import { importedModule } from '../analysis/imports.js';
import { classesOf } from '../model/model.js';
import { clip } from '../text.js';
import { installGlobals } from '../sandbox/globals.js';
import { type GuestModule, guestLoader } from '../sandbox/guest/loader.js';
import type { Realm } from '../sandbox/realm.js';

const MAX_LOG_LINES = 8;
const MAX_LOG_WIDTH = 120;
/** Stack frames of the student's own code carry this before the module's name. */
export const STUDENT_FILE = 'submitted/';

export interface Statement {
  module: string;
  line: number;
  /** The class or variable that it declares or adds to. */
  declares: string;
}

/** One loading of a submission into a realm. */
export class Program {
  /** The start of what the student's code logged. */
  readonly log: string[] = [];
  /** The top-level statement that began last: the one to blame if loading fails. */
  statement: Statement | undefined;
  readonly classes = new Map<string, unknown>();
  #returned: Record<string, Record<number, number>> = {};

  constructor(readonly realm: Realm) {}

  load(
    reference: Reference,
    modules: CompiledModule[],
    standIns: string[],
    skipped: Statement[],
  ): void {
    const { realm } = this;
    const { model } = reference;
    const names = modules.map(({ name }) => name);
    const resumeLogging = installGlobals(realm, (line) => this.#print(line));
    const guestModules = modules.map(({ name, code }, index): GuestModule => {
      this.statement = { module: name, line: 0, declares: '' };
      const isEmptied = skipped.some(({ module, line }) => module === name && line === 0);
      const body = isEmptied ? '' : code;
      return {
        name,
        classNames: model[index].classes.map((each) => each.name),
        skipped: skipped.filter(({ module }) => module === name).map(({ line }) => line),
        run: realm.evaluate<GuestModule['run']>(
          `function (${MODULE_PARAMETERS}) {${body}\n}`,
          STUDENT_FILE + name,
        ),
      };
    });
    const loaded = realm.evaluate(guestLoader)(
      guestModules,
      (reference.classes ?? [])
        .filter(({ name }) => standIns.includes(name))
        .map(({ name, code }) => ({
          name,
          // `with` looks each other class up when it is used, by which time it exists.
          make: realm.evaluate<() => unknown>(
            `(classes) => { with (classes) return (() => {${code}\nreturn ${name};})(); }`,
          ),
        })),
      realm.expose((statement) => {
        const [module, line, declares = ''] = statement.split(':');
        if (names.includes(module)) this.statement = { module, line: Number(line) || 0, declares };
        return '';
      }),
      realm.expose(
        (path) =>
          importedModule(
            clip(path, 200),
            modules.map(({ name, path }) => ({ module: name, path })),
          ) ?? '',
      ),
    );
    const { classes } = loaded;
    classesOf(model).forEach(({ name }, index) => this.classes.set(name, classes[index]));
    this.#returned = loaded.returned;
    // What top-level trial code logged must leave room for what the check makes it log.
    if (this.log.length > MAX_LOG_LINES / 2) {
      this.log.length = MAX_LOG_LINES / 2;
      resumeLogging();
    }
  }

  /** The line of the `return` that ran last among these lines. */
  lastReturn(
    module: string,
    { line, endLine }: { line: number; endLine: number },
  ): number | undefined {
    try {
      const [latest] = Object.entries(this.#returned[module] ?? {})
        .filter(([at]) => Number(at) >= line && Number(at) <= endLine)
        .sort(([, a], [, b]) => b - a);
      return latest && Number(latest[0]);
    } catch {
      return undefined; // After a limit, the guest can no longer be asked.
    }
  }

  #print(text: string): string {
    for (const line of text.split('\n', MAX_LOG_LINES + 1)) {
      if (this.log.length > MAX_LOG_LINES) break;
      this.log.push(this.log.length < MAX_LOG_LINES ? clip(line, MAX_LOG_WIDTH) : '… (and more)');
    }
    return this.log.length > MAX_LOG_LINES ? '' : 'more';
  }
}
