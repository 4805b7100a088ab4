// A stub is built up from the solution's signatures and doc comments, not cut down from its text,
// so whatever this file does not know about (a helper, a comment, a static block) stays out.
import ts from 'typescript';
import { GIVEN_TAG } from '../../engine/model/read.js';
import { exportsOf, namesDeclaredBy } from '../../engine/model/read-exports.js';
import { docOf, hasModifier, spanOf, unwrapped } from '../../engine/model/syntax.js';
import { modifiers, textUpTo, untypedSignature, withoutTypes } from './signature.js';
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
  const exported = new Set(exportsOf(source).values());
  const helpers = source.statements
    .filter((node) => !isType(node) && !ts.isEnumDeclaration(node))
    .flatMap(namesDeclaredBy)
    .filter((name) => !exported.has(name));
  const rest = source.statements.flatMap((node) =>
    withDoc(node, statement(node, target, helpers), ''),
  );
  return `${[importLines, ...rest].filter(Boolean).join('\n\n')}\n`;
}

/** `helpers` are the names that the solution keeps to itself. */
function statement(node: ts.Statement, target: Target, helpers: string[]): string[] {
  const { language } = target;
  if (ts.isExportDeclaration(node)) return bindings(node, target);
  if (ts.isExportAssignment(node) && ts.isIdentifier(node.expression)) return [node.getText()];
  if (isType(node)) return language === 'ts' ? [node.getText()] : [];
  if (ts.isEnumDeclaration(node))
    return [language === 'ts' ? node.getText() : withoutTypes(node.getText())];
  if (namesDeclaredBy(node).every((name) => helpers.includes(name))) return [];
  if (ts.isClassDeclaration(node)) return classStub(node, node.name!.text, language, helpers);
  if (ts.isFunctionDeclaration(node) && GIVEN_TAG.test(docOf(node))) {
    throw refusal(node, `@given is for constants, and ${node.name!.text} is a function`);
  }
  if (ts.isFunctionDeclaration(node)) return functionStub(node, node.name!.text, language);
  if (!ts.isVariableStatement(node)) return [];

  const prefix = `${modifiers(node, language)}${node.declarationList.getFirstToken()!.getText()} `;
  return node.declarationList.declarations.flatMap((declaration) => {
    const name = declaration.name.getText();
    const value = declaration.initializer && unwrapped(declaration.initializer);
    if (helpers.includes(name)) return [];
    if (value && ts.isClassExpression(value)) {
      return [`${prefix}${name} = ${classStub(value, name, language, helpers).join('\n')};`];
    }
    if (!GIVEN_TAG.test(docOf(declaration))) return valueStub(declaration, prefix, name, language);
    if (value && ts.isFunctionLike(value))
      throw refusal(node, `@given is for constants, and ${name} is a function`);
    const code = `${prefix}${declaration.getText()};`;
    return [language === 'ts' ? code : withoutTypes(code)];
  });
}

function refusal(node: ts.Node, reason: string): UsageError {
  return new UsageError(`${node.getSourceFile().fileName}:${spanOf(node).line}: ${reason}`);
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

function classStub(
  node: ts.ClassLikeDeclaration,
  name: string,
  language: Language,
  helpers: string[],
): string[] {
  const heritage = node.heritageClauses?.find(
    ({ token }) => token === ts.SyntaxKind.ExtendsKeyword,
  );
  const parent = heritage?.types[0].expression.getText();
  if (parent && helpers.includes(parent)) {
    throw refusal(node, `${name} extends ${parent}, so students need that class too: export it`);
  }
  const words = ['class', node.name?.text, parent && `extends ${parent}`].filter(Boolean);
  const head =
    language === 'ts'
      ? textUpTo(node, node.members.pos)
      : `${modifiers(node, language)}${words.join(' ')} {`;
  const members = node.members.flatMap((member) => [
    ...(language === 'js' ? parameterFields(member) : []),
    ...withDoc(member, memberStub(member, name, language), '  '),
  ]);
  return members.length > 0 ? [head, members.join('\n\n'), '}'] : [`${head}}`];
}

/** JavaScript has no `constructor(readonly x)`, so there each such field is declared like any other. */
function parameterFields(node: ts.ClassElement): string[] {
  if (!ts.isConstructorDeclaration(node)) return [];
  return node.parameters
    .filter((parameter) => ts.isParameterPropertyDeclaration(parameter, node))
    .flatMap((parameter) => withDoc(parameter, [`${parameter.name.getText()};`], '  '));
}

function memberStub(node: ts.ClassElement, className: string, language: Language): string[] {
  const name = node.name?.getText() ?? 'constructor';
  const label = `${className}.${name}`;
  if (language === 'js' && hasModifier(node, ts.SyntaxKind.AbstractKeyword)) {
    return [
      `// ${name} is abstract: each subclass has its own, so there is nothing to write here.`,
    ];
  }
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
  const optional = ts.isPropertyDeclaration(node) && node.questionToken ? '?' : '';
  const head =
    prefix + name + (language === 'ts' && node.type ? `${optional}: ${node.type.getText()}` : '');
  if (node.initializer && ts.isFunctionLike(node.initializer)) {
    const [first, ...rest] = functionStub(node.initializer, label, language);
    return [`${head} = ${first}`, ...rest.slice(0, -1), '};'];
  }
  const value = emptyValue(node);
  if (value === undefined)
    throw refusal(node, `${label} needs a type annotation, for its stub to keep`);
  return [`${TODO} give ${name} its value.`, `${head} = ${inLanguage(value, language)};`];
}

function functionStub(node: ts.SignatureDeclaration, label: string, language: Language): string[] {
  const body = 'body' in node ? node.body : undefined;
  // An overload or an abstract member is all type.
  if (!body) return language === 'ts' ? [node.getText()] : [];
  const head = language === 'ts' ? textUpTo(node, body.pos) : untypedSignature(node);
  const lines = [
    `${TODO} replace the throw with your code.`,
    ...superCall(node, body).map((call) => inLanguage(call, language)),
    `throw new Error('TODO: ${label.replace(/['\\]/g, '\\$&')}');`,
  ];
  return [`${head} {`, ...lines.map((line) => `  ${line}`), '}'];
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

/** One indented block, under the node's doc comment; or none, if the stub leaves the node out. */
function withDoc(node: ts.Node, lines: string[], indent: string): string[] {
  if (lines.length === 0) return [];
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.getText() ?? '';
  const doc = comment
    .replace(/(\n *\*)? *@(relation [\w -]*\w|given\b)/g, '')
    .replace(/^\/\*\*\n +\* (.{1,90})\n +\*\/$/, '/** $1 */')
    .replace(/^\/\*\*\s*\*\/$/, '');
  const block = doc ? [doc, ...lines] : lines;
  return [block.map((line) => indent + line).join('\n')];
}
