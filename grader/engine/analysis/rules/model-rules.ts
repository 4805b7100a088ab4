// private-fields, named-exports and class-shape: each reports its share of the model's differences.
import type { Rule } from 'eslint';
import type ts from 'typescript';
import { type Difference, compareClass, exportDifference, findClass } from '../../model/compare.js';
import type { ModelRule } from '../../model/differences.js';
import type { ModuleModel } from '../../model/model.js';
import { readModule } from '../../model/read.js';
import type { RuleFinding } from './finding.js';

/** `others` are the student's other modules, which may hold a parent class. */
export function modelFindings(
  expected: ModuleModel,
  written: ModuleModel,
  others: ModuleModel[] = [],
): RuleFinding[] {
  const findings: RuleFinding[] = [];
  const seen = new Set<Difference>();
  const add = (
    difference: Difference | undefined,
    owner: string,
    member?: string,
    line = difference?.line,
  ): void => {
    if (!difference || seen.has(difference)) return;
    seen.add(difference);
    const { rule, kind, message } = difference;
    findings.push({ rule, kind, owner, member, line: line!, message });
  };

  for (const { name } of [...expected.classes, ...expected.functions]) {
    add(exportDifference(name, expected, written), name);
  }
  for (const model of expected.classes) {
    // Only a parent may come from another file: a namesake there is not this file's class.
    const parents = others.map((other) => ({
      ...other,
      classes: other.classes.filter(({ name }) => name !== model.name),
      functions: [],
    }));
    const found = findClass([written, ...parents], model.name);
    if (!found) continue;
    const { differences, members } = compareClass(model, found);
    for (const difference of differences) add(difference, model.name);
    for (const { expected: member, difference } of members) {
      const parent = difference?.inheritedFrom;
      const isElsewhere = parent && !written.classes.some(({ name }) => name === parent);
      add(difference, model.name, member.name, isElsewhere ? found.span.line : undefined);
    }
  }
  return findings;
}

/** The option of every rule: the solution's model of the file. */
export const MODULE_SCHEMA = { type: 'object' } as const;

/** Reads the TypeScript tree that typescript-eslint's parser made on its way. */
export function writtenModule({ sourceCode }: Rule.RuleContext): ModuleModel {
  const services = sourceCode.parserServices as {
    esTreeNodeToTSNodeMap: WeakMap<object, ts.SourceFile>;
  };
  return readModule(services.esTreeNodeToTSNodeMap.get(sourceCode.ast)!);
}

function reporter(rule: ModelRule, description: string): Rule.RuleModule {
  return {
    meta: { type: 'problem', docs: { description }, schema: [MODULE_SCHEMA] },
    create: (context) => ({
      Program() {
        const findings = modelFindings(context.options[0] as ModuleModel, writtenModule(context));
        for (const { line, message } of findings.filter((each) => each.rule === rule)) {
          const text = context.sourceCode.lines[line - 1] ?? '';
          const start = { line, column: text.length - text.trimStart().length };
          context.report({ loc: { start, end: { line, column: text.length } }, message });
        }
      },
    }),
  };
}

export const MODEL_RULES: Record<ModelRule, Rule.RuleModule> = {
  'private-fields': reporter(
    'private-fields',
    'What the class diagram shows as private is a # member, and stays private.',
  ),
  'named-exports': reporter(
    'named-exports',
    'Every class, function and constant is exported by name.',
  ),
  'class-shape': reporter(
    'class-shape',
    'Classes and members have the names and the kinds that the class diagram shows.',
  ),
};
