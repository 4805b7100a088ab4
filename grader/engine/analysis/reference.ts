import ts from 'typescript';
import type { SourceFile } from '../submission.js';
import { compile } from './compile.js';
import { classesOf } from '../model/model.js';
import { parseSource, readSolutionModule } from '../model/read.js';
import type { Reference } from './compiled.js';
import { transpile } from './transpile.js';

/** Cuts the solution into single classes, so that one can stand in without bringing the others. */
export function referenceOf(files: SourceFile[]): Reference {
  const sources = files.map(({ path, text }) => parseSource(path, text));
  const model = sources.map(readSolutionModule);
  const names = classesOf(model).map(({ name }) => name);
  const isClass = (statement: ts.Statement): boolean =>
    ts.isClassDeclaration(statement) && names.includes(statement.name?.text ?? '');
  const helpers = sources
    .flatMap(({ statements }) => [...statements])
    .filter(
      (each) => !isClass(each) && !ts.isImportDeclaration(each) && !ts.isExportDeclaration(each),
    )
    .map(unexported);

  const classes = sources.flatMap(({ statements }) =>
    statements.filter(isClass).map((statement) => {
      const name = (statement as ts.ClassDeclaration).name!.text;
      const { code } = transpile([...helpers, unexported(statement)].join('\n'));
      const mentioned = identifiersIn(statement);
      return { name, uses: names.filter((other) => other !== name && mentioned.has(other)), code };
    }),
  );
  return {
    model,
    classes: inOrderOfUse(classes),
    solution: files.map((file) => compile(model, file)),
  };
}

function unexported(statement: ts.Statement): string {
  return statement.getText().replace(/^export /, '');
}

function identifiersIn(node: ts.Node, found = new Set<string>()): Set<string> {
  if (ts.isIdentifier(node)) found.add(node.text);
  node.forEachChild((child) => void identifiersIn(child, found));
  return found;
}

/** Also widens each `uses` to what is used at second hand. */
function inOrderOfUse(
  classes: NonNullable<Reference['classes']>,
): NonNullable<Reference['classes']> {
  const ordered: NonNullable<Reference['classes']> = [];
  const seen = new Set<string>();
  const visit = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    const unit = classes.find((each) => each.name === name)!;
    unit.uses.forEach(visit);
    const indirect = ordered.flatMap((each) => (unit.uses.includes(each.name) ? each.uses : []));
    ordered.push({ ...unit, uses: [...new Set([...indirect, ...unit.uses])] });
  };
  classes.forEach(({ name }) => visit(name));
  return ordered;
}
