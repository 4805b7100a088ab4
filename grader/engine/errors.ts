/** A wrong call or a mistake in a lab's settings: one line to the user, and exit code 2. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const LIMIT_WORDS = {
  time: 'took too long',
  memory: 'ran out of memory',
  stack: 'ran out of stack',
};

/** Work on a submission went past a limit. */
export class LimitError extends Error {
  constructor(readonly limit: keyof typeof LIMIT_WORDS) {
    super(LIMIT_WORDS[limit]);
  }
}
