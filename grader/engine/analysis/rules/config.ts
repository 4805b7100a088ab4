// One ESLint configuration for the grader and for the student's project.
import type { ESLint, Linter } from 'eslint';
import type { Expectations } from './expectations.js';
import { MODEL_RULES } from './model-rules.js';
import { strictMode } from './strict-mode.js';

export { type Expectations, expectationsOf } from './expectations.js';

const plugin: ESLint.Plugin = {
  meta: { name: 'classlab' },
  rules: { ...MODEL_RULES, 'strict-mode': strictMode },
};

/** Syntax that strict mode forbids, for which ESLint has rules already. */
const STRICT_SYNTAX = ['no-with', 'no-octal', 'no-octal-escape', 'no-dupe-args', 'no-delete-var'];

/** `enabled` is the rules to run, if not all of the lab's. */
export function lintConfig(
  { rules, modules }: Expectations,
  parser: Linter.Parser,
  enabled = rules,
): Linter.Config[] {
  return modules.map((module) => ({
    files: [`**/${module.name}.{ts,js}`],
    // A mistake such as `private #x` is the type check's to report, and must not stop the rules.
    languageOptions: { parser, sourceType: 'module', parserOptions: { allowInvalidAST: true } },
    linterOptions: { noInlineConfig: true },
    plugins: { classlab: plugin },
    rules: Object.fromEntries(
      enabled.flatMap((rule): [string, Linter.RuleEntry][] =>
        rule === 'strict-mode'
          ? [
              ['classlab/strict-mode', ['error', module, rules]],
              ...STRICT_SYNTAX.map((id): [string, Linter.RuleEntry] => [id, 'error']),
            ]
          : [[`classlab/${rule}`, ['error', module]]],
      ),
    ),
  }));
}
