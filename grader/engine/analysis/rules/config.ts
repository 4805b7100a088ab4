// One ESLint configuration for the grader and for the student's project.
import type { ESLint, Linter } from 'eslint';
import type { ModuleModel } from '../../model/model.js';
import type { RuleName, Settings } from '../../settings.js';
import { classShape } from './class-shape.js';
import type { ExpectedClass } from './expected.js';
import { namedExports } from './named-exports.js';
import { privateFields } from './private-fields.js';
import { strictMode } from './strict-mode.js';

export interface Expectations {
  rules: RuleName[];
  modules: { name: string; classes: ExpectedClass[] }[];
}

/** The messages of the three class rules start with the class that they are about. */
const plugin: ESLint.Plugin = {
  meta: { name: 'classlab' },
  rules: {
    'private-fields': privateFields,
    'named-exports': namedExports,
    'class-shape': classShape,
    'strict-mode': strictMode,
  },
};

/** Syntax that strict mode forbids, for which ESLint has rules already. */
const STRICT_SYNTAX = ['no-with', 'no-octal', 'no-octal-escape', 'no-dupe-args', 'no-delete-var'];

export function expectationsOf(model: ModuleModel[], settings: Settings): Expectations {
  return {
    rules: (Object.keys(settings.rules) as RuleName[]).filter((rule) => settings.rules[rule] > 0),
    modules: model.map((module) => ({
      name: module.name,
      classes: module.classes.map((model) => ({
        name: model.name,
        members: model.members.map(({ name, kind, isStatic }) => ({ name, kind, isStatic })),
      })),
    })),
  };
}

export function lintConfig(expectations: Expectations, parser: Linter.Parser): Linter.Config[] {
  return expectations.modules.map(({ name, classes }) => ({
    files: [`**/${name}.{ts,js}`],
    // A mistake such as `private #x` is the type check's to report, and must not stop the rules.
    languageOptions: { parser, sourceType: 'module', parserOptions: { allowInvalidAST: true } },
    linterOptions: { noInlineConfig: true },
    plugins: { classlab: plugin },
    rules: Object.fromEntries(
      expectations.rules.flatMap((rule): [string, Linter.RuleEntry][] =>
        rule === 'strict-mode'
          ? ['classlab/strict-mode', ...STRICT_SYNTAX].map((id) => [id, 'error'])
          : [[`classlab/${rule}`, ['error', classes]]],
      ),
    ),
  }));
}
