import type { Cause } from '../../grader/engine/feedback/grade.js';
import { stubNamedIn } from '../../grader/engine/todo.js';
import { ENDLESS_LOOP } from './hooks.js';
import type { Place, Report, ServedFile } from './report.js';
import type { SEEN_IN_GAME } from './view.js';
import type { WrongResult } from './wrong-result.js';

/** By the words that Chrome, Firefox or Safari uses. */
const ADVICE: [RegExp, string][] = [
  [
    /call stack size|too much recursion/,
    'Something calls itself without end. Does a getter return itself instead of its field?',
  ],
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
    'Is the name misspelled, not declared or not imported? A member needs "this." before it.',
  ],
  [
    /of (undefined|null)|is (undefined|null)|(undefined|null) is not/,
    'A value is missing. Look for a field that was never set, a missing return, or a wrong index.',
  ],
];

const NOT_IN_YOUR_CODE =
  "The page's own script met this while using your classes. Compare their names, and what " +
  'they return, with the handout.';

const CANNOT_TELL =
  'The game cannot tell whose fault this is. The mistake may be in a member named here, in one ' +
  'that it calls, or in code that ran earlier and left it a wrong value.';

const MAY_BE_THE_CALLER =
  'If your code throws this on purpose, look at the code that called it, and at what ran before.';

const WHAT_ENDS_IT = 'What should end it, and does each turn or call bring that closer?';

const NOT_AN_ERROR = 'Only an Error knows its line. To see it here, throw new Error(...).';

/** By the address that it was loaded from. */
export type LoadedFiles = Map<string, ServedFile>;

/** Why the game stopped: what the public checks know, which is better evidence, and what it met. */
export function explainStop(
  thrown: unknown,
  report: Report,
  files: LoadedFiles,
  reportedAt = '',
): Cause[] {
  const seen = causeOf(thrown, files, reportedAt);
  // The browser blames an import for a missing export, and the rule for it knows the class's line.
  const unexported = report.reminders.find(({ subject }) =>
    seen.what.split(/\W/).includes(subject),
  );
  if (thrown instanceof SyntaxError && unexported) return [unexported];
  // One member's mistake often shows only later, in another member or in the page's script.
  const isPagesOwn = !seen.line && !seen.subject;
  const known =
    report.failures.find(({ subject }) => subject === seen.subject) ??
    report.failures.at(0) ??
    (isPagesOwn ? report.reminders.at(0) : undefined);
  if (!known) return [seen];
  if (seen.line && known.file === seen.file && known.line === seen.line) return [known];
  return seen.kind === 'unwritten' ? [seen, known] : [known, seen];
}

/** What the game met, and no more. */
export function causeOf(thrown: unknown, files: LoadedFiles, reportedAt = ''): Cause {
  const stack = thrown instanceof Error ? thrown.stack : '';
  const place = firstPlace(`${stack}\n${reportedAt}`, files);
  const seen = (slip: keyof typeof SEEN_IN_GAME, what: string, hint?: string): Cause => ({
    ...{ subject: '', kind: 'behavior', slip, what: what.slice(0, 500), hint, ...place },
    ...{ isLineProved: false, cost: 0, checks: [], wasReplaced: false },
  });
  const text = asText(thrown);
  if (!(thrown instanceof Error)) return seen('game-threw', text, NOT_AN_ERROR);
  const { name, message } = thrown;
  if (name === 'WrongResult') {
    const { member: subject } = thrown as WrongResult;
    // A guard may throw from inside the student's call, and that line is no evidence.
    return { ...seen('game-wrong-result', message, CANNOT_TELL), subject, line: undefined };
  }
  if (name === ENDLESS_LOOP) return seen('game-endless', message, WHAT_ENDS_IT);
  const subject = stubNamedIn(message);
  if (subject) {
    const hint = 'The game stops here for now. Work down the checklist.';
    return { ...seen('game-threw', '', hint), subject, kind: 'unwritten', slip: 'unwritten' };
  }
  if (!place) return seen('game-threw', text, NOT_IN_YOUR_CODE);
  return seen(
    'game-threw',
    text,
    ADVICE.find(([words]) => words.test(text))?.[1] ?? MAY_BE_THE_CALLER,
  );
}

/** The innermost frame that is in one of the student's files. */
function firstPlace(stack: string, files: LoadedFiles): Place | undefined {
  for (const [, url, row] of stack.matchAll(/(blob:\S+?):(\d+):\d+\)?$/gm)) {
    const file = files.get(url);
    const line = file?.script?.sourceLines[Number(row) - 1];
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
