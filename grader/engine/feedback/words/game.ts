// What the game's page met. It sees only results and errors, so it accuses no member.
import type { Wordings } from './wording.js';

export const GAME = {
  'game-wrong-result': {
    what: '{{message}}',
    hint: 'The game cannot tell whose fault this is. The mistake may be in a member named here, in one that it calls, or in code that ran earlier and left it a wrong value.',
  },
  'game-endless': {
    what: '{{message}}',
    hint: 'What should end it, and does each turn or call bring that closer?',
  },
  'game-met-a-stub': {
    what: 'The game called {{subject}}, and stops there for now.',
    hint: 'Work down the checklist.',
  },
  'game-threw': {
    what: 'Your code threw {{error}}',
    hint: 'If your code throws this on purpose, look at the code that called it, and at what ran before.',
  },
  'game-no-error': {
    what: 'Something that is not an Error was thrown: {{error}}',
    hint: 'Only an Error knows its line. To see it here, throw new Error(...).',
  },
  'game-script-threw': {
    what: "The page's own script met {{error}}",
    hint: 'It was using your classes. Compare their names, and what they return, with the handout.',
  },
} satisfies Wordings;
