import { ENDLESS_LOOP } from './hooks.js';
import type { Notice, Place, Report, ServedFile } from './report.js';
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

const NOT_AN_ERROR = 'Only an Error knows its line. To see it here, throw new Error(...).';

/** By the address that it was loaded from. */
export type LoadedFiles = Map<string, ServedFile>;

/** Why the game stopped: what was thrown, and what the public checks know about it. */
export function explainStop(
  thrown: unknown,
  report: Report,
  files: LoadedFiles,
  reportedAt = '',
): Notice[] {
  const stack = thrown instanceof Error ? thrown.stack : '';
  const seen = noticeOf(thrown, firstPlace(`${stack}\n${reportedAt}`, files), report);
  const known = report.failures.find(({ subject }) => subject === seen.subject);
  // A check knows the line that returned the value, where the page knows only the member.
  if (known && seen.subject) return [{ ...seen, place: known.place ?? seen.place }];
  // The browser blames an import for a missing export, and the rule for it knows the class's line.
  const unexported = report.reminders.find(({ subject }) =>
    seen.detail?.split(/\W/).includes(subject!),
  );
  if (thrown instanceof SyntaxError && unexported) return [unexported];
  // One member's mistake often shows only later, in another member or in the page's script.
  const [first] = seen.place ? report.failures : [...report.failures, ...report.reminders];
  if (!first) return [seen];
  if (!seen.place) return [first, seen];
  const isSame = first.place?.file === seen.place.file && first.place.line === seen.place.line;
  return isSame ? [first] : [seen, first];
}

function noticeOf(thrown: unknown, place: Place | undefined, { checklist }: Report): Notice {
  const detail = asText(thrown).slice(0, 500);
  if (!(thrown instanceof Error)) {
    return { title: 'The game stopped', detail, advice: NOT_AN_ERROR, place };
  }
  if (thrown.name === 'WrongResult') {
    const { member: subject, message } = thrown as WrongResult;
    const [declared] = checklist.flatMap(({ file, members }) =>
      members.flatMap(({ line, ...member }) =>
        member.subject === subject && line ? [{ file, line }] : [],
      ),
    );
    const advice = 'Compare it, and the members that it uses, with the handout.';
    return {
      title: `${subject} is not right yet`,
      subject,
      detail: message,
      advice,
      place: declared,
    };
  }
  if (thrown.name === ENDLESS_LOOP) {
    const advice = 'What should end this loop, and does each turn bring that closer?';
    return { title: 'A loop did not end', detail: thrown.message, advice, place };
  }
  const unwritten = /^TODO: (.+)/.exec(thrown.message)?.[1];
  if (unwritten) {
    const advice = 'The game stops here for now. Work down the checklist.';
    return { title: `${unwritten} is not written yet`, advice, place };
  }
  if (!place) return { title: 'The game stopped', detail, advice: NOT_IN_YOUR_CODE };
  const advice = ADVICE.find(([words]) => words.test(detail))?.[1];
  return { title: 'Your code threw an error', detail, advice, place };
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
