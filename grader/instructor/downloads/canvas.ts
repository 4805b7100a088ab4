import { type CanvasName, parseCanvasName } from '../../node/intake/canvas-name.js';
import { type Item, byName, isZip } from '../../node/intake/item.js';
import { type Entry, plainEntry } from './entry.js';

/** The submissions of a Canvas download, or nothing if these items are not one. */
export function canvasEntries(items: Item[]): Entry[] | undefined {
  const named = (isAnonymous: boolean): Item[] =>
    items.filter(({ name }) => parseCanvasName(name, isAnonymous));
  const isAnonymous = named(true).length >= named(false).length;
  const files = named(isAnonymous).filter(({ kind }) => kind !== 'folder');
  const parse = ({ name }: Item): CanvasName | undefined => parseCanvasName(name, isAnonymous);
  // `lab_1_2026_one.zip` and `lab_1_2026_two.zip` only look the part: Canvas never repeats an id.
  const zipIds = files
    .filter(isZip)
    .map((zip) => `${parse(zip)?.userId} ${parse(zip)?.attachmentId}`);
  if (files.length === 0 || files.length < items.length - named(isAnonymous).length)
    return undefined;
  if (new Set(zipIds).size < zipIds.length) return undefined;

  const byOwner = new Map<string, Entry>();
  const strays: Entry[] = [];
  for (const item of items) {
    const name = parse(item);
    if (!name) {
      strays.push(plainEntry(item, ['Not named as Canvas names a submission: whose is it?']));
      continue;
    }
    const source = `${name.owner}_${name.userId}`;
    const entry = byOwner.get(source) ?? newEntry(source, name, isAnonymous);
    byOwner.set(source, entry);
    entry.items.push({ ...item, name: name.fileName });
    entry.isLate ||= name.isLate;
    if (!name.attachmentId) entry.notes.push('A text entry or a link was submitted, not files.');
  }
  for (const entry of byOwner.values()) entry.items.sort(byName);
  return [...byOwner.values(), ...strays];
}

function newEntry(source: string, { owner, userId }: CanvasName, isAnonymous: boolean): Entry {
  const student = isAnonymous
    ? { id: source, name: '', email: '' }
    : { id: userId, name: owner, email: '', canvasId: userId };
  return { source, students: [student], items: [], isLate: false, notes: [] };
}
