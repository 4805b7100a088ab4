// Where each class and function of a submission is, and the mistakes that lie between its files.
import type { Details, Finding, Slip } from '../finding.js';
import { exportDifference, findClass, findFunction } from '../model/compare.js';
import type { ModuleModel } from '../model/model.js';
import { clip, listed } from '../text.js';
import type { CompiledModule } from './compiled.js';
import { importedModule } from './imports.js';
import { syntaxFinding } from './syntax/habits.js';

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

export function withFindingsBetweenFiles(
  model: ModuleModel[],
  modules: CompiledModule[],
): CompiledModule[] {
  const placements = placementsOf(model, modules);
  return modules.map((module) => ({
    ...module,
    findings: [
      ...module.findings,
      ...commonJs(module),
      ...misnamed(module, model),
      ...misplaced(module, modules, placements),
      ...notImported(module, modules, placements),
      ...foreignImports(module, modules),
    ],
  }));
}

/** A finding at this line of the module, which costs the module's strict-mode rule. */
function inFile({ name }: CompiledModule, line: number, slip: Slip, details?: Details): Finding {
  return syntaxFinding(name, name, { line, slip, details });
}

function commonJs(module: CompiledModule): Finding[] {
  const { commonJsLine, script } = module;
  if (!commonJsLine || script.exports.length > 0) return [];
  return [{ ...inFile(module, commonJsLine, 'common-js'), rule: 'named-exports' }];
}

/** It is graded as the class or function that it plainly is, but the page cannot import it. */
function misnamed(module: CompiledModule, model: ModuleModel[]): Finding[] {
  const expected = model.find(({ name }) => name === module.name)!;
  return [...module.classes, ...module.functions].flatMap(({ standsFor }): Finding[] => {
    const difference = standsFor && exportDifference(standsFor, expected, module);
    return difference ? [{ ...difference, kind: 'syntax' }] : [];
  });
}

function misplaced(module: CompiledModule, modules: CompiledModule[], all: Placement[]): Finding[] {
  return all.flatMap(({ name, home, found }): Finding[] => {
    const { path, script } = modules.find((each) => each.name === home)!;
    if (found?.module !== module.name || home === module.name) return [];
    const isPassedOn = script.exports.some(
      (link) => [name, '*'].includes(link.name) && !script.declared.includes(link.from),
    );
    if (isPassedOn) return [];
    const finding = inFile(module, found.line, 'wrong-file', { path: module.path, home: path });
    return [{ ...finding, subject: name, rule: 'named-exports' }];
  });
}

function notImported(
  module: CompiledModule,
  modules: CompiledModule[],
  all: Placement[],
): Finding[] {
  const { undeclared, imports } = module.script;
  const forgotten = undeclared.flatMap(({ name, line }) => {
    const placement = all.find((each) => each.name === name);
    const from = placement?.found?.module ?? placement?.home;
    return !from || from === module.name
      ? []
      : inFile(module, line, 'not-imported', { name, from });
  });
  const unmet = imports.flatMap(({ name, from, specifier, line }) => {
    const target = targetOf(specifier!, modules);
    // A class or function that is missing or not exported has a rule of its own.
    const isExcused = !target || target.unusable || target.commonJsLine || from === '*';
    if (isExcused || all.some((each) => each.name === from)) return [];
    if (target.script.exports.some((link) => [from, '*'].includes(link.name))) return [];
    if (target.findings.some(({ isLeftOut }) => isLeftOut)) return [];
    return from === 'default'
      ? inFile(module, line, 'no-default-export', { path: target.path, name })
      : inFile(module, line, 'no-such-export', { path: target.path, name: from });
  });
  return [...forgotten, ...unmet];
}

function foreignImports(module: CompiledModule, modules: CompiledModule[]): Finding[] {
  const allowed = listed(modules.map(({ name }) => `./${name}.js`));
  return module.specifiers
    .filter(({ specifier }) => !targetOf(specifier, modules))
    .slice(0, 10)
    .map(({ specifier, line }) => ({
      ...inFile(module, line, 'foreign-import', { specifier: clip(specifier, 100), allowed }),
      // Editors add imports by accident, and one that is not used is dropped with the types.
      isHarmless: !module.script.imports.some((link) => link.specifier === specifier),
    }));
}
