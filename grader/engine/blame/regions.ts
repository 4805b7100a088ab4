// The student's code by member and helper, and which of them use which.
import { ownerOf } from '../link/members.js';
import { labName } from './as-written.js';
import { type ParsedRegion, type Region, parseRegion } from './edits/guesses.js';
import type { Runs } from './runs.js';

export class Regions {
  readonly all: Region[];
  readonly #words = new Map<Region, Set<string>>();
  readonly #parsed = new Map<Region, ParsedRegion | undefined>();

  constructor(private readonly runs: Runs) {
    const { linker } = runs;
    this.all = linker.modules.flatMap((module) =>
      module.script.pieces.flatMap((each, piece) =>
        each.region ? { ...each, name: labName(linker, each.region), module, piece } : [],
      ),
    );
  }

  /** Whether the code of any of these members or helpers has the name of `subject` in it. */
  mention(users: string[], subject: string): boolean {
    const word = subject.endsWith('.constructor') ? ownerOf(subject) : subject.split('.').at(-1)!;
    return this.all.some(
      (region) => users.includes(region.name) && this.#wordsIn(region).has(word),
    );
  }

  /** These members, with the student's own helpers and constants that they use, however indirectly. */
  withHelpers(members: string[]): string[] {
    const helpers = this.all
      .map(({ name }) => name)
      .filter((name) => !this.runs.members.includes(name));
    const found = new Set(members);
    for (const user of found) {
      for (const helper of helpers)
        if (!found.has(helper) && this.mention([user], helper)) found.add(helper);
    }
    return [...found];
  }

  /** Nothing for one that is too large to search. */
  parsed(region: Region): ParsedRegion | undefined {
    if (!this.#parsed.has(region)) this.#parsed.set(region, parseRegion(region));
    return this.#parsed.get(region);
  }

  #wordsIn(region: Region): Set<string> {
    if (!this.#words.has(region)) this.#words.set(region, new Set(region.code.match(/#?[\w$]+/g)));
    return this.#words.get(region)!;
  }
}
