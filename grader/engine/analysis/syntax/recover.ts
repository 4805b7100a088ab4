// Makes a file parse, so that a syntax error costs the member that holds it and no more.
// Every line keeps its number, and every change is reported as a finding.
import type ts from 'typescript';
import type { Finding } from '../../finding.js';
import { type ModuleModel, classesOf } from '../../model/model.js';
import { parseSource } from '../../model/read.js';
import { TODO } from '../../todo.js';
import type { LineMessage } from '../compiled.js';
import { withCommentsEnded } from './comments.js';
import { type Explained, explainSyntaxError, syntaxFinding } from './habits.js';
import { type Header, headerOf, headersNamedIn } from './header.js';
import { type Mend, braceAdded, isOdd, lastBraceDropped, mendsFor, withMend } from './mends.js';
import {
  type ClassOutline,
  type Stretch,
  bareLines,
  classOutlines,
  indentOf,
  openBraces,
  statementStarts,
} from './outline.js';
import { type Parsed, parse, parseErrorIn } from './parse.js';
import { unwrap } from './unwrap.js';

/** Far above real work. Each costs a parse of the whole file. */
const MAX_LATE_ERRORS = 12;
const MAX_JOINED = 20;
/** How many characters may be parsed in trying mends on one file. */
const MEND_BUDGET = 500_000;

/** A member of a class, or a top-level statement. */
interface Part extends Stretch {
  owner?: ClassOutline;
}

/** `model` is the lab's, which tells what a broken line or a comment may be hiding. */
export function recover(
  module: string,
  original: string,
  model: ModuleModel[] = [],
): { parsed: Parsed; findings: Finding[] } {
  const unwrapped = unwrap(module, original);
  const { text, findings: ofComments } = withCommentsEnded(module, unwrapped.text, model);
  const findings = [...unwrapped.findings, ...ofComments];
  let parsed = parse(module, text);
  if ('tree' in parsed) return { parsed, findings };

  const firstError = parsed;
  const repair = new Repair(module, text, model);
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
  #lines: string[];
  #bare: string[];
  readonly #parts: Part[] = [];
  readonly #classes: ClassOutline[];
  /** A class's closing brace is kept apart from its last member, by the line that it ends. */
  readonly #closed = new Set<number>();
  #budget = MEND_BUDGET;

  constructor(
    private readonly module: string,
    text: string,
    private readonly model: ModuleModel[],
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
    return [...this.#closed]
      .reduce((lines, index) => withMend(lines, braceAdded(this.#bare, index, index)), this.#lines)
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
    if (hasClose) this.#apply(lastBraceDropped(this.#bare, last));
    else this.#report(name, { line: from + 1, slip: 'missing-brace' }, false);
    this.#closed.add(last);

    const header = { from, to: starts[0] ?? to };
    const error = errorIn(treeOf([...this.#lines.slice(from, header.to), '}'], header), header);
    if (error) {
      const explained = explainSyntaxError(error, this.#bare[error.line - 1]);
      // A whole class may be on one line.
      const members = this.#hiddenIn(from, outline);
      if (members.length === 0) this.#report(name, explained, false);
      for (const member of members) this.#report(`${name}.${member.name}`, explained, true);
      const exported = /^\s*export\b/.test(this.#bare[from]) ? 'export ' : '';
      const parent = / extends +[\w$]+/.exec(this.#bare[from])?.[0] ?? '';
      this.#replace(header, `${exported}class ${name}${parent} {${placeholdersOf(members)}`);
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
    const mend = this.#mendFor(part, error);
    if (!mend) return this.#leaveOut(part, error);
    this.#apply(mend);
    const finding = syntaxFinding(this.module, this.#subjectsOf(part)[0], mend.explained);
    this.findings.push({ ...finding, isGuess: mend.isGuess });
  }

  /** The first with which the part parses, unless it makes odd code and a later one does not. */
  #mendFor(part: Part, error: LineMessage): Mend | undefined {
    const own = this.#lines.slice(part.from, part.to);
    let odd: Mend | undefined;
    for (const mend of mendsFor(this.#lines, this.#bare, part, error.line)) {
      if (this.#budget < 0) break;
      const source = treeOf(withMend(own, { ...mend, index: mend.index - part.from }), part);
      this.#budget -= source.text.length;
      if (parseErrorIn(source)) continue;
      if (!mend.isGuess || !isOdd(source)) return mend;
      odd ??= mend;
    }
    return odd;
  }

  /** The member keeps its name and kind, so that no rule charges for it a second time. */
  #leaveOut(part: Part, error: LineMessage): void {
    // A parser gives up at a closing brace when the line before it is unfinished.
    const isWritten = (text: string, at: number): boolean => at < error.line && /[^\s}]/.test(text);
    const line = Math.max(part.from, this.#bare.findLastIndex(isWritten)) + 1;
    const explained = explainSyntaxError({ ...error, line }, this.#bare[line - 1]);
    // If a guess has led to this error, the student never made it.
    const guess = this.findings.find(
      ({ isGuess, place }) => isGuess && this.#holds(part, place!.line),
    );
    if (guess) guess.isLeftOut = true;
    else for (const subject of this.#subjectsOf(part)) this.#report(subject, explained, true);
    this.#replace(part, placeholdersOf(this.#headersOf(part)));
  }

  /** A part has several if they share its first line. */
  #headersOf({ from, owner }: Part): Header[] {
    const own = headerOf(this.#bare[from], !!owner);
    const hidden = owner ? this.#hiddenIn(from, owner) : [];
    if (!own?.placeholder) return hidden;
    return [own, ...hidden.filter(({ name }) => !own.name.startsWith(name))];
  }

  /** The lab's members that this line may declare, and no other line of the class does. */
  #hiddenIn(index: number, { name, starts }: ClassOutline): Header[] {
    const members = classesOf(this.model).find((each) => each.name === name)?.members ?? [];
    return headersNamedIn(this.#bare[index], members).filter((header) =>
      starts.every((at) => at === index || headerOf(this.#bare[at], true)?.name !== header.name),
    );
  }

  #subjectsOf(part: Part): string[] {
    const prefix = part.owner ? `${part.owner.name}.` : '';
    const subjects = this.#headersOf(part).map(({ name }) => prefix + name);
    return subjects.length > 0 ? subjects : [part.owner?.name ?? this.module];
  }

  #report(subject: string, explained: Explained, isLeftOut: boolean): void {
    this.findings.push(syntaxFinding(this.module, subject, explained, isLeftOut));
  }

  #holds({ from, to }: Stretch, line: number): boolean {
    return from < line && line <= to;
  }

  #errorInPart(part: Part): LineMessage | undefined {
    return errorIn(treeOf(this.#lines.slice(part.from, part.to), part), part);
  }

  #replace({ from, to }: Stretch, text: string): void {
    for (const lines of [this.#lines, this.#bare]) lines.fill('', from, to)[from] = text;
  }

  #apply(mend: Mend): void {
    [this.#lines, this.#bare] = [withMend(this.#lines, mend), withMend(this.#bare, mend)];
  }
}

function placeholdersOf(headers: Header[]): string {
  return headers.map(({ placeholder }) => placeholder).join(' ');
}

/** The lines of a part, parsed by themselves. */
function treeOf(lines: string[], { owner }: Part): ts.SourceFile {
  const text = lines.join('\n');
  return parseSource('part.ts', owner ? `class A {${text}\n}` : `${text}\n`);
}

function errorIn(tree: ts.SourceFile, { from, to }: Stretch): LineMessage | undefined {
  const error = parseErrorIn(tree);
  return error && { ...error, line: Math.min(error.line + from, to) };
}
