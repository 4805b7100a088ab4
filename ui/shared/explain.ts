import { type Place, type Problem, type ServedFile, sourceLine } from './report.js';

/** By the words that Chrome, Firefox or Safari uses. */
const ADVICE: [RegExp, string][] = [
  [
    /must be declared in an enclosing class|undeclared private/,
    'Declare each # field in the body of its class, outside the methods, before you use it.',
  ],
  [
    /call stack size|too much recursion/,
    'Something calls itself without end. Does a getter return itself instead of its field?',
  ],
  [/loop ran on and on/, 'What should end this loop, and does each turn bring that closer?'],
  [
    /only a getter|getter-only|readonly property/,
    'A getter can only be read. Assign to the field behind it.',
  ],
  [
    /provide an export named|binding name/,
    'The names between the braces of an import must match the exports exactly, capitals included.',
  ],
  [
    /is not a function/,
    'Check the spelling, capitals included. A getter or a field is read without parentheses.',
  ],
  [
    /is not defined|find variable/,
    'Is the name misspelt, not declared or not imported? A member needs "this." before it.',
  ],
  [
    /of (undefined|null)|is (undefined|null)|(undefined|null) is not/,
    'A value is missing. Look for a field that was never set, a missing return, or a wrong index.',
  ],
];

const NOT_IN_YOUR_CODE =
  "The page's own script met this while using your classes. Compare their names, and what " +
  'they return, with the handout.';

const NOT_AN_ERROR = 'Only an Error knows its line. To see it here, throw new Error(...).';

/** Puts what was thrown into a learner's words. `reportedAt` is the browser's `url:line:column`. */
export function explain(thrown: unknown, files: ServedFile[], reportedAt = ''): Problem {
  const stack = thrown instanceof Error ? thrown.stack : '';
  const place = firstPlace(`${stack}\n${reportedAt}`, files);
  const detail = asText(thrown).slice(0, 500);
  const unwritten = /^Error: TODO: (.+)/.exec(detail)?.[1];
  if (unwritten) {
    const advice = 'The game stops here for now. Work down the checklist, and save as you go.';
    return { title: `${unwritten} is not written yet`, advice, place };
  }
  if (!place) {
    const advice = thrown instanceof Error ? NOT_IN_YOUR_CODE : NOT_AN_ERROR;
    return { title: 'The game stopped', detail, advice };
  }
  const title =
    thrown instanceof SyntaxError ? `${place.file} has a syntax error` : 'Your code threw an error';
  return { title, detail, advice: ADVICE.find(([words]) => words.test(detail))?.[1], place };
}

/** The innermost frame that is in one of the student's files. */
function firstPlace(stack: string, files: ServedFile[]): Place | undefined {
  for (const [, url, row, column] of stack.matchAll(/\/\/[^/\s]+(\/[^:\s]+):(\d+):(\d+)/g)) {
    const file = files.find((candidate) => candidate.url === url);
    const line = file && sourceLine(file.origins, Number(row), Number(column));
    if (line) return { file: file.name, line };
  }
  return undefined;
}

function asText(thrown: unknown): string {
  try {
    return String(thrown);
  } catch {
    return 'Something that is not an Error was thrown.';
  }
}
