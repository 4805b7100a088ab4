// Changes that often do not do what a student expects. Right code can make each of them too, so
// they are told as facts, and never as mistakes.
import { listed } from '../../engine/text.js';
import { type Box, type Picture, pictureAt } from './picture.js';
import { CHECK, type FileLine, type Value } from './recording.js';
import type { Timeline } from './timeline.js';

/** Part of a sentence: plain words, a piece of code, or a value. */
export type Part = string | { code: string } | { value: Value };

export interface Surprise {
  /** A few words, for a list of them. */
  topic: string;
  parts: Part[];
}

const MAX_NAMES = 4;
const MAX_LISTED = 3;

/** For a box that has just changed. */
export function surpriseIn(picture: Picture, box: Box): Surprise | undefined {
  const own =
    box.shape === 'call' ? hiding(box) : (lostChange(picture, box) ?? sharing(picture, box));
  return own ?? repeating(box);
}

/** The first step at which each line makes one. `place` is that line. */
export function surprisesOf(timeline: Timeline): { at: number; topic: string; place: FileLine }[] {
  const found: ReturnType<typeof surprisesOf> = [];
  for (let at = 1; at <= timeline.last && found.length < MAX_LISTED; at++) {
    const author = timeline.authorOf(at);
    const place = author === undefined ? undefined : timeline.placeAt(author);
    if (!place || found.some((each) => each.place === place)) continue;
    if (timeline.changesAt(at).length === 0) continue;
    const picture = pictureAt(timeline, at);
    const changed = picture.changes.flatMap(({ id }) => picture.boxes.get(id) ?? []);
    const [surprise] = changed.flatMap((box) => surpriseIn(picture, box) ?? []);
    if (surprise) found.push({ at, topic: surprise.topic, place });
  }
  return found;
}

function hiding({ rows }: Box): Surprise | undefined {
  const outer = rows.find(
    ({ name, isHidden }) => isHidden && rows.findLast((row) => row.name === name)!.change,
  );
  return (
    outer && {
      topic: `two variables named ${outer.name}`,
      parts: [
        ...['There are two variables named ', { code: outer.name }],
        ...['. The inner one hides the outer one, which is still ', { value: outer.value }, '.'],
      ],
    }
  );
}

function lostChange({ frames }: Picture, box: Box): Surprise | undefined {
  const holders = frames.filter(({ rows }) => rows.some((row) => row.box === box));
  const result = holders.at(-1)?.rows.find((row) => row.box === box);
  // The check may keep it in a variable of its own, which cannot be seen from here.
  const isKept = box.names.length > 0 || holders.some(({ id }) => id === CHECK);
  if (!result?.isResult || isKept) return undefined;
  return {
    topic: 'a change that nothing keeps',
    parts: [
      ...[{ value: box.id }, ' is what ', { code: result.name }, ' returned. '],
      'No variable or field holds it, so the change goes no further.',
    ],
  };
}

/** An argument or `this` is a second name all the time, so only fields and items count. */
function sharing({ boxes }: Picture, box: Box): Surprise | undefined {
  const holds = [...boxes.values()]
    .filter(({ shape }) => shape !== 'call')
    .flatMap(({ rows }) => rows.filter((row) => row.box === box));
  if (holds.length < 2 || box.names.length < 2) return undefined;
  return {
    topic: 'a change to a shared object',
    parts: [...namesFor(box), ', so the change shows through each of them.'],
  };
}

/** A list has just been stored, and it holds one object more than once, as after `fill([])`. */
function repeating({ rows }: Box): Surprise | undefined {
  const lists = rows.flatMap(({ change, box }) => (change && box?.shape === 'list' ? box : []));
  const repeated = lists
    .map((list) => list.rows.flatMap(({ box }) => box ?? []))
    .flatMap((items) => items.find((item, index) => items.indexOf(item) < index) ?? [])
    .find(({ names }) => names.length > 1);
  return (
    repeated && {
      topic: 'one object in several places',
      parts: [...namesFor(repeated), ', so a change to one would show in all.'],
    }
  );
}

function namesFor({ id, names }: Box): Part[] {
  const more = `${names.length - MAX_NAMES + 1} more`;
  const shown = names.length > MAX_NAMES ? [...names.slice(0, MAX_NAMES - 1), more] : names;
  return [{ code: listed(shown) }, ' are names for the same ', { value: id }];
}
