// Which members are written. The rules' own reader finds them, so every style that it takes counts.
import parser from '@typescript-eslint/parser';
import { Linter, type Rule } from 'eslint';
import type { MemberProgress } from '../../../ui/shared/report.js';
import { isPrivate } from '../../engine/model/model.js';
import {
  type Declared,
  type DeclaredClass,
  type DeclaredMember,
  whenDeclared,
} from '../../engine/analysis/rules/declared.js';
import {
  type ExpectedClass,
  type ExpectedMember,
  extras,
  nearMiss,
} from '../../engine/analysis/rules/expected.js';

const UNWRITTEN_BODY = /throw new Error\(['"`]TODO|\{\s*\};?$/;
const EMPTY_VALUE = /^[^=]*(= (\[\s*\]|\{\s*\}|''|0|false|null|undefined|new \w+\(\)))?;$/;

/** What compiled code declares, or undefined if it does not parse. */
export function readDeclared(code: string): Declared | undefined {
  let declared: Declared | undefined;
  const read: Rule.RuleModule = { create: () => whenDeclared((found) => (declared = found)) };
  new Linter().verify(code, {
    languageOptions: { parser },
    plugins: { guide: { rules: { read } } },
    rules: { 'guide/read': 'error' },
  });
  return declared;
}

export function progressOf(
  expected: ExpectedClass,
  declared: DeclaredClass | undefined,
  code: string,
): MemberProgress[] {
  return expected.members.map((member) => {
    const label = labelOf(member);
    if (!declared) return { label, done: false };
    // Assigning to a # name does not declare it.
    const namesakes = declared.members.filter(
      (own) => own.name === member.name && !(isPrivate(own) && own.isAssigned),
    );
    const fitting = namesakes.filter((own) => servesAs(own, member));
    if (isWritten(member, fitting, declared, code)) return { label, done: true };
    const lookalike = namesakes[0] ?? nearMiss(member.name, extras(declared.members, expected));
    const note = fitting.length === 0 && lookalike ? `Yours is ${labelOf(lookalike)}` : undefined;
    return { label, done: false, note };
  });
}

function labelOf({ name, kind, isStatic }: ExpectedMember): string {
  const labels = {
    field: name,
    getter: `get ${name}`,
    setter: `set ${name}`,
    method: `${name}()`,
    constructor: name,
  };
  return (isStatic ? 'static ' : '') + labels[kind];
}

function servesAs(own: DeclaredMember, { kind, isStatic }: ExpectedMember): boolean {
  const isRightKind = own.kind === kind || (kind === 'field' && own.kind === 'getter');
  return isRightKind && own.isStatic === isStatic;
}

function isWritten(
  member: ExpectedMember,
  fitting: DeclaredMember[],
  declared: DeclaredClass,
  code: string,
): boolean {
  const textOf = ({ node }: DeclaredMember): string =>
    code.slice(...(node as Rule.Node).parent!.range!);
  const hasBody = (own: DeclaredMember): boolean => !UNWRITTEN_BODY.test(textOf(own));
  const hasValue = (own: DeclaredMember): boolean => !own.isAssigned && textOf(own).includes('=');

  if (member.kind === 'constructor' && fitting.every((own) => /\(\) \{\s*\}$/.test(textOf(own)))) {
    // Field initialisers can do all of a constructor's work.
    const fields = declared.members.filter(({ kind, isStatic }) => kind === 'field' && !isStatic);
    return fields.length > 0 && fields.every((own) => own.isAssigned || hasValue(own));
  }
  if (member.kind !== 'field') return fitting.some(hasBody);
  if (isPrivate(member)) return fitting.length > 0;
  // The stubs declare each public field, so the work is to give it a value.
  if (fitting.some((own) => own.isAssigned || (own.kind === 'getter' && hasBody(own)))) return true;
  if (!member.isStatic) {
    const setsIt = new RegExp(`Object\\.assign\\(this\\b|this\\.${member.name}\\b`);
    const constructors = declared.members.filter(({ kind }) => kind === 'constructor');
    return fitting.some(hasValue) || constructors.some((own) => setsIt.test(textOf(own)));
  }
  const fillsIt = new RegExp(
    `Object\\.assign\\(\\w+\\.${member.name}\\b|` +
      `\\.${member.name}(\\.(push|set|add)\\(|\\+\\+|(\\.\\w+|\\[.*\\]) = )`,
  );
  return fitting.some((own) => !EMPTY_VALUE.test(textOf(own)) || fillsIt.test(code));
}
