// Runs ESLint on a tree that TypeScript has already made. Loading this file takes most of a second.
import { parseForESLint } from '@typescript-eslint/parser';
import type { Linter as ESLint } from 'eslint';
import { Linter } from 'eslint/universal';
import globals from 'globals';
import type ts from 'typescript';

const PARSER_OPTIONS = {
  sourceType: 'module',
  // A mistake such as `private #x` is the type check's to report, and must not stop the rules.
  allowInvalidAST: true,
  // Without these, the parser would read the command line and print warnings.
  disallowAutomaticSingleRunInference: true,
  suppressDeprecatedPropertyWarnings: true,
  onUnsupportedTypeScriptVersion: 'ignore',
} as const;

/** Lines and columns count from 1, and `endColumn` is the first column after the code. */
export interface LintMessage {
  ruleId: string;
  message: string;
  line: number;
  column: number;
  endLine?: number;
  endColumn?: number;
}

/**
 * What some of ESLint's own rules, such as `{ 'no-cond-assign': 'error' }`, say of a file that has
 * no syntax error. Comments such as `eslint-disable` change nothing.
 */
export function runRules(source: ts.SourceFile, rules: ESLint.RulesRecord): LintMessage[] {
  const parsed = parseForESLint(source, PARSER_OPTIONS);
  const languageOptions = { parser: { parseForESLint: () => parsed }, globals: globals.browser };
  const config = { languageOptions, rules } as ESLint.Config;
  const messages = new Linter().verify(source.text, config, {
    allowInlineConfig: false,
  });
  return messages as LintMessage[];
}
