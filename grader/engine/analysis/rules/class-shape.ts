import type { Rule } from 'eslint';
import { isPrivate } from '../../model/model.js';
import { type DeclaredClass, type DeclaredMember, whenDeclared } from './declared.js';
import {
  CLASSES_SCHEMA,
  type ExpectedClass,
  type ExpectedMember,
  expectedClasses,
  extras,
  nearMiss,
} from './expected.js';

interface Mistake {
  messageId: string;
  found?: DeclaredMember;
}

export const classShape: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'Members have the names and the kinds that the class diagram shows.' },
    schema: CLASSES_SCHEMA,
    messages: {
      missing: '{{owner}} has no {{kind}} named {{name}}.',
      misspelt: '{{owner}} has {{found}}. Did you mean {{name}}?',
      hidden: '{{owner}}.{{found}} is private, but the diagram shows a public {{kind}}, {{name}}.',
      wrongKind: '{{owner}}.{{name}} is a {{foundKind}}, but the diagram shows a {{kind}}.',
      notStatic: '{{owner}}.{{name}} belongs to the class, not to each object: make it static.',
      isStatic: '{{owner}}.{{name}} is static, but each object needs its own.',
    },
  },
  create: (context) =>
    whenDeclared(({ find }) => {
      for (const expected of expectedClasses(context)) {
        const declared = find(expected.name);
        if (!declared) continue;
        for (const member of expected.members) {
          const mistake = mistakeIn(member, expected, declared);
          if (!mistake) continue;
          const { messageId, found } = mistake;
          context.report({
            node: (found ?? declared).node,
            messageId,
            data: {
              owner: expected.name,
              name: member.name,
              kind: member.kind,
              found: found?.name ?? '',
              foundKind: found?.kind ?? '',
            },
          });
        }
      }
    }),
};

function mistakeIn(
  member: ExpectedMember,
  expected: ExpectedClass,
  declared: DeclaredClass,
): Mistake | undefined {
  const namesakes = declared.members.filter(({ name }) => name === member.name);
  if (namesakes.length === 0) return absence(member, expected, declared);

  const placed = namesakes.filter(({ isStatic }) => isStatic === member.isStatic);
  if (placed.length === 0) {
    return { messageId: member.isStatic ? 'notStatic' : 'isStatic', found: namesakes[0] };
  }
  // Where a plain field replaces both `#x` and `get x`, private-fields charges for it, once.
  const hasPrivateTwin = expected.members.some(({ name }) => name === `#${member.name}`);
  if (hasPrivateTwin && !declared.mentions.has(`#${member.name}`) && placed[0].kind === 'field') {
    return undefined;
  }
  if (!servesAs(member, placed)) return { messageId: 'wrongKind', found: placed[0] };
  const hidden = placed.find((own) => own.hasPrivateKeyword && own.kind !== 'setter');
  const isExcused = hasPrivateTwin || isPrivate(member);
  return hidden && !isExcused ? { messageId: 'hidden', found: hidden } : undefined;
}

function servesAs({ kind, isStatic }: ExpectedMember, namesakes: DeclaredMember[]): boolean {
  const has = (wanted: string): boolean => namesakes.some((own) => own.kind === wanted);
  return has(kind) || (kind === 'field' && has('getter') && (isStatic || has('setter')));
}

function absence(
  member: ExpectedMember,
  expected: ExpectedClass,
  declared: DeclaredClass,
): Mistake | undefined {
  if (isPrivate(member)) return undefined; // private-fields reports it
  const others = extras(declared.members, expected);
  const hidden = others.find(({ name }) => name === `#${member.name}`);
  if (hidden) return { messageId: 'hidden', found: hidden };
  const getter = `get${member.name}`.toLowerCase();
  const found =
    others.find(({ name }) => name.toLowerCase() === getter) ??
    nearMiss(
      member.name,
      others.filter(({ name }) => !/^[#_]/.test(name)),
    );
  if (found) return { messageId: 'misspelt', found };
  // Field initialisers can do all of a constructor's work.
  return member.kind === 'constructor' ? undefined : { messageId: 'missing' };
}
