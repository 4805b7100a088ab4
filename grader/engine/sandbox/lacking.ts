// Tells a limit of the grader's from a student's typo.
import type { Host } from '../host.js';

/** The browser's global that this error says is missing, as our own list spells it. */
export function lackingIn(
  host: Host,
  { name, message }: { name: string; message: string },
): string | undefined {
  const missing = name === 'ReferenceError' && /^'?(\w+)'? is not defined$/.exec(message)?.[1];
  if (!missing) return undefined;
  const isDeclared = host.readLib('lib.dom.d.ts')?.includes(`\ndeclare var ${missing}:`);
  return missing === 'Intl' || missing === 'document' || (/^[A-Z]/.test(missing) && isDeclared)
    ? missing
    : undefined;
}
