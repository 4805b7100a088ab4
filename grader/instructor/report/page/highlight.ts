// Colors for reading code. It uses no parser, so that nothing a student wrote can stall the page.
import { type Child, element } from './dom.js';

const KEYWORDS =
  'break case catch class const continue default do else export extends for from function get ' +
  'if import in interface let new of private readonly return set static switch this throw try var while';
// Every closing mark is optional, so that the time stays linear whatever the text.
const TOKEN = new RegExp(
  [
    /(\/\/.*|\/\*[^]*?(?:\*\/|$))/.source,
    /("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[^]|[^`\\])*`?)/.source,
    `(?<![.#])\\b(${KEYWORDS.replaceAll(' ', '|')})\\b`,
  ].join('|'),
);
/** `split` gives the plain text, and then each of the three groups. */
const CLASSES = ['', 'remark', 'string', 'keyword'];

/** The pieces of each line. */
export function highlighted(path: string, text: string): Child[][] {
  const lines: Child[][] = [[]];
  const pieces = /\.[cm]?[jt]sx?$/i.test(path) ? text.split(TOKEN) : [text];
  for (const [index, piece = ''] of pieces.entries()) {
    const className = CLASSES[index % CLASSES.length];
    for (const [number, part] of piece.split('\n').entries()) {
      if (number > 0) lines.push([]);
      if (part) lines.at(-1)!.push(className ? element('span', className, part) : part);
    }
  }
  return lines;
}
