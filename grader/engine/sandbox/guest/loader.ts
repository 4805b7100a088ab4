// Runs inside the sandbox. It links a submission's modules, and answers the hooks that
// analysis/instrument.ts put into them.

type Exports = Record<string, unknown>;

export interface GuestModule {
  name: string;
  classNames: string[];
  /** Lines of top-level statements to leave out, because they failed on an earlier try. */
  skipped: number[];
  run: (
    exports: Exports,
    require: (path: string) => unknown,
    module: object,
    hooks: object,
  ) => void;
}

/** The reference's classes that replace the student's, each given a view of all the others. */
export type StandIns = { name: string; make: (classes: object) => unknown }[];

export interface Loaded {
  /** The classes, in the order of the modules' `classNames`. */
  classes: unknown[];
  /** By module, then by line: when a `return` there last ran. */
  returned: Record<string, Record<number, number>>;
}

/** `starts` is told `module:line:name` of each statement. `resolve` turns a path into a module. */
export function guestLoader(
  modules: GuestModule[],
  standIns: StandIns,
  starts: (statement: string) => string,
  resolve: (path: string) => string,
): Loaded {
  // Indexed loops and bare objects, since a submission may have patched the prototypes by then.
  const { assign, create, defineProperty } = Object;
  const loaded: Loaded = { classes: [], returned: create(null) };
  const loaders: Record<string, () => Exports> = create(null);
  const replaced = create(null);
  const provided = create(null);
  const view = create(null);
  let clock = 0;

  function require(path: string): unknown {
    // Editors add imports by accident, so only using one fails.
    const refuse = (_: object, key: string | symbol): boolean => {
      if (key === '__esModule') return true;
      throw new Error(`"${path}" cannot be imported: only the lab's own modules can.`);
    };
    return loaders[resolve(`${path}`)]?.() ?? new Proxy({}, { get: refuse });
  }

  for (const { name, classNames, skipped, run } of modules) {
    const exports: Exports = defineProperty({}, '__esModule', { value: true });
    const returned = (loaded.returned[name] = create(null));
    const isSkipped = create(null);
    for (const line of skipped) isSkipped[line] = true;
    const hooks = {
      runs: (line: number, declares: string) =>
        !isSkipped[line] && !(declares in replaced) && starts(`${name}:${line}:${declares}`) === '',
      standIn: (className: string) => replaced[className]?.(),
      provide: (className: string, value: unknown) => {
        if (typeof value === 'function' && !value.name)
          defineProperty(value, 'name', { value: className });
        if (value !== undefined) exports[className] = value;
      },
      returns: (line: number, value: unknown) => {
        returned[line] = ++clock;
        return value;
      },
    };
    let hasStarted = false;
    loaders[name] = () => {
      if (hasStarted) return exports;
      hasStarted = true;
      const module = { exports };
      run(exports, require, module, hooks);
      if (module.exports !== exports) assign(exports, module.exports);
      // A class may be exported under its name without being declared under it.
      for (let i = 0; i < classNames.length; i++) {
        if (classNames[i] in replaced) exports[classNames[i]] = replaced[classNames[i]]();
      }
      return exports;
    };
    for (const className of classNames) {
      defineProperty(view, className, {
        get: () => replaced[className]?.() ?? loaders[name]()[className],
      });
    }
  }
  for (const { name, make } of standIns) replaced[name] = () => (provided[name] ??= make(view));

  for (let i = 0; i < modules.length; i++) {
    const { name, classNames } = modules[i];
    const exports = loaders[name]();
    for (let j = 0; j < classNames.length; j++) {
      loaded.classes[loaded.classes.length] = exports[classNames[j]];
    }
  }
  return loaded;
}
