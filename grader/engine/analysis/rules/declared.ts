// What a file declares, in each of the ways that right code may declare it.
import type { Rule } from 'eslint';
import type * as ES from 'estree';
import type { ExpectedMember } from './expected.js';

export interface DeclaredMember extends ExpectedMember {
  node: ES.Node;
  /** Marked with TypeScript's `private` or `protected`. */
  hasPrivateKeyword: boolean;
  /** Made by an assignment, such as `this.x = 1`, and not in the class body. */
  isAssigned: boolean;
}

export interface DeclaredClass {
  name: string;
  /** Where to report: the class's name. */
  node: ES.Node;
  parent?: string;
  members: DeclaredMember[];
  /** Every property name that the class's code mentions, with its `#`. */
  mentions: Set<string>;
}

export interface Declared {
  classes: DeclaredClass[];
  /** From each exported name, `default` included, to the name inside the file. */
  exports: Map<string, string>;
  /** The class that goes by this name, with what it inherits inside the file. */
  find(name: string): DeclaredClass | undefined;
}

type Node = Rule.Node;
type TypeScriptExtras = { accessibility?: string; exportKind?: string; parameter?: ES.Pattern };

const KINDS = {
  constructor: 'constructor',
  method: 'method',
  get: 'getter',
  set: 'setter',
} as const;

/** A rule's listeners: they read the file, then call `report` once. */
export function whenDeclared(report: (declared: Declared) => void): Rule.RuleListener {
  const byBody = new Map<ES.Node, DeclaredClass>();
  const exports = new Map<string, string>();
  const named = (name?: string): DeclaredClass | undefined =>
    [...byBody.values()].find((declared) => declared.name === name);
  const around = (node: Node | null): DeclaredClass | undefined =>
    node ? (byBody.get(node) ?? around(node.parent)) : undefined;

  return {
    'ClassDeclaration, ClassExpression'(node: Node & ES.Class) {
      const id = node.parent?.type === 'VariableDeclarator' ? node.parent.id : node.id;
      byBody.set(node.body, {
        name: nameOf(id) ?? '',
        node: id ?? node,
        parent: nameOf(node.superClass),
        members: node.body.body.flatMap(membersOf),
        mentions: new Set(),
      });
    },
    MemberExpression(node) {
      around(node)?.mentions.add(nameOf(node.property) ?? '');
    },
    AssignmentExpression(node) {
      if (node.left.type !== 'MemberExpression' || node.left.computed) return;
      const { object, property } = node.left;
      const onPrototype =
        object.type === 'MemberExpression' && nameOf(object.property) === 'prototype';
      const onThis = object.type === 'ThisExpression';
      const owner = onThis ? around(node) : named(nameOf(onPrototype ? object.object : object));
      const isStatic = onThis ? isInStatic(node) : !onPrototype;
      owner?.members.push({ ...member(property, kindOf(node.right), isStatic), isAssigned: true });
    },
    ExportNamedDeclaration(node) {
      if (isTypeOnly(node)) return;
      const { declaration } = node;
      const declarators =
        declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
      for (const name of declarators.map((each) => nameOf(each?.id))) {
        if (name) exports.set(name, name);
      }
      for (const { exported, local } of node.specifiers.filter((each) => !isTypeOnly(each))) {
        exports.set(nameOf(exported) ?? '', nameOf(local) ?? '');
      }
    },
    ExportDefaultDeclaration({ declaration }) {
      exports.set('default', nameOf('id' in declaration ? declaration.id : declaration) ?? '');
    },
    'Program:exit'() {
      const find = (name: string): DeclaredClass | undefined => {
        const line = new Set([named(name) ?? named(exports.get(name))]);
        for (const each of line) line.add(each && named(each.parent));
        const family = [...line].filter((each) => each !== undefined);
        if (family.length === 0) return undefined;
        return {
          ...family[0],
          members: family.flatMap(({ members }) => members),
          mentions: new Set(family.flatMap(({ mentions }) => [...mentions])),
        };
      };
      report({ classes: [...byBody.values()], exports, find });
    },
  };
}

function membersOf(element: ES.ClassBody['body'][number]): DeclaredMember[] {
  if (element.type === 'PropertyDefinition') {
    return [member(element.key, kindOf(element.value), element.static, element)];
  }
  if (element.type !== 'MethodDefinition') return [];
  const parameterProperties = element.value.params.flatMap((node) => {
    const { parameter } = node as TypeScriptExtras;
    const id = parameter?.type === 'AssignmentPattern' ? parameter.left : parameter;
    return id ? [member(id, 'field', false, node)] : [];
  });
  return [
    member(element.key, KINDS[element.kind], element.static, element),
    ...parameterProperties,
  ];
}

function member(
  node: ES.Node,
  kind: DeclaredMember['kind'],
  isStatic: boolean,
  declaration?: ES.Node,
): DeclaredMember {
  const accessibility = (declaration as TypeScriptExtras | undefined)?.accessibility ?? 'public';
  const hasPrivateKeyword = accessibility !== 'public';
  return { name: nameOf(node) ?? '', node, kind, isStatic, hasPrivateKeyword, isAssigned: false };
}

function kindOf(value: ES.Expression | null | undefined): 'method' | 'field' {
  return value?.type.endsWith('FunctionExpression') ? 'method' : 'field';
}

function isInStatic(node: Node | null): boolean {
  if (!node) return false;
  if (node.parent?.type !== 'ClassBody') return isInStatic(node.parent);
  return node.type === 'StaticBlock' || ('static' in node && node.static);
}

function isTypeOnly(node: ES.Node): boolean {
  return (node as TypeScriptExtras).exportKind === 'type';
}

export function nameOf(node: { type: string } | null | undefined): string | undefined {
  const known = node as ES.Node | null | undefined;
  if (known?.type === 'Identifier') return known.name;
  if (known?.type === 'PrivateIdentifier') return `#${known.name}`;
  return known?.type === 'Literal' ? String(known.value) : undefined;
}
