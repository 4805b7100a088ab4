// When a name that a student wrote stands for one in the diagram.
import { distance } from 'fastest-levenshtein';

interface Named {
  name: string;
}

/** The candidate that is most likely a misspelling of `name`, if any is close. */
export function nearMiss<T extends Named>(name: string, candidates: T[]): T | undefined {
  const letters = (text: string): string => [...text].sort().join('');
  const gap = (other: T): number => {
    const edits = distance(name.toLowerCase(), other.name.toLowerCase());
    // Two letters in each other's places, as in `Lsit`, are one slip of the fingers.
    return edits === 2 && letters(name) === letters(other.name) ? 1 : edits;
  };
  const limit = name.length > 4 ? 2 : 1;
  return candidates
    .filter((other) => Math.abs(other.name.length - name.length) <= limit && gap(other) <= limit)
    .sort((a, b) => gap(a) - gap(b))[0];
}

/** The members that the diagram does not have: helpers, or misspellings. */
export function extras<T extends Named>(members: T[], expected: { members: Named[] }): T[] {
  return members.filter(({ name }) => !expected.members.some((member) => member.name === name));
}

/** `#size`, `_size` and `size_` are all `size`. */
export function bareName({ name }: Named): string {
  return name.replace(/^[#_]+|_$/g, '');
}
