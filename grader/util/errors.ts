/** A wrong call or a mistake in a lab's settings: one line to the user, and exit code 2. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
