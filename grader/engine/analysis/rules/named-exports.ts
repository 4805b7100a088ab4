import type { Rule } from 'eslint';
import { whenDeclared } from './declared.js';
import { CLASSES_SCHEMA, expectedClasses, nearMiss } from './expected.js';

export const namedExports: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'Every class is exported by name.' },
    schema: CLASSES_SCHEMA,
    messages: {
      notExported: '{{name}} is not exported, so import { {{name}} } cannot find it.',
      asDefault: '{{name}} is the default export, but import { {{name}} } needs a named one.',
      misspelt: '{{name}} is missing, but there is a class {{found}}. Did you mean {{name}}?',
      missing: '{{name}} is missing: this file has no class of that name.',
    },
  },
  create: (context) =>
    whenDeclared(({ classes, exports, find }) => {
      const names = expectedClasses(context).map(({ name }) => name);
      const others = classes.filter(({ name }) => !names.includes(name));
      for (const name of names.filter((each) => !exports.has(each))) {
        const declared = find(name);
        const found = declared ?? nearMiss(name, others);
        const unexported = exports.get('default') === name ? 'asDefault' : 'notExported';
        context.report({
          loc: found?.node.loc ?? { line: 1, column: 0 },
          messageId: declared ? unexported : found ? 'misspelt' : 'missing',
          data: { name, found: found?.name ?? '' },
        });
      }
    }),
};
