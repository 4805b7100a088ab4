import { acceptCompletion } from '@codemirror/autocomplete';
import { indentWithTab, isolateHistory } from '@codemirror/commands';
import { syntaxHighlighting } from '@codemirror/language';
import { Annotation, type ChangeSpec, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, keymap } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { TODO_COMMENT } from '../../../engine/todo.js';
import { recheck } from './assistance.js';
import { highlighter, languageOf } from './highlight.js';
import { type LineMark, lineMarks, setLineMarks } from './line-marks.js';

/** Marks a change that was not typed here, and so needs no saving. */
const fromOutside = Annotation.define<boolean>();

const todos = new MatchDecorator({
  regexp: new RegExp(TODO_COMMENT, 'g'),
  decoration: Decoration.mark({ class: 'code-todo' }),
});

export interface EditorOptions {
  parent: HTMLElement;
  assistanceFor(path: string): Extension;
  /** `removed` counts the characters that the edit deleted or replaced. */
  onEdit(path: string, text: string, removed: number): void;
}

/** One view for all files. Each keeps its own cursor, scroll position and undo history. */
export class Editor {
  readonly #view: EditorView;
  readonly #parked = new Map<
    string,
    { state: EditorState; scroll: ReturnType<EditorView['scrollSnapshot']> }
  >();
  #path = '';

  constructor(private readonly options: EditorOptions) {
    this.#view = new EditorView({ parent: options.parent });
  }

  /** Shows a file with this text. Undo goes back to what it held before. */
  show(path: string, text: string, isEditable: boolean): void {
    const view = this.#view;
    if (path !== this.#path) {
      this.#parked.set(this.#path, { state: view.state, scroll: view.scrollSnapshot() });
      const parked = this.#parked.get(path);
      this.#path = path;
      view.setState(parked?.state ?? this.#newState(path, text, isEditable));
      view.dispatch({ effects: parked?.scroll ?? EditorView.scrollIntoView(0) });
    }
    view.dispatch({
      changes: difference(view.state.doc.toString(), text),
      annotations: [fromOutside.of(true), isolateHistory.of('full')],
      effects: recheck.of(null),
    });
  }

  /** Takes the focus, and puts the cursor at the start of a line's code if one is given. */
  focus(line?: number): void {
    const { doc } = this.#view.state;
    this.#view.focus();
    if (!line) return;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    const anchor = from + text.length - text.trimStart().length;
    const effects = EditorView.scrollIntoView(anchor, { y: 'center' });
    this.#view.dispatch({ selection: { anchor }, effects });
  }

  mark(marks: LineMark[]): void {
    this.#view.dispatch({ effects: setLineMarks.of(marks) });
  }

  /** Brings a line into view, and leaves the cursor and the focus alone. */
  scrollTo(line: number): void {
    const { doc } = this.#view.state;
    const { from } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 160 }) });
  }

  #newState(path: string, doc: string, isEditable: boolean): EditorState {
    const { assistanceFor, onEdit } = this.options;
    const editing = (): Extension => [
      assistanceFor(path),
      EditorView.decorations.of((view) => todos.createDeco(view)),
      keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
      EditorView.updateListener.of(({ transactions, changes, state }) => {
        const isTyped = transactions.some((one) => one.docChanged && !one.annotation(fromOutside));
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        if (isTyped) onEdit(path, state.doc.toString(), removed);
      }),
    ];
    return EditorState.create({
      doc,
      extensions: [
        isEditable ? editing() : EditorState.readOnly.of(true),
        basicSetup,
        lineMarks,
        languageOf(path),
        syntaxHighlighting(highlighter),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': path, 'aria-describedby': 'wb-keys' }),
      ],
    });
  }
}

/** The one smallest change from `before` to `after`, so that the cursor stays where it was. */
function difference(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
