// A stock rule may charge only for the student's own work. A file also holds our stubs, and what
// the grader put in to read past a syntax error.
import type { Linter } from 'eslint';
import ts from 'typescript';
import type { Member, Span } from '../../model/model.js';
import { TODO_COMMENT } from '../../todo.js';
import type { LintedFile } from './rule.js';

/** What these say of a name depends on all the code that can see it, written yet or not. */
const NEEDS_WHOLE_FILE =
  /(^|\/)(no-unused-(vars|private-class-members)|no-unassigned-vars|prefer-const|consistent-type-imports)$/;

/** JavaScript has no way to write what these ask for. */
const NEEDS_TYPESCRIPT = /^@typescript-eslint\/(explicit-|typedef$|parameter-properties$)/;

/** How a file with a syntax error differs from the text that is linted. */
export interface Repairs {
  original: string;
  /** The members and functions that did not parse, such as `Stack.push`. */
  leftOut: string[];
}

export function isOwnWorkIn(
  { source, expected, written }: LintedFile,
  { original, leftOut }: Repairs = { original: source.text, leftOut: [] },
): (message: Linter.LintMessage) => boolean {
  const [lines, originalLines] = [source.text, original].map((text) => text.split('\n'));
  const members = namedMembers(written);
  const asked = new Set(namedMembers(expected).map(([name]) => name));
  const isStub = ([name, { body, kind, hasInitializer }]: [string, Member]): boolean =>
    body === 'todo' || (body === 'empty' && kind === 'field' && hasInitializer && asked.has(name));
  const unwritten = [
    ...members.filter((each) => isStub(each) || leftOut.includes(each[0])).map(([, each]) => each),
    ...written.classes.filter(
      ({ members, span }) =>
        members.length === 0 && source.text.slice(span.start, span.end).includes(TODO_COMMENT),
    ),
  ];
  const isUnfinished = unwritten.length > 0 || original !== source.text;

  return (message) => {
    const { ruleId, line, column } = message;
    const start = source.getLineStarts()[line - 1] + column - 1;
    const holds = ({ span }: { span: Span }): boolean => span.start <= start && start < span.end;
    const text = lines[line - 1] ?? '';
    if (written.language === 'js' && NEEDS_TYPESCRIPT.test(ruleId!)) return false;
    if (unwritten.some(holds) || text.trimStart().startsWith(TODO_COMMENT)) return false;
    if (ruleId === 'no-unreachable' && members.some(([, each]) => each.todoLine && holds(each)))
      return false;
    if (isUnfinished && NEEDS_WHOLE_FILE.test(ruleId!) && !isLocal(source, start)) return false;
    const marked = markedIn(text, message);
    return (
      text === originalLines[line - 1] || (!!marked && !!originalLines[line - 1]?.includes(marked))
    );
  };
}

/** The code that a message marks, as far as the end of its first line. */
export function markedIn(
  text: string,
  { line, column, endLine, endColumn }: Linter.LintMessage,
): string {
  return text.slice(column - 1, endLine === line ? endColumn! - 1 : undefined).trim();
}

function namedMembers({ classes, functions }: LintedFile['written']): [string, Member][] {
  return [
    ...classes.flatMap(({ name, members }) =>
      members.map((member): [string, Member] => [`${name}.${member.name}`, member]),
    ),
    ...functions.map((each): [string, Member] => [each.name, each]),
  ];
}

/** Whether the name at this offset is declared inside a function, where no other member sees it. */
function isLocal(node: ts.Node, offset: number): boolean {
  const child = node.forEachChild((each) =>
    each.pos <= offset && offset < each.end ? each : undefined,
  );
  if (!child) return false;
  return (ts.isFunctionLike(node) && child !== node.name) || isLocal(child, offset);
}
