// The rules as an ESLint plugin, for the student's editor. Each reports its share of `ruleFindings`.
import type { ESLint, Linter, Rule } from 'eslint';
import type ts from 'typescript';
import { wordsOf } from '../../finding.js';
import type { RuleName } from '../../settings.js';
import { ruleFindings } from './all-rules.js';
import type { Expectations } from './expectations.js';

const DESCRIPTIONS: Record<RuleName, string> = {
  'private-fields': 'What the class diagram shows as private is a # member, and stays private.',
  'named-exports': 'Every class, function and constant is exported by name.',
  'class-shape': 'Classes and members have the names and the kinds that the class diagram shows.',
  'strict-mode': 'The file runs in strict mode and makes no mistake that it catches.',
};

function reporter(rule: string, description: string): Rule.RuleModule {
  return {
    // The option is the lab's Expectations.
    meta: {
      type: 'problem',
      docs: { description },
      schema: [{ type: 'object', required: ['rules', 'modules'] }],
    },
    create: (context) => ({
      Program(program) {
        const { parserServices, lines } = context.sourceCode;
        // typescript-eslint's parser has made TypeScript's own tree on its way to ESLint's.
        const source: ts.SourceFile = parserServices.esTreeNodeToTSNodeMap.get(program);
        const fileName = context.filename.replace(/^.*[/\\]/, '');
        const findings = ruleFindings(context.options[0] as Expectations, fileName, source);
        for (const finding of findings.filter((each) => each.rule === rule)) {
          const [line, message] = [finding.place?.line ?? 1, wordsOf(finding).what];
          const text = lines[line - 1] ?? '';
          const start = { line, column: text.length - text.trimStart().length };
          context.report({ loc: { start, end: { line, column: text.length } }, message });
        }
      },
    }),
  };
}

export const plugin = {
  meta: { name: 'classlab' },
  rules: Object.fromEntries(
    Object.entries(DESCRIPTIONS).map(([rule, text]) => [rule, reporter(rule, text)]),
  ),
} satisfies ESLint.Plugin;

export function lintConfig(
  { rules, modules }: Expectations,
  parser: Linter.Parser,
): Linter.Config[] {
  return modules.map((module) => ({
    files: [`**/${module.name}.{ts,js}`],
    // A mistake such as `private #x` is the type check's to report, and must not stop the rules.
    languageOptions: { parser, sourceType: 'module', parserOptions: { allowInvalidAST: true } },
    linterOptions: { noInlineConfig: true },
    plugins: { classlab: plugin },
    rules: Object.fromEntries(
      rules.map((rule) => [`classlab/${rule}`, ['error', { rules, modules: [module] }]]),
    ),
  }));
}
