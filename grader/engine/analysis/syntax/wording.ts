// A parser says where it gave up, such as "',' expected". These say what the student did.
import type { LineMessage } from '../compiled.js';

export interface Explained extends LineMessage {
  hint: string;
}

const JAVA_TYPE = 'int|long|float|double|char|boolean|void|[A-Z]\\w*(?:<\\w+>)?';

const HABITS: [pattern: RegExp, message: string, hint: string][] = [
  [
    /^(<{7}|={7}|>{7})/,
    '$1 is a mark left by a merge in Git.',
    'Keep one version of the lines, and delete the three marks.',
  ],
  [
    /([‘’“”])/,
    '$1 is a curly quote, which JavaScript does not accept.',
    `A word processor or a slide makes these. Type a straight quote, ' or ", in its place.`,
  ],
  [
    /([–—−])/,
    '$1 is a long dash, not a minus sign.',
    'A word processor or a slide makes these. Type - in its place.',
  ],
  [
    /^\s*(import java)\./,
    '$1 belongs to Java.',
    'Delete this line. Arrays and Math need no import.',
  ],
  [
    /^\s*(import) /,
    'This $1 is not in a form that JavaScript accepts.',
    "The names go in braces and the file in quotes, as in import { A, B } from './file.js';",
  ],
  [
    /^\s+(function) +#?[\w$]+ *\(/,
    'In a class, a method does not start with $1.',
    'Delete that word. If this is not meant to be a method, a } is missing above it.',
  ],
  [
    /(?<![.\w])(#[\w$]+)[.[]/,
    '$1 needs an object in front of it.',
    'A field is always reached through an object: put this. before it.',
  ],
  [
    new RegExp(
      `(?<![\\w.#])((?:${JAVA_TYPE})(?:\\[\\])*) +#?[\\w$]+ *(?:[=;:()]|, *[A-Za-z]+ +\\w)`,
    ),
    '$1 before a name is how Java gives a type.',
    'Declare a variable with let or const. A method, a field or a parameter starts with its name. In TypeScript, a type follows the name, as in count: number.',
  ],
];

/** `bareLine` is the line of the error, without its comments and strings. */
export function explainSyntaxError({ line, message }: LineMessage, bareLine: string): Explained {
  for (const [pattern, said, hint] of HABITS) {
    const found = pattern.exec(bareLine.slice(0, 500))?.[1];
    if (found) return { line, message: said.replace('$1', found), hint };
  }
  const isTwice = /already been declared/.test(message);
  return {
    line,
    message: `There is a syntax error: ${message}`,
    hint: isTwice
      ? 'Declare each name once. Delete one of the two, or assign without let or const.'
      : 'Look at this line and the one before it. Is a statement unfinished, or a bracket, comma or quote missing?',
  };
}

export function explainBrace(line: number, isMissing: boolean): Explained {
  const message = isMissing
    ? 'The { on this line is never closed: a } is missing.'
    : 'The } on this line closes nothing: there is one too many.';
  return {
    line,
    message,
    hint: 'Each } should line up under the start of the line that has its {.',
  };
}
