// Draws a picture's boxes: the calls with their variables, and the objects with their fields.
import { counted } from '../../../../engine/text.js';
import type { Box, Picture, Row } from '../../../replay/picture.js';
import { CHECK, type Value } from '../../../replay/recording.js';
import { button, element } from '../dom.js';

export interface BoxActions {
  /** Whether the student has unfolded each of these. It outlasts a step. */
  unfolded: Set<string>;
  unfold(key: string): void;
  goToChange(box: Box, row: Row): void;
}

/** A list with more items than this shows only its ends, and the items in use. */
const SHORT_LIST = { ofObjects: 7, ofValues: 16 };
const LIST_END = 2;
const MAX_NAMES = 6;
const COLORS = 6;

export class BoxDrawer {
  /** The objects that a variable holds or that have changed, and all that those are inside. */
  readonly #wanted = new Set<Box>();
  /** The objects that a name points to from elsewhere, which get a color. */
  readonly #pointedAt = new Set<Box | undefined>();

  constructor(
    private readonly picture: Picture,
    private readonly actions: BoxActions,
  ) {
    const held = new Set(picture.frames.flatMap(({ rows }) => rows.map(({ box }) => box)));
    const isWanted = (box: Box): boolean => {
      const inner = box.rows.filter((row) => row.isInside && isWanted(row.box!));
      if (inner.length > 0 || box.isInUse || held.has(box)) this.#wanted.add(box);
      return this.#wanted.has(box);
    };
    picture.objects.forEach(isWanted);
    for (const { rows } of picture.boxes.values()) {
      for (const row of rows) if (!row.isInside) this.#pointedAt.add(row.box);
    }
  }

  /** A primitive as it is written, or an object as its class and its number. */
  value(value: Value): HTMLElement {
    if (typeof value === 'string') return element('code', { class: classOfText(value) }, value);
    const box = this.picture.boxes.get(value);
    const label = box?.shape === 'class' ? `class ${box.label}` : (box?.label ?? 'Object');
    const number = element('b', {}, String(box?.number ?? ''));
    return element('span', { class: 'tag', ...this.#colorOf(box) }, label, ' ', number);
  }

  frame(box: Box, title: Node | string, below?: Node): HTMLElement {
    const rows = box.rows.map((row) => this.#row(box, row, false));
    const header = element('h4', {}, title);
    return element('section', { class: `frame ${box.shape}` }, header, below, ...rows);
  }

  object(box: Box, isOpen = true): HTMLElement {
    const { id, shape, length, rows } = box;
    const isFolded = !isOpen && !box.isSmall && rows.length > 0;
    const hasCells = shape === 'list' && rows.every(({ value }) => typeof value === 'string');
    const classes = ['object', box.isSmall && 'small', hasCells && 'cells'].filter(Boolean);
    const header = element(
      'header',
      {},
      this.value(id),
      length === undefined ? undefined : element('small', {}, `length ${length}`),
      isFolded ? this.#unfolder(`${id}`, 'Show') : undefined,
    );
    const attributes = { class: classes.join(' '), 'data-id': `${id}`, ...this.#colorOf(box) };
    const body = isFolded ? [] : [this.#names(box), ...this.#rows(box, hasCells)];
    return element('div', attributes, header, ...body);
  }

  #names({ names, isSmall }: Box): HTMLElement | undefined {
    if (names.length < 2 || isSmall) return undefined;
    const shown = names.slice(0, MAX_NAMES).join(', ') + (names.length > MAX_NAMES ? ', …' : '');
    const words = `One object, ${names.length} names: `;
    return element('p', { class: 'names' }, words, element('code', {}, shown));
  }

  #rows(box: Box, hasCells: boolean): HTMLElement[] {
    const { rows, length = 0 } = box;
    const key = `${box.id} all`;
    const isShort = rows.length <= SHORT_LIST[hasCells ? 'ofValues' : 'ofObjects'];
    const showsAll = box.shape !== 'list' || isShort || this.actions.unfolded.has(key);
    const isShown = (row: Row, index: number): boolean =>
      showsAll ||
      Math.min(index, rows.length - 1 - index) < LIST_END ||
      !!row.change ||
      (!!row.isInside && this.#wanted.has(row.box!));
    const drawn: HTMLElement[] = [];
    let skipped = 0;
    for (const [index, row] of rows.entries()) {
      if (!isShown(row, index)) {
        skipped++;
        continue;
      }
      if (skipped > 0) drawn.push(this.#unfolder(key, `${skipped} more`));
      skipped = 0;
      drawn.push(this.#row(box, row, box.isInUse || box.shape === 'list'));
    }
    const unseen = length - rows.filter(({ name }) => /^\d+$/.test(name)).length;
    const words = `${counted(unseen, 'place')} empty, or too far along to show`;
    return unseen > 0 ? [...drawn, element('small', {}, words)] : drawn;
  }

  #row(owner: Box, row: Row, opensInner: boolean): HTMLElement {
    const { name, value, box, change } = row;
    const label = row.isResult
      ? element('span', { class: 'name' }, name, element('i', {}, ' gave'))
      : button(name, () => this.actions.goToChange(owner, row), {
          class: 'name',
          title: `Go to the line that last changed ${name}`,
        });
    const isOpen =
      !!box && (opensInner || this.#wanted.has(box) || this.actions.unfolded.has(`${box.id}`));
    const shown = row.isInside ? this.object(box!, isOpen) : this.value(value);
    // A line from every name of every small object would hide the few that matter.
    const hasArrow = box && !row.isInside && (!box.isSmall || isVariable(owner));
    if (hasArrow) shown.dataset.to = `${box.id}`;
    const was = change?.before && element('small', {}, 'was ', this.value(change.before.value));
    const classes = [
      'row',
      change && 'changed',
      row.isHidden && 'hidden',
      row.isResult && 'result',
    ];
    return element(
      'div',
      { class: classes.filter(Boolean).join(' ') },
      label,
      change && element('span', { class: 'unseen' }, ' just changed to '),
      shown,
      typeof change?.before?.value === 'string' ? was : undefined,
      row.isHidden ? element('small', {}, `hidden by the ${name} below`) : undefined,
    );
  }

  #unfolder(key: string, words: string): HTMLElement {
    return button(words, () => this.actions.unfold(key), { class: 'unfold' });
  }

  #colorOf(box: Box | undefined): Record<string, string> {
    return box && this.#pointedAt.has(box) ? { 'data-color': `${box.number % COLORS}` } : {};
  }
}

function isVariable({ id, shape }: Box): boolean {
  return id !== CHECK && (shape === 'call' || shape === 'module');
}

function classOfText(text: string): string {
  if (text.startsWith('"')) return 'code-string';
  return text === 'undefined' || text === 'NaN' ? 'missing' : 'code-number';
}
