// Pieces of a declaration, as TypeScript or as JavaScript writes them.
import ts from 'typescript';
import type { Language } from '../../engine/settings.js';

export function untypedSignature(node: ts.SignatureDeclaration): string {
  const parameters = node.parameters
    .filter(({ name }) => name.getText() !== 'this')
    .map(
      ({ dotDotDotToken, name, initializer }) =>
        (dotDotDotToken ? '...' : '') +
        name.getText() +
        (initializer ? ` = ${untypedValue(initializer)}` : ''),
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

export function modifiers(node: ts.Node, language: Language): string {
  return ((ts.canHaveModifiers(node) && ts.getModifiers(node)) || [])
    .map((modifier) => `${modifier.getText()} `)
    .filter((word) => language === 'ts' || /^(export|default|static|async) $/.test(word))
    .join('');
}

export function textUpTo(node: ts.Node, end: number): string {
  return node.getSourceFile().text.slice(node.getStart(), end);
}

/** For people to read, so it keeps comments and modern syntax, which the grader's transpile need not. */
export function withoutTypes(code: string): string {
  const options = {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    newLine: ts.NewLineKind.LineFeed,
  };
  return ts
    .transpile(code, options)
    .replace(/^"use strict";/, '')
    .trim()
    .replace(/^(?: {4})+/gm, (indent) => ' '.repeat(indent.length / 2));
}

function untypedValue(value: ts.Expression): string {
  return withoutTypes(`x = ${value.getText()}`).slice('x = '.length, -';'.length);
}
