import ts from 'typescript';
import type { ModuleModel } from '../model/model.js';
import { parseSource, readModule } from '../model/read.js';
import { clip, listed } from '../text.js';
import { type CompiledModule, type Problem, type SyntaxProblem } from './compiled.js';
import { importedModule } from './imports.js';
import { instrument } from './instrument.js';
import { salvage } from './salvage.js';
import { earlyErrorIn, parseErrorIn, transpile } from './transpile.js';

type Attempt = Omit<CompiledModule, 'name' | 'path' | 'syntaxErrors' | 'foreignImports'>;

/** Compiles as much of a student's file as has no syntax error. */
export function compile(
  model: ModuleModel[],
  { module: name, path, text }: { module: string; path: string; text: string },
): CompiledModule {
  const classNames = model.find((each) => each.name === name)!.classes.map((each) => each.name);
  const attempt = (part: string): Attempt | Problem => {
    const source = parseSource(`${name}.ts`, part);
    const parseError = parseErrorIn(source);
    if (parseError) return parseError;
    const transpiled = transpile(instrument(source, classNames));
    return earlyErrorIn(transpiled) ?? { ...transpiled, text: part, ...readModule(source) };
  };
  const finish = (compiled: Attempt, syntaxErrors: SyntaxProblem[]): CompiledModule => ({
    ...compiled,
    name,
    path,
    syntaxErrors,
    foreignImports: foreignImportsIn(text, model),
  });

  const whole = attempt(text);
  if ('code' in whole) return finish(whole, []);
  const salvaged = salvage(text);
  const rest = attempt(salvaged.text);
  if ('code' in rest) return finish(rest, salvaged.syntaxErrors);
  return finish(attempt('') as Attempt, [whole]);
}

function foreignImportsIn(text: string, model: ModuleModel[]): Problem[] {
  const modules = model.map(({ name }) => name);
  const allowed = listed(modules.map((name) => `./${name}.js`));
  const { importedFiles, referencedFiles } = ts.preProcessFile(text, true, true);
  return [...importedFiles, ...referencedFiles]
    .filter(
      ({ fileName }) =>
        !importedModule(
          fileName,
          modules.map((module) => ({ module, path: module })),
        ),
    )
    .slice(0, 10)
    .map(({ fileName, pos }) => ({
      message: `"${clip(fileName, 100)}" cannot be imported. The lab has only ${allowed}.`,
      line: text.slice(0, pos).split('\n').length,
    }));
}
