import ts from 'typescript';
import { assignmentTo, walk } from '../../model/syntax.js';

/** Each use of a name that stores into it, where no declaration of that name is in scope. */
export function undeclaredTargets(source: ts.SourceFile): ts.Identifier[] {
  const scopesByName = new Map<string, Set<ts.Node>>();
  const targets: ts.Identifier[] = [];
  walk(source, (node) => {
    if (!ts.isIdentifier(node)) return;
    const scope = (node.parent as ts.NamedDeclaration).name === node && scopeOf(node.parent);
    if (scope) scopesByName.set(node.text, (scopesByName.get(node.text) ?? new Set()).add(scope));
    else if (assignmentTo(node)) targets.push(node);
  });
  return targets.filter((target) => {
    const scopes = scopesByName.get(target.text);
    return !scopes || !ts.findAncestor(target, (node) => scopes.has(node));
  });
}

/** Where the name is in scope, if this node declares a variable. */
function scopeOf(node: ts.Node): ts.Node | undefined {
  if (ts.isBindingElement(node)) return scopeOf(ts.walkUpBindingElementsAndPatterns(node));
  if (ts.isParameter(node)) return node.parent;
  if (ts.isFunctionExpression(node) || ts.isClassExpression(node)) return node;
  if (ts.isVariableDeclaration(node)) {
    if (ts.isCatchClause(node.parent)) return node.parent;
    const isVar = (node.parent.flags & ts.NodeFlags.BlockScoped) === 0;
    return ts.findAncestor(node, isVar ? isFunctionScope : isBlockScope);
  }
  const isDeclaration =
    ts.isFunctionDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isEnumDeclaration(node) ||
    ts.isImportClause(node) ||
    ts.isImportSpecifier(node) ||
    ts.isNamespaceImport(node);
  return isDeclaration ? ts.findAncestor(node.parent, isBlockScope) : undefined;
}

function isFunctionScope(node: ts.Node): boolean {
  return (
    ts.isFunctionLike(node) ||
    ts.isClassStaticBlockDeclaration(node) ||
    ts.isModuleBlock(node) ||
    ts.isSourceFile(node)
  );
}

function isBlockScope(node: ts.Node): boolean {
  return (
    ts.isBlock(node) ||
    ts.isCaseBlock(node) ||
    ts.isIterationStatement(node, false) ||
    isFunctionScope(node)
  );
}
