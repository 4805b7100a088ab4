// Which student is meant? Several answers, or none, are for the instructor to settle.
import type { Student } from '../downloads/entry.js';
import { foldedWords } from '../fold.js';
import { addTo } from '../lists.js';
import type { Enrolled, StudentId } from './roster.js';

/** Finds people by id or email, in any case, and failing that without leading zeros. */
export class IdIndex<Person> {
  readonly #byLooseId = new Map<string, (StudentId & { person: Person })[]>();

  constructor(people: Person[], idsOf: (person: Person) => StudentId[]) {
    for (const person of people) {
      for (const each of idsOf(person))
        addTo(this.#byLooseId, looseId(each.id), { ...each, person });
    }
  }

  find(wanted: StudentId): Person[] {
    const exact = this.findExactly(wanted);
    return exact.length > 0 ? exact : this.#findBy(looseId, wanted);
  }

  /** Leading zeros count. */
  findExactly(wanted: StudentId): Person[] {
    return this.#findBy(exactId, wanted);
  }

  #findBy(keyOf: (id: string) => string, { id, idIssuer }: StudentId): Person[] {
    const found = (id ? (this.#byLooseId.get(looseId(id)) ?? []) : [])
      .filter((other) => !idIssuer || !other.idIssuer || other.idIssuer === idIssuer)
      .filter((other) => keyOf(other.id) === keyOf(id));
    return [...new Set(found.map(({ person }) => person))];
  }
}

export function idsOf({ id, idIssuer, email }: Student): StudentId[] {
  return [{ id, idIssuer }, ...(email ? [{ id: email, idIssuer: 'school' as const }] : [])];
}

export interface Match {
  /** Who on the roster this student could be. */
  candidates: Enrolled[];
  /** Set when there is no doubt. */
  enrolled?: Enrolled;
  isByName: boolean;
}

/**
 * Ids and emails decide. Where the download and the roster have no kind of id in common, a whole
 * name or an email's username does, if it is one student's alone on both sides.
 */
export function matchRoster(students: Student[], roster: Enrolled[]): Map<Student, Match> {
  const index = new IdIndex(roster, ({ ids }) => ids);
  const byName = new Map<string, Enrolled[]>();
  for (const each of roster)
    for (const key of nameKeys(each.name, each.ids)) addTo(byName, key, each);

  const matches = new Map(
    students.map((student): [Student, Match] => {
      const ids = idsOf(student);
      const byId = ids.flatMap((id) => index.find(id));
      // A folder's name may be the student's.
      const name = student.name || (student.idIssuer ? '' : student.id);
      const named = nameKeys(name, ids).flatMap((key) => byName.get(key) ?? []);
      const found =
        byId.length === 0
          ? named.filter((other) => !isContradicted(ids, other.ids))
          : [...byId, ...(mayBeChance(student, byId, named) ? named : [])];
      return [student, { candidates: [...new Set(found)], isByName: byId.length === 0 }];
    }),
  );
  const claimants = new Map<Enrolled, Student[]>();
  for (const [student, { candidates }] of matches)
    for (const each of candidates) addTo(claimants, each, student);
  for (const match of matches.values()) {
    const [only, ...others] = match.candidates;
    if (only && others.length === 0 && (!match.isByName || claimants.get(only)!.length === 1))
      match.enrolled = only;
  }
  return matches;
}

/** An LMS's own number may happen to be somebody else's in a plain `id` column. */
function mayBeChance({ idIssuer }: Student, byId: Enrolled[], named: Enrolled[]): boolean {
  if (!idIssuer || idIssuer === 'school') return false;
  return !byId.some(
    (each) => named.includes(each) || each.ids.some((id) => id.idIssuer === idIssuer),
  );
}

/** Two people with one name are told apart by ids of one kind that differ. */
function isContradicted(ours: StudentId[], theirs: StudentId[]): boolean {
  const kindOf = ({ id, idIssuer }: StudentId): string =>
    `${idIssuer} ${id.includes('@') ? 'email' : /^\d+$/.test(id) ? 'number' : 'username'}`;
  return ours.some((id) => id.idIssuer && theirs.some((other) => kindOf(other) === kindOf(id)));
}

/** Canvas runs a name together, family name first, so every rotation of its words is a key. */
function nameKeys(name: string, ids: StudentId[]): string[] {
  const words = foldedWords(name);
  const usernames = ids.filter(
    ({ id, idIssuer = 'school' }) => idIssuer === 'school' && !/^\d+$/.test(id),
  );
  return [
    ...words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join('')),
    ...usernames.map(({ id }) => `${exactId(id).split('@')[0]}@`),
  ];
}

function exactId(id: string): string {
  return id.trim().replace(/^[#']/, '').normalize('NFC').toLowerCase();
}

/** As a spreadsheet leaves an id that it took for a number. */
function looseId(id: string): string {
  return exactId(id).replace(/^0*(\d+?)([.,]0+)?$/, '$1');
}
