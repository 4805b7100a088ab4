// A student's own file, with the feedback as comments, for an LMS that cannot send them a page.
import { printable } from '../../engine/text.js';
import { type Handback, placeInWords, subjectBeforeFile } from './handback.js';

/** The last two end a comment in JavaScript too. */
const LINE_END = /[\n\u2028\u2029]/;

/** All the feedback, to go at the top of a file. */
export function summaryComment(handback: Handback): string {
  const { title, name, heading, score, sentences, comments, causes, notes, contact } = handback;
  const said = comments.map(
    (each) => `${each.file ? `${placeInWords(each)}: ` : ''}${each.comment}`,
  );
  const fixes = causes.map((cause, index) => [
    `Fix ${index + 1}. ${subjectBeforeFile(cause)}${placeInWords(cause)}${cause.cost > 0 ? ` (-${cause.cost})` : ''}`,
    cause.what,
    ...(cause.hint ? [`Hint: ${cause.hint}`] : []),
  ]);
  const paragraphs = [
    [
      `${title}: feedback for ${name}`,
      score ? `${heading}: ${score}` : `${heading}.`,
      ...sentences,
    ],
    said.length > 0 ? ['From your instructors:', ...said] : [],
    ...fixes,
    notes,
    [
      'Line numbers are those of your files as you sent them. Search for >> to find these lines.',
      `If something here looks wrong, ask ${contact}.`,
    ],
  ];
  const text = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${commented(text.join('\n\n'), '//')}\n\n`;
}

/** The text, with what was said of each line below it. */
export function withLineComments(
  path: string,
  text: string,
  { comments, causes }: Handback,
): string {
  const fixes = causes.map((cause, index) => ({
    ...cause,
    comment: `Fix ${index + 1}: ${cause.what}`,
  }));
  const own = [...fixes, ...comments].filter(({ file }) => file === path);
  return text
    .split('\n')
    .flatMap((code, index) => [
      code,
      ...own
        .filter(({ line }) => line === index + 1)
        .map(({ comment }) => commented(comment!, `${/^[ \t]*/.exec(code)![0]}// >>`)),
    ])
    .join('\n');
}

function commented(text: string, start: string): string {
  return printable(text)
    .split(LINE_END)
    .map((line) => `${start} ${line}`.trimEnd())
    .join('\n');
}
