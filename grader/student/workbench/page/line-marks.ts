// The editor's marked lines: those proved to be wrong, and the one that a replay is at.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

export interface LineMark {
  line: number;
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
      .map(({ line, kind }) =>
        Decoration.line({ class: `line-${kind}` }).range(newDoc.line(line).from),
      );
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
