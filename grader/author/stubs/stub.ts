// A stub is built up from the solution's signatures and doc comments, not cut down from its text,
// so whatever this file does not know about (a helper, a comment, a static block) stays out.
import ts from 'typescript';
import { spanOf } from '../../engine/model/read.js';
import type { Language } from '../../engine/settings.js';
import { UsageError } from '../../engine/errors.js';
import { NO_VALUE, emptyValue } from './empty-value.js';

export const TODO = '// TODO:';

export interface Target {
  language: Language;
  /** The lab's interfaces and type aliases, which a JavaScript stub cannot import. */
  typeNames: Set<string>;
}

export function stubOf(source: ts.SourceFile, target: Target): string {
  const imports = source.statements.filter(ts.isImportDeclaration);
  const importLines = imports.flatMap((node) => bindings(node, target)).join('\n');
  const rest = source.statements.flatMap((node) => withDoc(node, statement(node, target), ''));
  return `${[importLines, ...rest].filter(Boolean).join('\n\n')}\n`;
}

function statement(node: ts.Statement, target: Target): string[] {
  const { language } = target;
  if (ts.isClassDeclaration(node)) return classStub(node, language);
  if (ts.isExportDeclaration(node)) return bindings(node, target);
  if (isType(node)) return language === 'ts' ? [node.getText()] : [];
  if (ts.isEnumDeclaration(node)) {
    const options = { target: ts.ScriptTarget.ESNext, newLine: ts.NewLineKind.LineFeed };
    return [language === 'ts' ? node.getText() : ts.transpile(node.getText(), options).trim()];
  }
  if (!modifiers(node, language).includes('export')) return [];
  if (ts.isFunctionDeclaration(node)) return functionStub(node, node.name!.text, language);
  if (!ts.isVariableStatement(node)) return [];
  return node.declarationList.declarations.flatMap((declaration) =>
    valueStub(declaration, 'export const ', declaration.name.getText(), language),
  );
}

export function isType(node: ts.Node): node is ts.InterfaceDeclaration | ts.TypeAliasDeclaration {
  return ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
}

function bindings(node: ts.ImportDeclaration | ts.ExportDeclaration, target: Target): string[] {
  const list = ts.isImportDeclaration(node) ? node.importClause?.namedBindings : node.exportClause;
  if (target.language === 'ts' || !list || !('elements' in list)) return [node.getText()];
  const names = list.elements
    .filter(({ name, propertyName }) => !target.typeNames.has((propertyName ?? name).text))
    .map((element) => element.getText().replace(/^type /, ''));
  const keyword = ts.isImportDeclaration(node) ? 'import' : 'export';
  const from = node.moduleSpecifier ? ` from ${node.moduleSpecifier.getText()}` : '';
  return names.length > 0 ? [`${keyword} { ${names.join(', ')} }${from};`] : [];
}

function classStub(node: ts.ClassDeclaration, language: Language): string[] {
  const name = node.name!.text;
  const parent = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  const extension = parent ? ` extends ${parent.types[0].expression.getText()}` : '';
  const head =
    language === 'ts'
      ? textUpTo(node, node.members.pos)
      : `${modifiers(node, language)}class ${name}${extension} {`;
  const members = node.members.flatMap((member) =>
    withDoc(member, memberStub(member, name, language), '  '),
  );
  return members.length > 0 ? [head, members.join('\n\n'), '}'] : [`${head}}`];
}

function memberStub(node: ts.ClassElement, className: string, language: Language): string[] {
  const name = node.name?.getText() ?? 'constructor';
  const label = `${className}.${name}`;
  if (ts.isFunctionLike(node)) return functionStub(node, label, language);
  if (!ts.isPropertyDeclaration(node)) return [];
  const prefix = modifiers(node, language);
  if (name.startsWith('#') && !(node.initializer && ts.isFunctionLike(node.initializer))) {
    const type = language === 'ts' && node.type ? `, of type ${node.type.getText()}` : '';
    const kind = prefix.includes('static') ? 'private static field' : 'private field';
    return [`${TODO} declare the ${kind} ${name} here${type.replace(/\s+/g, ' ')}.`];
  }
  if (node.initializer) return valueStub(node, prefix, label, language);
  return [language === 'ts' ? node.getText() : `${prefix}${name};`];
}

function valueStub(
  node: ts.PropertyDeclaration | ts.VariableDeclaration,
  prefix: string,
  label: string,
  language: Language,
): string[] {
  const name = node.name.getText();
  const head = prefix + name + (language === 'ts' && node.type ? `: ${node.type.getText()}` : '');
  if (node.initializer && ts.isFunctionLike(node.initializer)) {
    const [first, ...rest] = functionStub(node.initializer, label, language);
    return [`${head} = ${first}`, ...rest.slice(0, -1), '};'];
  }
  const value = emptyValue(node);
  if (value === undefined) {
    const place = `${node.getSourceFile().fileName}:${spanOf(node).line}`;
    throw new UsageError(`${place}: ${label} needs a type annotation, for its stub to keep`);
  }
  return [`${TODO} give ${name} its value.`, `${head} = ${inLanguage(value, language)};`];
}

function functionStub(node: ts.SignatureDeclaration, label: string, language: Language): string[] {
  const body = 'body' in node ? node.body : undefined;
  // An overload or an abstract method is all type.
  if (!body) return language === 'ts' ? [node.getText()] : [];
  const head = language === 'ts' ? textUpTo(node, body.pos) : untypedSignature(node);
  const lines = [
    `${TODO} replace the throw with your code.`,
    ...superCall(node, body).map((call) => inLanguage(call, language)),
    `throw new Error('TODO: ${label.replace(/['\\]/g, '\\$&')}');`,
  ];
  return [`${head} {`, ...lines.map((line) => `  ${line}`), '}'];
}

function untypedSignature(node: ts.SignatureDeclaration): string {
  const parameters = node.parameters.map(
    ({ dotDotDotToken, name, initializer }) =>
      (dotDotDotToken ? '...' : '') +
      name.getText() +
      (initializer ? ` = ${initializer.getText()}` : ''),
  );
  const start = `${modifiers(node, 'js')}${keywordOf(node)}${node.name?.getText() ?? ''}`;
  return `${start}(${parameters.join(', ')})${ts.isArrowFunction(node) ? ' =>' : ''}`;
}

function keywordOf(node: ts.SignatureDeclaration): string {
  const star = 'asteriskToken' in node && node.asteriskToken ? '*' : '';
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  if (ts.isAccessor(node)) return ts.isGetAccessor(node) ? 'get ' : 'set ';
  return ts.isMethodDeclaration(node) || ts.isArrowFunction(node) ? star : `function${star} `;
}

/** A subclass does not compile without its `super(...)`. Only parameters passed along are kept. */
function superCall(node: ts.SignatureDeclaration, body: ts.Node): string[] {
  const call = (ts.isBlock(body) ? body.statements : [])
    .flatMap((line) => (ts.isExpressionStatement(line) ? [line.expression] : []))
    .filter(ts.isCallExpression)
    .find(({ expression }) => expression.kind === ts.SyntaxKind.SuperKeyword);
  if (!call) return [];
  const parameters = node.parameters.map(({ name }) => name.getText());
  const passed = call.arguments
    .map((argument) => argument.getText())
    .map((text) => (parameters.includes(text.replace(/^\.\.\./, '')) ? text : NO_VALUE));
  return [`super(${passed.join(', ')});`];
}

function inLanguage(code: string, language: Language): string {
  return language === 'ts' ? code : code.replaceAll(NO_VALUE, 'undefined');
}

function modifiers(node: ts.Node, language: Language): string {
  return ((ts.canHaveModifiers(node) && ts.getModifiers(node)) || [])
    .map((modifier) => `${modifier.getText()} `)
    .filter((word) => language === 'ts' || /^(export|default|static|async) $/.test(word))
    .join('');
}

function textUpTo(node: ts.Node, end: number): string {
  return node.getSourceFile().text.slice(node.getStart(), end);
}

/** One indented block, under the node's doc comment; or none, if the stub leaves the node out. */
function withDoc(node: ts.Node, lines: string[], indent: string): string[] {
  if (lines.length === 0) return [];
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.getText() ?? '';
  const doc = comment
    .replace(/(\n *\*)? *@relation [\w -]*\w/g, '')
    .replace(/^\/\*\*\n +\* (.{1,90})\n +\*\/$/, '/** $1 */')
    .replace(/^\/\*\*\s*\*\/$/, '');
  const block = doc ? [doc, ...lines] : lines;
  return [block.map((line) => indent + line).join('\n')];
}
