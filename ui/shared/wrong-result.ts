// For a lab's page: stops the game when a student's member gives what the handout rules out.

/** The guide shows the line of `member`, which is written as `Stack.push`. */
export class WrongResult extends Error {
  override name = 'WrongResult';

  constructor(
    readonly member: string,
    complaint: string,
  ) {
    super(`${member} ${complaint}`);
  }
}

/** `complaint` follows the member's name, as in `should return true.` */
export function ensure(holds: unknown, member: string, complaint: string): asserts holds {
  if (!holds) throw new WrongResult(member, complaint);
}

/** Checks that `member` gave a `value` of the kind that is `wanted`, such as `an array`. */
export function ensureGave(
  holds: unknown,
  member: string,
  value: unknown,
  wanted: string,
): asserts holds {
  if (!holds) throw new WrongResult(member, `gave ${inWords(value)}, and should give ${wanted}.`);
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'string') return `the string "${value}"`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
