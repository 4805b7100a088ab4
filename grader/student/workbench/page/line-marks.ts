// The editor's marked lines: those proved to be wrong, and the one that a replay is at.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

export interface LineMark {
  line: number;
  /** The part of the line to underline. */
  snippet?: string;
  /** editor.css draws each kind. */
  kind: 'guilty' | 'step';
}

export const setLineMarks = StateEffect.define<LineMark[]>();

export const lineMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const wanted: LineMark[] | undefined = effects.find((each) => each.is(setLineMarks))?.value;
    if (!wanted) return marks.map(changes);
    const ranges = wanted
      .filter(({ line }) => line >= 1 && line <= newDoc.lines)
      .flatMap(({ line, snippet, kind }) => {
        const { from, text } = newDoc.line(line);
        const whole = Decoration.line({ class: `line-${kind}` }).range(from);
        if (!snippet || !text.includes(snippet)) return [whole];
        const start = from + text.indexOf(snippet);
        const part = Decoration.mark({ class: `part-${kind}` });
        return [whole, part.range(start, start + snippet.length)];
      });
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
