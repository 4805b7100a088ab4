// Makes a file parse, so that a syntax error costs the member that holds it and no more.
// Every line keeps its number, and every change is reported as a finding.
import type { Finding } from '../../finding.js';
import { parseSource } from '../../model/read.js';
import { TODO } from '../../todo.js';
import type { LineMessage } from '../compiled.js';
import { type Explained, explainBrace, explainSyntaxError, syntaxFinding } from './habits.js';
import { headerOf } from './header.js';
import {
  type ClassOutline,
  type Stretch,
  bareLines,
  classOutlines,
  indentOf,
  openBraces,
  statementStarts,
  unmatchedBrace,
} from './outline.js';
import { type Parsed, parse, parseErrorIn } from './parse.js';
import { unwrap } from './unwrap.js';

/** Far above real work. Each costs a parse of the whole file. */
const MAX_LATE_ERRORS = 12;
const MAX_JOINED = 20;

/** A member of a class, or a top-level statement. */
interface Part extends Stretch {
  owner?: ClassOutline;
}

export function recover(module: string, original: string): { parsed: Parsed; findings: Finding[] } {
  const { text, findings } = unwrap(module, original);
  let parsed = parse(module, text);
  if ('tree' in parsed) return { parsed, findings };

  const firstError = parsed;
  const repair = new Repair(module, text);
  for (let round = 0; round < MAX_LATE_ERRORS; round++) {
    parsed = parse(module, repair.text);
    if ('tree' in parsed) return { parsed, findings: [...findings, ...repair.findings] };
    if (!repair.leaveOutPartAt(parsed)) break;
  }
  const explained = explainSyntaxError(firstError, bareLines(text)[firstError.line - 1]);
  const whole = syntaxFinding(module, module, explained, true);
  return { parsed: parse(module, '') as Parsed, findings: [whole] };
}

class Repair {
  readonly findings: Finding[] = [];
  readonly #lines: string[];
  readonly #bare: string[];
  readonly #parts: Part[] = [];
  readonly #classes: ClassOutline[];
  /** A class's closing brace is kept apart from its last member, by the line that it ends. */
  readonly #closed = new Set<number>();

  constructor(
    private readonly module: string,
    text: string,
  ) {
    this.#lines = text.split('\n');
    this.#bare = bareLines(text);
    let from = 0;
    this.#classes = classOutlines(this.#bare);
    for (const outline of this.#classes) {
      this.#repairStatements({ from, to: outline.from });
      this.#repairClass(outline);
      from = outline.to;
    }
    this.#repairStatements({ from, to: this.#lines.length });
  }

  get text(): string {
    // In front of any comment that ends the line.
    const closed = (line: string, index: number): string =>
      spliced(line, this.#bare[index].trimEnd().length, 0, '}');
    return this.#lines
      .map((line, index) => (this.#closed.has(index) ? closed(line, index) : line))
      .join('\n');
  }

  /** For an error that shows only in the whole file, such as a name that is declared twice. */
  leaveOutPartAt(error: LineMessage): boolean {
    const index = this.#parts.findIndex(({ from, to }) => from < error.line && error.line <= to);
    if (index === -1) return this.#leaveOutClassAt(error);
    const part = this.#parts[index];
    // If it is back, its name is the error, and so that must go too.
    const isBack = this.findings.some(
      ({ place, isLeftOut }) => isLeftOut && this.#holds(part, place!.line),
    );
    if (isBack) this.#replace(this.#parts.splice(index, 1)[0], '');
    else this.#leaveOut(part, error);
    return true;
  }

  /** Of a class that is there twice, the copy that goes is the one that is more of a stub. */
  #leaveOutClassAt(error: LineMessage): boolean {
    const name = this.#classes.find(({ from }) => from + 1 === error.line)?.name;
    const todos = ({ from, to }: Stretch): number =>
      this.#lines.slice(from, to).join().split(TODO).length;
    const copy = this.#classes
      .filter((each) => each.name === name)
      .sort((a, b) => todos(a) - todos(b))
      .at(-1);
    if (!copy) return false;
    this.#classes.splice(this.#classes.indexOf(copy), 1);
    this.#closed.delete(copy.to - 1);
    this.#replace(copy, '');
    this.#report(copy.name, explainSyntaxError({ ...error, line: copy.from + 1 }, ''), false);
    return true;
  }

  #repairStatements(stretch: Stretch): void {
    this.#repairParts(statementStarts(this.#bare, stretch), stretch.to, undefined);
  }

  #repairClass(outline: ClassOutline): void {
    const { name, from, to, starts } = outline;
    const last = to - 1;
    const lastPart = this.#bare.slice(starts.at(-1) ?? from, to);
    const hasClose =
      /\}[\s;]*$/.test(this.#bare[last]) &&
      (starts.length === 0 ||
        openBraces(lastPart) < 0 ||
        indentOf(this.#bare[last]) <= indentOf(this.#bare[from]));
    if (hasClose) this.#dropLastBrace({ from, to });
    else this.#report(name, explainBrace(from + 1, true), false);
    this.#closed.add(last);

    const header = { from, to: starts[0] ?? to };
    const error = this.#errorIn(header, '', '}');
    if (error) {
      this.#report(name, explainSyntaxError(error, this.#bare[error.line - 1]), false);
      const exported = /^\s*export\b/.test(this.#bare[from]) ? 'export ' : '';
      const parent = / extends +[\w$]+/.exec(this.#bare[from])?.[0] ?? '';
      this.#replace(header, `${exported}class ${name}${parent} {`);
    }
    this.#repairParts(starts, to, outline);
  }

  #repairParts(starts: number[], end: number, owner: ClassOutline | undefined): void {
    for (let index = 0; index < starts.length; index++) {
      const spanning = (count: number): Part => ({
        from: starts[index],
        to: starts[index + count] ?? end,
        owner,
      });
      // What looked like the start of the next part may be the middle of this one.
      let count = 1;
      const most = Math.min(MAX_JOINED, starts.length - index);
      while (count <= most && this.#errorInPart(spanning(count))) count++;
      if (count > most) this.#repairPart(spanning((count = 1)));
      this.#parts.push(spanning(count));
      index += count - 1;
    }
  }

  #repairPart(part: Part): void {
    const error = this.#errorInPart(part)!;
    const open = openBraces(this.#bare.slice(part.from, part.to));
    if (Math.abs(open) !== 1) return this.#leaveOut(part, error);

    const brace = explainBrace(unmatchedBrace(this.#bare, part) + 1, open > 0);
    const subject = this.#declaredIn(part);
    if (open < 0) this.#dropLastBrace(part, brace.line - 1);
    else this.#closeBlock(part, brace.line - 1);
    if (this.#errorInPart(part)) this.#leaveOut(part, error);
    else this.#report(subject, brace, false);
  }

  /** Puts the missing brace where the indent of its block ends. */
  #closeBlock({ to }: Stretch, opener: number): void {
    let last = opener;
    for (let index = opener + 1; index < to; index++) {
      if (!this.#bare[index].trim()) continue;
      const isIndented = indentOf(this.#bare[last]) > indentOf(this.#bare[opener]);
      if (isIndented && indentOf(this.#bare[index]) <= indentOf(this.#bare[opener])) break;
      last = index;
    }
    this.#edit(last, this.#bare[last].trimEnd().length, 0, '}');
  }

  #dropLastBrace({ from, to }: Stretch, upTo = to - 1): void {
    const index = this.#bare.findLastIndex(
      (line, at) => at >= from && at <= upTo && line.includes('}'),
    );
    this.#edit(index, this.#bare[index].lastIndexOf('}'), 1, ' ');
  }

  /** The member keeps its name and kind, so that no rule charges for it a second time. */
  #leaveOut(part: Part, error: LineMessage): void {
    // A parser gives up at a closing brace when the line before it is unfinished.
    const isWritten = (text: string, at: number): boolean => at < error.line && /[^\s}]/.test(text);
    const line = Math.max(part.from, this.#bare.findLastIndex(isWritten)) + 1;
    const explained = explainSyntaxError({ ...error, line }, this.#bare[line - 1]);
    this.#report(this.#declaredIn(part), explained, true);
    this.#replace(part, headerOf(this.#bare[part.from], !!part.owner)?.placeholder ?? '');
  }

  #declaredIn({ from, owner }: Part): string {
    const header = headerOf(this.#bare[from], !!owner);
    const name = header?.placeholder ? header.name : undefined;
    if (!owner) return name ?? this.module;
    return name ? `${owner.name}.${name}` : owner.name;
  }

  #report(subject: string, explained: Explained, isLeftOut: boolean): void {
    this.findings.push(syntaxFinding(this.module, subject, explained, isLeftOut));
  }

  #holds({ from, to }: Stretch, line: number): boolean {
    return from < line && line <= to;
  }

  #errorInPart(part: Part): LineMessage | undefined {
    return part.owner ? this.#errorIn(part, 'class A {', '}') : this.#errorIn(part, '', '');
  }

  #errorIn({ from, to }: Stretch, before: string, after: string): LineMessage | undefined {
    const text = `${before}${this.#lines.slice(from, to).join('\n')}\n${after}`;
    const error = parseErrorIn(parseSource('part.ts', text));
    return error && { ...error, line: Math.min(error.line + from, to) };
  }

  #replace({ from, to }: Stretch, text: string): void {
    for (const lines of [this.#lines, this.#bare]) lines.fill('', from, to)[from] = text;
  }

  #edit(index: number, column: number, length: number, text: string): void {
    for (const lines of [this.#lines, this.#bare]) {
      lines[index] = spliced(lines[index], column, length, text);
    }
  }
}

function spliced(line: string, column: number, length: number, text: string): string {
  return line.slice(0, column) + text + line.slice(column + length);
}
