// Turns the student's files into what the browser gets: their code, and the guide's report.
import type { Problem, Report } from '../../../ui/shared/report.js';
import type { SourceFile, Submission } from '../../engine/submission.js';
import type { Expectations } from '../../engine/analysis/rules/config.js';
import type { Declared } from '../../engine/analysis/rules/declared.js';
import { listed } from '../../engine/text.js';
import { type Compiled, compile } from './compile.js';
import { guardLoops } from './loop-guard.js';
import { progressOf, readDeclared } from './progress.js';

type Module = Expectations['modules'][number];

export interface Inspection {
  report: Omit<Report, 'title'>;
  /** JavaScript by URL. */
  scripts: Map<string, string>;
}

const SYNTAX_ADVICE =
  'Nothing in the file runs until this is mended. The mistake may be earlier than the marked ' +
  'line: look for a missing bracket, comma or quote.';

export function urlOf(module: string): string {
  return `/${module}.js`;
}

/** The ways in which a file may import one of the lab's modules. */
export function specifiersOf(module: string): string[] {
  return [`./${module}`, `./${module}.js`, `./${module}.ts`];
}

/** A file that does not parse keeps its ticks from the `earlier` inspection. */
export function inspect(
  { files, unusable }: Submission,
  modules: Module[],
  earlier?: Inspection,
): Inspection {
  const report: Inspection['report'] = { files: [], problems: [], checklist: [] };
  const scripts = new Map<string, string>();
  for (const { name: module, classes } of modules) {
    const file = files.find((candidate) => candidate.module === module);
    const name = file?.path ?? module;
    const compiled = file && compile(file);
    const declared = compiled && !compiled.syntaxError ? readDeclared(compiled.code) : undefined;
    for (const expected of classes) {
      const ticks = earlier?.report.checklist.find((entry) => entry.name === expected.name);
      const members =
        file && !declared && ticks
          ? ticks.members
          : progressOf(expected, declared?.find(expected.name), compiled?.code ?? '');
      report.checklist.push({ name: expected.name, file: name, members });
    }
    if (!file || !compiled) {
      report.problems.push({
        title: `There is no ${module} file to run`,
        advice: unusable[module]?.text,
      });
      continue;
    }
    report.files.push({ url: urlOf(module), name, text: file.text, origins: compiled.origins });
    report.problems.push(
      ...loadProblems(file, compiled, modules),
      ...classes.flatMap((expected) =>
        declared ? exportProblems(file, expected.name, declared, compiled) : [],
      ),
    );
    if (!compiled.syntaxError) scripts.set(urlOf(module), forBrowser(compiled));
  }
  return { report, scripts };
}

function forBrowser({ code, sourceMap }: Compiled): string {
  const encoded = Buffer.from(sourceMap).toString('base64');
  return `${guardLoops(code)}//# sourceMappingURL=data:application/json;base64,${encoded}`;
}

function loadProblems(file: SourceFile, compiled: Compiled, modules: Module[]): Problem[] {
  if (compiled.syntaxError) {
    const { message: detail, line } = compiled.syntaxError;
    const title = `${file.path} has a syntax error`;
    return [{ title, detail, advice: SYNTAX_ADVICE, place: { file: file.path, line } }];
  }
  const others = modules.filter(({ name }) => name !== file.module);
  const allowed = others.map(({ name }) => `'./${name}.js'`);
  const advice =
    "Only the lab's own files are handed in, so " +
    (others.length > 0 ? `this one can import only ${listed(allowed)}.` : 'keep your code in one.');
  return compiled.imports
    .filter(({ specifier }) => !modules.some(({ name }) => specifiersOf(name).includes(specifier)))
    .map(({ specifier, line }) => ({
      title: `${file.path} cannot import '${specifier}'`,
      advice,
      place: { file: file.path, line },
    }));
}

function exportProblems(
  file: SourceFile,
  name: string,
  { exports, find }: Declared,
  { origins }: Compiled,
): Problem[] {
  if (exports.has(name)) return [];
  const found = find(name);
  const line = found && origins[found.node.loc!.start.line - 1]?.[0]?.[1];
  const cause = !found
    ? 'The file has no class of that name: check the spelling, capitals included.'
    : exports.get('default') === name
      ? 'The page imports it by name, so take out the word "default".'
      : 'Other files can use only what a module exports.';
  return [
    {
      title: `${file.path} does not export ${name}`,
      advice: `${cause} It should begin: export class ${name}`,
      place: line ? { file: file.path, line } : undefined,
    },
  ];
}
