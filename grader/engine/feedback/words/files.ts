// What is missing or not written yet, and what is wrong between one file and another.
import type { Wordings } from './wording.js';

export const FILES = {
  'no-file': {
    what: '{{text}}',
    flag: 'Module {{subject}}: {{flag}}',
    topic: 'sent no usable file',
  },
  'tool-gave-up': {
    what: 'The {{tool}} ran out of {{limit}} on {{path}}. Look for very deep nesting, or a type that refers to itself.',
    flag: 'Module {{subject}}: The {{tool}} ran out of {{limit}}.',
  },
  'no-value': { what: '{{subject}} has no value once {{path}} has loaded.' },
  unwritten: { what: '{{subject}} is not written yet.', topic: 'left it unwritten' },
  'several-unwritten': { what: 'Not written yet: {{names}}.', topic: 'left it unwritten' },
  'stub-throw-left': {
    what: "{{subject}} has your code, but the stub's throw is still there, and it stops the code.",
    hint: 'Delete this line.',
    topic: "left the stub's throw in",
  },
  'todo-left': {
    what: ({ count }) =>
      count === '1' ? 'A TODO is left.' : '{{count}} TODOs are left in this file.',
    hint: 'Do what a TODO says, and then delete it.',
  },
  'inside-comment': {
    what: '{{subject}} is inside a comment, so it is no part of the class.',
    hint: 'Delete the // in front of it, or look above it for a /* that has no */.',
    topic: 'left a member inside a comment',
  },
  'common-js': {
    what: 'module.exports belongs to CommonJS. The page loads this file as an ES module.',
    hint: 'Put export in front of each class or function, and use import in place of require().',
    topic: 'used module.exports',
  },
  'wrong-file': {
    what: '{{subject}} is in {{path}}, but the page imports it from {{home}}.',
    hint: 'Move it to {{home}}. It was graded where it is.',
    topic: 'put it in the wrong file',
  },
  'not-imported': {
    what: '{{name}} is used here, but this file never imports it.',
    hint: "Add it to the imports at the top of the file: import { {{name}} } from './{{from}}.js';",
    topic: 'forgot an import',
  },
  'no-default-export': {
    what: '{{path}} has no default export.',
    hint: 'Put braces around it: { {{name}} }.',
    topic: 'left the braces out of an import',
  },
  'no-such-export': {
    what: '{{path}} does not export {{name}}.',
    hint: 'Check its spelling and capitals.',
    topic: 'imported a name that is not exported',
  },
  'foreign-import': {
    what: '"{{specifier}}" cannot be imported. The lab has only {{allowed}}.',
    hint: 'Check the name. No other file is submitted or graded, so keep all your code in these.',
    topic: 'imported a file that the lab does not have',
  },
  'private-not-declared': {
    what: '{{name}} is used here, but {{owner}} does not declare it.',
    hint: 'Declare each # member in the body of its class, outside the methods.',
    topic: 'used a # field without declaring it',
  },
  'unknown-private': {
    what: '{{name}} is used here, but {{owner}} does not declare it.',
    hint: 'Check its spelling. A # name works only inside the class that declares it.',
    topic: 'used a # name that the class does not have',
  },
} satisfies Wordings;
