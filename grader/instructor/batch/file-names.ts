import { createHash } from 'node:crypto';
import type { Entry, Student } from '../downloads/entry.js';

const UNSAFE = /[^\p{L}\p{M}\p{N}@+_.-]|^[.+@-]|^$/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const MAX_CHARACTERS = 50;

/**
 * A file name for each student's results: the id, when that is safe on every system and is nobody
 * else's. Otherwise it gains a hash of who it is, which stays the same as others come and go.
 */
export function resultFileNames(entries: Entry[]): Map<Student, string> {
  const all = entries.flatMap(({ source, students }) =>
    students.map((student, seat) => ({ student, origin: [source, seat], stem: safe(student.id) })),
  );
  const uses = new Map<string, number>();
  for (const { stem } of all) uses.set(folded(stem), (uses.get(folded(stem)) ?? 0) + 1);
  const taken = new Set(uses.keys());
  return new Map(
    all.map(({ student, origin, stem }) => {
      if (stem === student.id && uses.get(folded(stem)) === 1) return [student, `${stem}.json`];
      const hash = createHash('sha256').update(JSON.stringify(origin)).digest('hex');
      let unique = `${stem}-${hash.slice(0, 8)}`;
      while (taken.has(folded(unique))) unique += '_';
      taken.add(folded(unique));
      return [student, `${unique}.json`];
    }),
  );
}

function safe(id: string): string {
  const stem = [...id.replace(UNSAFE, '_')].slice(0, MAX_CHARACTERS).join('');
  return WINDOWS_DEVICE.test(stem) ? `_${stem}` : stem;
}

/** Names that Windows or macOS take for one file fold to one string. */
function folded(name: string): string {
  return name.toUpperCase().toLowerCase().normalize('NFC');
}
