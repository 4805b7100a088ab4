import type { Rule } from 'eslint';
import type { Member, ModuleModel } from '../../model/model.js';
import type { RuleName } from '../../settings.js';
import { MODULE_SCHEMA, modelFindings, writtenModule } from './model-rules.js';

export const strictMode: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'The file runs in strict mode and makes no mistake that it catches.' },
    // The solution's model and the lab's rules, so as not to report what another rule does.
    schema: [MODULE_SCHEMA, { type: 'array' }],
    messages: {
      sloppy: 'module.exports makes this a CommonJS script, which is not in strict mode.',
      undeclared: '{{name}} is assigned but never declared. Declare it with const or let.',
      getterOnly: '{{name}} has a getter and no setter, so assigning to it throws in strict mode.',
      silenced: '{{directive}} hides type errors. Remove it, and fix what it hides.',
    },
  },
  create: (context) => ({
    Program() {
      reportDirectives(context);
      reportUndeclared(context);
      reportFromModel(context);
    },
  }),
};

function reportDirectives(context: Rule.RuleContext): void {
  if (!context.filename.endsWith('.ts')) return;
  for (const { value, loc } of context.sourceCode.getAllComments()) {
    const lastLine = value.trimEnd().split('\n').at(-1)!;
    const directive = /^[\s/*]*(@ts-(?:ignore|nocheck|expect-error))/i.exec(lastLine)?.[1];
    if (directive) context.report({ loc: loc!, messageId: 'silenced', data: { directive } });
  }
}

function reportUndeclared(context: Rule.RuleContext): void {
  for (const reference of context.sourceCode.scopeManager.scopes.flatMap(
    (scope) => scope.references,
  )) {
    if (!reference.isWrite() || reference.resolved?.defs.length) continue;
    const { identifier } = reference;
    context.report({ node: identifier, messageId: 'undeclared', data: { name: identifier.name } });
  }
}

function reportFromModel(context: Rule.RuleContext): void {
  const [expected, rules = []] = context.options as [ModuleModel?, RuleName[]?];
  const written = writtenModule(context);
  const charged = (expected ? modelFindings(expected, written) : []).filter(({ rule }) =>
    rules.includes(rule),
  );

  const isStrict = context.sourceCode.ast.body.some(
    (statement) =>
      /^(Import|Export)/.test(statement.type) ||
      ('directive' in statement && statement.directive === 'use strict'),
  );
  if (written.commonJsLine && !isStrict && !charged.some(({ kind }) => kind === 'commonJs')) {
    context.report({ loc: { line: written.commonJsLine, column: 0 }, messageId: 'sloppy' });
  }

  for (const { name: owner, members } of written.classes) {
    for (const getter of members.filter(({ assignedOn }) => assignedOn)) {
      const { name } = getter;
      const isSetter = (own: Member): boolean =>
        own.kind === 'setter' && own.name === name && own.isStatic === getter.isStatic;
      const isCharged = charged.some(
        (each) => each.owner === owner && [name, `#${name}`].includes(each.member ?? ''),
      );
      if (isCharged || members.some(isSetter)) continue;
      for (const line of getter.assignedOn!) {
        context.report({ loc: { line, column: 0 }, messageId: 'getterOnly', data: { name } });
      }
    }
  }
}
