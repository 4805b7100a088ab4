import type { Rule } from 'eslint';
import { isPrivate } from '../../model/model.js';
import { type DeclaredClass, type DeclaredMember, whenDeclared } from './declared.js';
import { CLASSES_SCHEMA, expectedClasses, extras, nearMiss } from './expected.js';

export const privateFields: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'Each private member in the class diagram is a # member.' },
    schema: CLASSES_SCHEMA,
    messages: {
      keyword:
        "{{owner}}.{{found}} uses TypeScript's private, which is gone once the code is compiled. Name it {{name}}.",
      underscore:
        '{{owner}}.{{found}} is private by convention only: any code can still reach it. Name it {{name}}.',
      public: '{{owner}}.{{found}} is public, so any code can reach it. Name it {{name}}.',
      misspelt: '{{owner}} has {{found}}. Did you mean {{name}}?',
      missing: '{{owner}} does not declare {{name}}, which the diagram shows as private.',
    },
  },
  create: (context) =>
    whenDeclared(({ find }) => {
      for (const expected of expectedClasses(context)) {
        const declared = find(expected.name);
        if (!declared) continue;
        for (const { name } of expected.members.filter(isPrivate)) {
          const exposed = exposedTwin(declared, name);
          const isDeclared = declared.members.some((own) => own.name === name && !own.isAssigned);
          // A # member that is never used hides nothing, if its twin does the work.
          if (isDeclared && (!exposed || declared.mentions.has(name))) continue;
          const found = exposed ?? nearMiss(name, extras(declared.members, expected));
          context.report({
            node: (found ?? declared).node,
            messageId: exposed ? exposure(exposed) : found ? 'misspelt' : 'missing',
            data: { owner: expected.name, name, found: found?.name ?? '' },
          });
        }
      }
    }),
};

/** The field or method that stands, without a `#`, where the private member should. */
function exposedTwin(declared: DeclaredClass, privateName: string): DeclaredMember | undefined {
  const bare = privateName.slice(1);
  const twins = declared.members.filter(
    ({ name, kind }) => name.replace(/^_+|_+$/g, '') === bare && !kind.endsWith('etter'),
  );
  return twins.find(({ kind }) => kind === 'field') ?? twins[0];
}

function exposure(member: DeclaredMember): string {
  if (member.hasPrivateKeyword) return 'keyword';
  return member.name.includes('_') ? 'underscore' : 'public';
}
