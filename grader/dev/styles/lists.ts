export const EMPTY = Object.freeze({ size: 0, names: Object.freeze(['a', 'b', 'c']) });
export const sortInPlace = (list: number[]): number[] => list.sort((a, b) => a - b);

export function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, Set<T>> {
  const groups = new Map<string, Set<T>>();
  for (const item of items)
    groups.set(keyOf(item), (groups.get(keyOf(item)) ?? new Set<T>()).add(item));
  return groups;
}

export function memoize(work: (n: number) => bigint): (n: number) => bigint {
  const known = new Map<number, bigint>();
  return (n) => known.get(n) ?? known.set(n, work(n)).get(n)!;
}

export class Bag extends Map<string, number> {
  count(word: string): number {
    return this.get(word) ?? 0;
  }
}

export function tally(counts: Record<string, number>, seen: Set<string>, word: string): void {
  counts[word] = (counts[word] ?? 0) + 1;
  seen.add(word);
}
