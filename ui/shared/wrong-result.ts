// For a lab's page: stops the game when it meets what the handout rules out. A page sees only
// results, and a right member gives a wrong one if another has left it bad data. So a message says
// what was seen, and the guide marks no line for it.

export class WrongResult extends Error {
  override name = 'WrongResult';

  /** `member` is the one that the page had just used, written as `Stack.push`. */
  constructor(
    readonly member: string,
    seen: string,
  ) {
    super(seen);
  }
}

/** `seen` follows the member's name, as in `gave false for an empty stack.` */
export function ensure(holds: unknown, member: string, seen: string): asserts holds {
  if (!holds) throw new WrongResult(member, `${member} ${seen}`);
}

/** `seen` is how things stood after `member` had run, as in `the stack was still empty.` */
export function ensureAfter(holds: unknown, member: string, seen: string): asserts holds {
  if (!holds) throw new WrongResult(member, `After ${member} had run, ${seen}`);
}

/** Checks that `member` gave a `value` of the kind that is `wanted`, such as `an array`. */
export function ensureGave(
  holds: unknown,
  member: string,
  value: unknown,
  wanted: string,
): asserts holds {
  ensure(holds, member, `gave ${inWords(value)}, and should give ${wanted}.`);
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'string') return `the string "${value}"`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
