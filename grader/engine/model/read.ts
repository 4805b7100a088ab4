import ts from 'typescript';
import type { ClassModel, Member, ModuleModel, Relation, Span } from './model.js';

const RELATION_TAG = /^@relation +(.+) +(\w+)$/gm;

/** A submission can stall the parser, so parse one only under an Analyzer. */
export function parseSource(fileName: string, text: string): ts.SourceFile {
  return ts.createSourceFile(fileName, text, ts.ScriptTarget.Latest, true);
}

export function readModule(source: ts.SourceFile): ModuleModel {
  return {
    name: source.fileName.replace(/^.*\/|\.[^.]*$/g, ''),
    functions: source.statements.flatMap(functionsIn),
    classes: source.statements.flatMap((statement) =>
      classesIn(statement).map(([name, node]) => readClass(name, node, statement)),
    ),
  };
}

/** Like `readModule`, but without the helpers that the solution keeps to itself. */
export function readSolutionModule(source: ts.SourceFile): ModuleModel {
  const isExported = (node: ts.Statement): boolean => /^export\b/.test(node.getText());
  const functions = source.statements.filter(isExported).flatMap(functionsIn);
  return { ...readModule(source), functions };
}

function functionsIn(statement: ts.Statement): Member[] {
  if (ts.isFunctionDeclaration(statement)) return statement.name ? readMember(statement) : [];
  if (!ts.isVariableStatement(statement) || classesIn(statement).length > 0) return [];
  return statement.declarationList.declarations.flatMap(readMember);
}

/** Both `class A {}` and `const A = class {}`. */
function classesIn(statement: ts.Statement): [string, ts.ClassLikeDeclaration][] {
  if (ts.isClassDeclaration(statement) && statement.name) return [[statement.name.text, statement]];
  if (!ts.isVariableStatement(statement)) return [];
  return statement.declarationList.declarations.flatMap(({ name, initializer }) =>
    initializer && ts.isClassExpression(initializer) ? [[name.getText(), initializer]] : [],
  );
}

function readClass(name: string, node: ts.ClassLikeDeclaration, statement: ts.Node): ClassModel {
  const doc = docOf(statement);
  const relations = [...doc.matchAll(RELATION_TAG)].map(([, label, target]): Relation => ({
    label,
    target,
  }));
  const heritage = node.heritageClauses?.find(
    ({ token }) => token === ts.SyntaxKind.ExtendsKeyword,
  );
  return {
    name,
    doc: doc.replace(RELATION_TAG, '').trim(),
    parent: heritage?.types[0]?.expression.getText(),
    members: node.members.flatMap(readMember),
    relations,
    span: spanOf(statement),
  };
}

function readMember(
  node: ts.ClassElement | ts.FunctionDeclaration | ts.VariableDeclaration,
): Member[] {
  const holdsValue = ts.isPropertyDeclaration(node) || ts.isVariableDeclaration(node);
  const callable = holdsValue ? node.initializer : node;
  const signature = callable && ts.isFunctionLike(callable) ? callable : undefined;
  const isOverload = signature && !('body' in signature && signature.body);
  if (isOverload || !(signature || holdsValue)) return [];
  const type = signature ? signature.type : (node as ts.PropertyDeclaration).type;
  const typeParameters = signature?.typeParameters?.map(oneLine).join(', ');
  return [
    {
      name: node.name?.getText() ?? 'constructor',
      kind: signature ? kindOf(signature) : 'field',
      isStatic: (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static) !== 0,
      typeParameters: typeParameters ? `<${typeParameters}>` : '',
      parameters: (signature?.parameters ?? []).map((parameter) => ({
        name: (parameter.dotDotDotToken ? '...' : '') + oneLine(parameter.name),
        type: oneLine(parameter.type),
      })),
      type: oneLine(type),
      doc: docOf(node),
      span: spanOf(node),
    },
  ];
}

function kindOf(signature: ts.SignatureDeclaration): Member['kind'] {
  if (ts.isConstructorDeclaration(signature)) return 'constructor';
  if (ts.isGetAccessor(signature)) return 'getter';
  return ts.isSetAccessor(signature) ? 'setter' : 'method';
}

function oneLine(node: ts.Node | undefined): string {
  return node?.getText().replace(/\s+/g, ' ') ?? '';
}

function docOf(node: ts.Node): string {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.getText() ?? '';
  return comment
    .slice('/**'.length, -'*/'.length)
    .split('\n')
    .map((line) => line.trim().replace(/^\* ?/, ''))
    .join('\n')
    .trim();
}

export function spanOf(node: ts.Node): Span {
  const source = node.getSourceFile();
  const lineAt = (offset: number): number => source.getLineAndCharacterOfPosition(offset).line + 1;
  const start = node.getStart();
  return { start, end: node.end, line: lineAt(start), endLine: lineAt(node.end) };
}
