// Small questions about TypeScript's syntax tree, for the reader.
import ts from 'typescript';
import type { Span } from './model.js';

export function spanOf(node: ts.Node): Span {
  const source = node.getSourceFile();
  const lineAt = (offset: number): number => source.getLineAndCharacterOfPosition(offset).line + 1;
  const start = node.getStart(source);
  return { start, end: node.end, line: lineAt(start), endLine: lineAt(node.end) };
}

export function oneLine(node: ts.Node | undefined): string {
  return node?.getText().replace(/\s+/g, ' ') ?? '';
}

export function docOf(node: ts.Node): string {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.getText() ?? '';
  return comment
    .slice('/**'.length, -'*/'.length)
    .split('\n')
    .map((line) => line.trim().replace(/^\* ?/, ''))
    .join('\n')
    .trim();
}

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && !!node.modifiers?.some((each) => each.kind === kind);
}

export function typeParametersOf(node: { typeParameters?: readonly ts.Node[] } = {}): string {
  return node.typeParameters?.length ? `<${node.typeParameters.map(oneLine).join(', ')}>` : '';
}

/** Without the parentheses, casts and `!` around it. */
export function unwrapped(node: ts.Expression): ts.Expression {
  return isWrapper(node) ? unwrapped(node.expression) : node;
}

function isWrapper(node: ts.Node): node is ts.Expression & { expression: ts.Expression } {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node)
  );
}

/** `size`, `'size'` and `['size']` are one name. */
export function nameOf(name: ts.Node): string {
  if (ts.isComputedPropertyName(name))
    return keyOf(name.expression) ?? `[${name.getText().slice(1, -1).trim()}]`;
  return ts.isMemberName(name) || ts.isStringLiteralLike(name) ? name.text : oneLine(name);
}

/** The member that an expression names when it is used as a key, if the source shows which. */
export function keyOf(key: ts.Expression): string | undefined {
  if (ts.isStringLiteralLike(key)) return key.text;
  return dottedName(key)?.startsWith('Symbol.') ? `[${dottedName(key)}]` : undefined;
}

/** `Object.assign` or `console.log`: one name, a dot, and another. */
export function dottedName(node: ts.Node): string | undefined {
  if (!ts.isPropertyAccessExpression(node) || !ts.isIdentifier(node.expression)) return undefined;
  return `${node.expression.text}.${node.name.text}`;
}

export type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression;

export function isAccess(node: ts.Node): node is Access {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

export function accessedName(node: Access): string | undefined {
  return ts.isPropertyAccessExpression(node) ? node.name.text : keyOf(node.argumentExpression);
}

/** The assignment or the loop that stores into `target`, directly or through a destructuring pattern. */
export function assignmentTo(target: ts.Node): ts.Node | undefined {
  const { parent } = target;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) {
    return parent.initializer === target ? parent : undefined;
  }
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    const assigns = kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
    return assigns && parent.left === target ? parent : undefined;
  }
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    const steps = [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken];
    return steps.includes(parent.operator) ? parent : undefined;
  }
  const isInPattern =
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isSpreadAssignment(parent) ||
    (ts.isShorthandPropertyAssignment(parent) && parent.name === target) ||
    (ts.isPropertyAssignment(parent) && parent.initializer === target);
  return isInPattern || isWrapper(parent) ? assignmentTo(parent) : undefined;
}

/** Calls `visit` on the node and on everything in it. */
export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  node.forEachChild((child) => walk(child, visit));
}
