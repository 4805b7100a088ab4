// Questions about a recording: what things held at a step, who changed them, and where to go next.
import type { FileLine, Recording, Slot, Step, Thing } from './recording.js';

/** A slot that is new, different or gone. */
export interface Change {
  id: number;
  key: string;
  before?: Slot;
  after?: Slot;
}

/** By key. An inner variable that hides an outer one has the same name, and a longer key. */
export function keyed({ slots }: Thing): Map<string, Slot> {
  const byKey = new Map<string, Slot>();
  for (const slot of slots) {
    let key = slot.isResult ? `${slot.name} returned` : slot.name;
    while (byKey.has(key)) key += ' ';
    byKey.set(key, slot);
  }
  return byKey;
}

export class Timeline {
  readonly steps: Step[];
  /** By a Thing's number: the steps at which it was new or different. */
  readonly #versions = new Map<number, number[]>();
  readonly #numbers = new Map<number, number>();
  readonly moduleIds: number[] = [];

  constructor(readonly recording: Recording) {
    this.steps = recording.steps;
    for (const [at, { things }] of this.steps.entries()) {
      for (const id of Object.keys(things).map(Number)) {
        if (!this.#versions.has(id)) {
          this.#versions.set(id, []);
          const { shape } = things[id];
          if (shape === 'module') this.moduleIds.push(id);
          else if (shape !== 'call') this.#numbers.set(id, this.#numbers.size + 1);
        }
        this.#versions.get(id)!.push(at);
      }
    }
  }

  get last(): number {
    return this.steps.length - 1;
  }

  /** Objects are counted apart from calls, in the order in which they were first seen. */
  numberOf(id: number): number {
    return this.#numbers.get(id) ?? 0;
  }

  /** Nothing if it has not been seen by then. */
  thingAt(id: number, at: number): Thing | undefined {
    const version = this.#versions.get(id)?.findLast((each) => each <= at);
    return version === undefined ? undefined : this.steps[version].things[id];
  }

  /** The line of the innermost call. */
  placeAt(at: number): FileLine | undefined {
    return this.recording.places[this.steps[at].calls[0]?.place];
  }

  /** The innermost call's member, such as `Stack.push`. */
  memberAt(at: number): string | undefined {
    return this.thingAt(this.steps[at].calls[0]?.id, at)?.label;
  }

  isFirstOfCall(at: number): boolean {
    return this.#versions.get(this.steps[at].calls[0]?.id)?.[0] === at;
  }

  /** What differs from the step before. A Thing that is seen for the first time has not changed. */
  changesAt(at: number): Change[] {
    return Object.entries(this.steps[at].things).flatMap(([number, thing]) => {
      const id = Number(number);
      const earlier = this.thingAt(id, at - 1);
      if (!earlier) return [];
      const [before, after] = [keyed(earlier), keyed(thing)];
      // A variable whose block has ended is no news.
      const keys = [...after.keys(), ...(thing.shape === 'call' ? [] : before.keys())];
      return [...new Set(keys)]
        .map((key) => ({ id, key, before: before.get(key), after: after.get(key) }))
        .filter(
          (change) => !change.after?.isResult && change.before?.value !== change.after?.value,
        );
    });
  }

  /**
   * The step whose line ran just before this step, and so made its changes. Nothing if that was the
   * check's own code, or is among the steps that were left out.
   */
  authorOf(at: number): number | undefined {
    const before = this.steps[at - 1];
    if (!before || this.steps[at].leftOut) return undefined;
    if (before.kind === 'line' || before.kind === 'close') return at - 1;
    // A call has just ended, and the rest of the line that made it has run since.
    const caller = before.calls[1]?.id;
    const found = this.#find(
      at - 1,
      -1,
      ({ calls, leftOut }) => calls[0]?.id === caller || !!leftOut,
    );
    return caller && this.steps[found ?? at].calls[0]?.id === caller ? found : undefined;
  }

  /** The step that first shows the value which this slot has at `at`. */
  lastChange(id: number, key: string, at: number): number {
    const valueAt = (step: number): unknown => keyed(this.steps[step].things[id]).get(key)?.value;
    const versions = this.#versions.get(id)!.filter((each) => each <= at);
    const value = valueAt(versions.at(-1)!);
    return versions[versions.findLastIndex((each) => valueAt(each) !== value) + 1];
  }

  /** The next or the previous step that is not inside a call which this one's line makes. */
  over(at: number, direction: 1 | -1): number {
    const { depth, calls } = this.steps[at];
    const isOutside = (step: Step): boolean =>
      step.calls[0]?.id === calls[0]?.id || step.depth < Math.max(depth, 2);
    return this.#find(at, direction, isOutside) ?? at;
  }

  /** The last step of the innermost call, or from there the step after it. */
  out(at: number): number {
    const { depth, calls } = this.steps[at];
    const last = this.steps.findLastIndex(
      (step) => step.kind !== 'end' && step.calls[0]?.id === calls[0]?.id,
    );
    if (last > at) return last;
    return this.#find(at, 1, (step) => step.depth < Math.max(depth, 2)) ?? at;
  }

  /** The first step of the innermost call. */
  startOfCall(at: number): number {
    return this.#versions.get(this.steps[at].calls[0]?.id)?.[0] ?? at;
  }

  #find(from: number, direction: 1 | -1, isWanted: (step: Step) => boolean): number | undefined {
    for (let at = from + direction; this.steps[at]; at += direction) {
      if (isWanted(this.steps[at])) return at;
    }
    return undefined;
  }
}
