// Where each class and function of a submission is, and the slips that lie between its files.
import { findClass, findFunction } from '../model/compare.js';
import type { ModuleModel } from '../model/model.js';
import { clip, listed } from '../text.js';
import type { CompiledModule, Slip } from './compiled.js';
import { importedModule } from './imports.js';

export interface Placement {
  /** The class's or function's name in the solution, and its module there. */
  name: string;
  home: string;
  /** Absent if no file declares it. */
  found?: { module: string; name: string; line: number };
}

export function placementsOf(model: ModuleModel[], modules: CompiledModule[]): Placement[] {
  return model.flatMap(({ name: home, classes, functions }) => {
    // Of two copies that are as good as each other, the one at home counts.
    const homeFirst = modules.toSorted((a, b) => Number(b.name === home) - Number(a.name === home));
    const functionNamed = (name: string): ReturnType<typeof findFunction> => {
      const atHome = findFunction(homeFirst.slice(0, 1), name);
      return atHome?.body === 'written' ? atHome : findFunction(homeFirst, name);
    };
    return [
      ...classes.map(({ name }) => ({ name, own: findClass(homeFirst, name) })),
      ...functions.map(({ name }) => ({ name, own: functionNamed(name) })),
    ].map(({ name, own }) => ({
      name,
      home,
      found: own && { module: own.module, name: own.name, line: own.span.line },
    }));
  });
}

/** The module that an import in one of these modules names. */
export function targetOf(specifier: string, modules: CompiledModule[]): CompiledModule | undefined {
  const files = modules.map(({ name, path }) => ({ module: name, path }));
  const target = importedModule(specifier, files);
  return modules.find(({ name }) => name === target);
}

export function withSlipsBetweenFiles(
  model: ModuleModel[],
  modules: CompiledModule[],
): CompiledModule[] {
  const placements = placementsOf(model, modules);
  return modules.map((module) => ({
    ...module,
    slips: [
      ...module.slips,
      ...commonJs(module),
      ...misplaced(module, modules, placements),
      ...notImported(module, modules, placements),
      ...foreignImports(module, modules),
    ],
  }));
}

function commonJs({ name, commonJsLine: line, script }: CompiledModule): Slip[] {
  if (!line || script.exports.length > 0) return [];
  const message = 'module.exports belongs to CommonJS. The page loads this file as an ES module.';
  const hint =
    'Put export in front of each class or function, and use import in place of require().';
  return [{ subject: name, line, message, hint, rule: 'named-exports' }];
}

function misplaced(module: CompiledModule, modules: CompiledModule[], all: Placement[]): Slip[] {
  return all.flatMap(({ name, home, found }): Slip[] => {
    const { path, script } = modules.find((each) => each.name === home)!;
    if (found?.module !== module.name || home === module.name) return [];
    const isPassedOn = script.exports.some(
      (link) => [name, '*'].includes(link.name) && !script.declared.includes(link.from),
    );
    if (isPassedOn) return [];
    const message = `${name} is in ${module.path}, but the page imports it from ${path}.`;
    const hint = `Move it to ${path}. It was graded where it is.`;
    return [{ subject: name, line: found.line, message, hint, rule: 'named-exports' }];
  });
}

function notImported(module: CompiledModule, modules: CompiledModule[], all: Placement[]): Slip[] {
  const { undeclared, imports } = module.script;
  const slip = (line: number, message: string, hint: string): Slip[] => [
    { subject: module.name, line, message, hint, rule: 'strict-mode' },
  ];
  const forgotten = undeclared.flatMap(({ name, line }) => {
    const placement = all.find((each) => each.name === name);
    const from = placement?.found?.module ?? placement?.home;
    if (!from || from === module.name) return [];
    const hint = `Add it to the imports at the top of the file: import { ${name} } from './${from}.js';`;
    return slip(line, `${name} is used here, but this file never imports it.`, hint);
  });
  const unmet = imports.flatMap(({ name, from, specifier, line }) => {
    const target = targetOf(specifier!, modules);
    // A class or function that is missing or not exported has a rule of its own.
    const isExcused = !target || target.unusable || target.commonJsLine || from === '*';
    if (isExcused || all.some((each) => each.name === from)) return [];
    if (target.script.exports.some((link) => [from, '*'].includes(link.name))) return [];
    if (target.slips.some(({ isLeftOut }) => isLeftOut)) return [];
    return from === 'default'
      ? slip(line, `${target.path} has no default export.`, `Put braces around it: { ${name} }.`)
      : slip(line, `${target.path} does not export ${from}.`, 'Check its spelling and capitals.');
  });
  return [...forgotten, ...unmet];
}

function foreignImports(module: CompiledModule, modules: CompiledModule[]): Slip[] {
  const allowed = listed(modules.map(({ name }) => `./${name}.js`));
  return module.specifiers
    .filter(({ specifier }) => !targetOf(specifier, modules))
    .slice(0, 10)
    .map(({ specifier, line }) => ({
      subject: module.name,
      line,
      message: `"${clip(specifier, 100)}" cannot be imported. The lab has only ${allowed}.`,
      hint: 'Check the name. No other file is graded, so keep all your code in these.',
      rule: 'strict-mode',
      // Editors add imports by accident, and one that is not used is dropped with the types.
      isHarmless: !module.script.imports.some((link) => link.specifier === specifier),
    }));
}
