// Adds the hooks that sandbox/guest-loader.ts answers. Every edit stays on its line.
//   __lab.runs(line, name)      whether to run a top-level statement, which may declare `name`
//   __lab.standIn(name)         the reference's class, if it stands in for the student's
//   __lab.provide(name, value)  exports a class, whether or not the student did
//   __lab.returns(line, value)  notes where a value was returned
import ts from 'typescript';
import { spanOf } from '../model/read.js';

type Edit = { start: number; end: number; text: string };

export function instrument(source: ts.SourceFile, classNames: string[]): string {
  const edits: Edit[] = [];
  const declared = new Set<string>();
  const insert = (at: number, text: string): number => edits.push({ start: at, end: at, text });
  const provide = (name: string): string =>
    classNames.includes(name) ? `;__lab.provide("${name}", ${name});` : '';

  const visit = (node: ts.Node): void => {
    const value = ts.isReturnStatement(node) ? node.expression : undefined;
    if (value) insert(value.getStart(), ` __lab.returns(${spanOf(node).line}, (`);
    // The code becomes a plain function, which has neither of these.
    if (node.kind === ts.SyntaxKind.MetaProperty && node.getText().startsWith('import')) {
      edits.push({ start: node.getStart(), end: node.end, text: 'Object()' });
    } else if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike)) {
      edits.push({ start: node.getStart(), end: node.getStart() + 'await'.length, text: '' });
    }
    node.forEachChild(visit);
    if (value) insert(value.end, '))');
  };
  const wrap = (node: ts.Node, before: string, after: string): void => {
    insert(node.getStart(), before);
    visit(node);
    insert(node.end, after);
  };

  for (const statement of source.statements) {
    const { line } = spanOf(statement);
    const modifiers = (ts.canHaveModifiers(statement) && ts.getModifiers(statement)) || [];
    const has = (kind: ts.SyntaxKind): boolean => modifiers.some((each) => each.kind === kind);
    if (has(ts.SyntaxKind.DeclareKeyword)) continue;

    if (ts.isClassDeclaration(statement) && statement.name) {
      const name = statement.name.text;
      const exportAs = has(ts.SyntaxKind.DefaultKeyword) ? 'default' : name;
      const exported = has(ts.SyntaxKind.ExportKeyword) ? `exports.${exportAs} = ${name};` : '';
      wrap(
        statement,
        `let ${name} = __lab.runs(${line}, "${name}") ? `,
        ` : __lab.standIn("${name}");${exported}${provide(name)}`,
      );
      for (const each of modifiers) edits.push({ start: each.getStart(), end: each.end, text: '' });
      declared.add(name);
    } else if (ts.isVariableStatement(statement)) {
      for (const { name, initializer } of statement.declarationList.declarations) {
        const id = ts.isIdentifier(name) ? name.text : '';
        const otherwise = id ? `__lab.standIn("${id}")` : '[]';
        if (initializer) wrap(initializer, `__lab.runs(${line}, "${id}") ? (`, `) : ${otherwise}`);
        insert(statement.end, provide(id));
        declared.add(id);
      }
    } else if (ts.isFunctionDeclaration(statement)) {
      const name = statement.name?.text ?? '';
      const swap = `${name} = __lab.standIn("${name}") ?? ${name}${provide(name)}`;
      wrap(statement, '', provide(name) && `;${swap}`);
      declared.add(name);
    } else if (ts.isImportDeclaration(statement)) {
      const { name, namedBindings } = statement.importClause ?? {};
      const named = namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : [];
      for (const id of [name, ...named.map((each) => each.name)]) declared.add(id?.text ?? '');
    } else if (isAction(statement)) {
      // `Box.SIZES = []` is part of Box, and must leave a stand-in alone.
      const owner = /^(\w+)\.[\w.]+(\s*=[^=]|\.push\()/.exec(statement.getText())?.[1] ?? '';
      wrap(statement, `;if (__lab.runs(${line}, "${owner}")) {`, '}');
    }
  }

  const missing = classNames
    .filter((name) => !declared.has(name))
    .map((name) => `let ${name} = __lab.standIn("${name}")${provide(name)}`);
  return missing.join('') + applied(source.text, edits).replace(/^#!/, '//');
}

function isAction(statement: ts.Statement): boolean {
  const { kind } = statement;
  return (
    ts.isBlock(statement) ||
    (kind >= ts.SyntaxKind.FirstStatement && kind <= ts.SyntaxKind.LastStatement)
  );
}

function applied(text: string, edits: Edit[]): string {
  let result = '';
  let position = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return result + text.slice(position);
}
