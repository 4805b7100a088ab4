import type { Item } from '../../node/intake/item.js';

export interface Student {
  id: string;
  name: string;
  email: string;
  /** The id that Canvas knows the student by. */
  canvasId?: string;
}

/** One submission of a class. */
export interface Entry {
  /** Where it is in the download. */
  source: string;
  /** Several for a group. */
  students: Student[];
  items: Item[];
  isLate?: boolean;
  submittedAt?: string;
  /** What a person should know that the files themselves do not show. */
  notes: string[];
}

/** A submission of which nothing is known but the name of its folder or file. */
export function plainEntry(item: Item, notes: string[] = []): Entry {
  const id = item.name.replace(/(?<=.)\.zip$/i, '');
  return { source: item.name, students: [{ id, name: '', email: '' }], items: [item], notes };
}
