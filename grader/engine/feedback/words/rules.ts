// What the rules find. `name` and `kind` are the diagram's, and the `found` ones are the student's.
import type { Wordings } from './wording.js';

const COMPARE =
  'Compare each member with the diagram: its spelling, and whether it is a getter, a method or static.';
const EXPORT = 'Put export in front of it, or name it in an export { … } list.';

export const RULES = {
  // A member
  'missing-member': {
    what: '{{owner}} has no {{kind}} named {{name}}.',
    hint: COMPARE,
    topic: 'left it out',
  },
  'misspelled-member': {
    what: '{{owner}} has {{found}}. Did you mean {{name}}?',
    topic: 'misspelled its name',
  },
  'named-after-class': {
    what: '{{owner}} has a method named {{found}}, which new never calls. In JavaScript, a constructor is not named after its class: name it constructor.',
    topic: 'named the constructor after its class',
  },
  'wrong-kind': {
    what: '{{owner}}.{{name}} is a {{foundKind}}, but the diagram shows a {{kind}}.',
    hint: 'A getter is declared with get, and read without (). A method is called.',
    topic: 'wrote a {{foundKind}} in place of a {{kind}}',
  },
  'not-static': {
    what: '{{owner}}.{{name}} belongs to the class, not to each object: make it static.',
    topic: 'left static out',
  },
  'is-static': {
    what: '{{owner}}.{{name}} is static, but each object needs its own.',
    topic: 'made it static',
  },
  'not-public': {
    what: '{{owner}}.{{found}} is {{foundKind}}, but the diagram shows a public {{kind}}, {{name}}.',
    topic: 'hid a public member',
  },
  'wrong-access': {
    what: '{{owner}}.{{found}} is {{foundKind}}, but the diagram shows it as {{kind}}.',
  },
  'member-not-abstract': {
    what: '{{owner}}.{{name}} is abstract in the diagram. Declare it with abstract, and give it no body.',
  },
  'member-is-abstract': {
    what: '{{owner}}.{{name}} is abstract, but {{owner}} should have the code for it.',
  },
  'extra-setter': {
    what: '{{owner}} has a setter for {{name}}, so any code can change it. The diagram shows only a getter: remove the setter.',
    topic: 'added a setter',
  },

  // A # member
  'missing-private': {
    what: '{{owner}} does not declare {{name}}, which the diagram shows as private.',
    hint: 'Declare each private member of the diagram in the class body, with # in its name, and use it as this.#name.',
    topic: 'left a # member out',
  },
  'private-keyword': {
    what: "{{owner}}.{{found}} uses TypeScript's {{foundKind}}, which is gone once the code is compiled. Name it {{name}}.",
    topic: 'used private in place of #',
  },
  'private-underscore': {
    what: '{{owner}}.{{found}} is private by convention only: any code can still reach it. Name it {{name}}.',
    topic: 'used _ in place of #',
  },
  'not-private': {
    what: '{{owner}}.{{found}} is public, so any code can reach it. Name it {{name}}.',
    topic: 'left the # out',
  },
  'unused-private': {
    what: '{{owner}} declares {{name}} but never reads it, and uses {{found}}, which any code can reach. Use {{name}} in its place.',
    topic: 'kept the state in a public field',
  },

  // A class
  'not-a-class': {
    what: '{{name}} is not declared with class. Write it as class {{name}} { … }, with its members inside.',
    topic: 'did not use class',
  },
  'wrong-parent': {
    what: '{{owner}} should extend {{name}}: write class {{owner}} extends {{name}}.',
  },
  'not-abstract': { what: '{{name}} is abstract in the diagram: write abstract class {{name}}.' },
  'is-abstract': {
    what: '{{name}} is abstract, so new {{name}}() is not allowed. Remove the word abstract.',
  },
  'missing-interface': {
    what: '{{owner}} should implement the interface {{name}}: add implements {{name}}.',
  },

  // An export
  'not-exported': {
    what: '{{name}} is not exported, so import { {{name}} } cannot find it.',
    hint: EXPORT,
    topic: 'forgot export',
  },
  'common-js-export': {
    what: "{{name}} is not exported by name: module.exports belongs to CommonJS, and this file is an ES module. Put export before {{name}}'s declaration.",
    topic: 'used module.exports',
  },
  'default-export': {
    what: '{{name}} is the default export, but import { {{name}} } needs a named one.',
    hint: EXPORT,
    topic: 'used export default',
  },
  'not-default-export': {
    what: '{{name}} should be the default export: put export default before it.',
  },
  'misspelled-export': {
    what: '{{name}} is missing, but there is a {{kind}} {{found}}. Did you mean {{name}}?',
    topic: 'misspelled its name',
  },
  'missing-export': {
    what: '{{name}} is missing: this file has no {{kind}} of that name.',
    topic: 'left it out',
  },

  // What a rule says in its own words. `others` are the other places that break it.
  'breaks-rule': { what: '{{message}}', topic: 'broke the rule {{rule}}' },
  'breaks-stock-rule': {
    what: ({ others }) =>
      `This breaks the rule {{rule}}: {{message}}${others ? '\nThe same rule is broken at {{others}}.' : ''}`,
    hint: 'The rule is explained at {{page}}',
    topic: 'broke the rule {{rule}}',
  },
} satisfies Wordings;
