// Margin notes, completion and hover, each a question to the language Worker.
import { type CompletionSource, autocompletion } from '@codemirror/autocomplete';
import { lintGutter, linter } from '@codemirror/lint';
import { type Extension, StateEffect } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { SourceFile } from '../../../engine/submission.js';
import type { Cursor, Description } from '../protocol.js';
import { element } from './dom.js';
import { highlighted } from './highlight.js';
import type { WorkerClient } from './worker-client.js';

/** Tells a file that another one may have changed, and its notes with it. */
export const recheck = StateEffect.define<null>();

/** CodeMirror's icon for each of TypeScript's kinds, where the two words differ. */
const ICONS: Record<string, string> = {
  getter: 'property',
  setter: 'property',
  const: 'constant',
  let: 'variable',
  var: 'variable',
  parameter: 'variable',
  alias: 'class',
};

export function assistance(
  path: string,
  files: () => SourceFile[],
  tools: WorkerClient,
): Extension {
  const cursorAt = (offset: number): Cursor => ({ files: files(), path, offset });
  // The checks say when code cannot be read. The editor just goes on without help.
  const nothing = (): undefined => undefined;

  const suggest: CompletionSource = async (context) => {
    if (!context.explicit && !context.matchBefore(/[\w$#.]/)) return null;
    const cursor = cursorAt(context.pos);
    const found = await tools.call('suggestions', cursor).catch(nothing);
    if (!found) return null;
    return {
      from: found.start,
      validFor: /^#?[\w$]*$/,
      options: found.entries.map(({ name, kind, rank }) => ({
        label: name,
        type: ICONS[kind] ?? kind,
        boost: -rank,
        async info() {
          const description = await tools.call('description', cursor, name).catch(nothing);
          return description ? descriptionView(description) : null;
        },
      })),
    };
  };

  return [
    lintGutter(),
    linter(async () => (await tools.call('notes', files(), path).catch(nothing)) ?? [], {
      delay: 300,
      needsRefresh: ({ transactions }) =>
        transactions.some(({ effects }) => effects.some((effect) => effect.is(recheck))),
    }),
    autocompletion({ override: [suggest] }),
    hoverTooltip(async (view, offset) => {
      const word = view.state.wordAt(offset);
      const found = word && (await tools.call('description', cursorAt(word.from)).catch(nothing));
      if (!word || !found) return null;
      const create = (): { dom: HTMLElement } => ({ dom: descriptionView(found) });
      return { pos: word.from, end: word.to, above: true, create };
    }),
  ];
}

function descriptionView({ signature, doc }: Description): HTMLElement {
  return element(
    'div',
    { class: 'description' },
    element('code', {}, ...highlighted(signature)),
    doc ? element('p', {}, doc) : undefined,
  );
}
