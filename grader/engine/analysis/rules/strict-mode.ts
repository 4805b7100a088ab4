import type { Rule } from 'eslint';
import { nameOf, whenDeclared } from './declared.js';

export const strictMode: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'The file runs in strict mode and makes no mistake that it catches.' },
    schema: [],
    messages: {
      sloppy: 'module.exports makes this a CommonJS script, which is not in strict mode.',
      undeclared: '{{name}} is assigned but never declared. Declare it with const or let.',
      getterOnly: '{{name}} has a getter and no setter, so assigning to it throws in strict mode.',
      silenced: '{{directive}} hides type errors. Remove it, and mend what it hides.',
    },
  },
  create(context) {
    const { ast, scopeManager } = context.sourceCode;

    if (context.filename.endsWith('.ts')) {
      for (const { value, loc } of context.sourceCode.getAllComments()) {
        const [, directive] = /^[\s/*]*(@ts-(?:ignore|nocheck|expect-error))/i.exec(
          value.trimEnd().split('\n').at(-1)!,
        ) ?? [''];
        if (directive) context.report({ loc: loc!, messageId: 'silenced', data: { directive } });
      }
    }

    const isStrict = ast.body.some(
      (statement) =>
        /^(Import|Export)/.test(statement.type) ||
        ('directive' in statement && statement.directive === 'use strict'),
    );
    const unresolved = scopeManager.scopes
      .flatMap(({ references }) => references)
      .filter(({ resolved }) => !resolved?.defs.length);
    const commonJs = unresolved.find(({ identifier }) =>
      /^(module|exports)$/.test(identifier.name),
    );
    if (commonJs && !isStrict) context.report({ node: commonJs.identifier, messageId: 'sloppy' });
    for (const { identifier } of unresolved.filter((reference) => reference.isWrite())) {
      const data = { name: nameOf(identifier) ?? '' };
      context.report({ node: identifier, messageId: 'undeclared', data });
    }

    return whenDeclared(({ classes }) => {
      for (const { members } of classes) {
        for (const { name, isStatic, node } of members.filter(({ isAssigned }) => isAssigned)) {
          const kinds = members
            .filter((own) => own.name === name && own.isStatic === isStatic && !own.isAssigned)
            .map(({ kind }) => kind);
          if (kinds.length > 0 && kinds.every((kind) => kind === 'getter')) {
            context.report({ node, messageId: 'getterOnly', data: { name } });
          }
        }
      }
    });
  },
};
