export function* take<T>(source: Iterable<T>, count: number): Generator<T> {
  for (const each of source) {
    yield each;
    if (--count === 0) return;
  }
}

export async function* doubled(source: AsyncIterable<number>): AsyncGenerator<number> {
  for await (const each of source) yield each * 2;
}

export class Range {
  constructor(private readonly end: number) {}
  *[Symbol.iterator](): Generator<number> {
    for (let n = 0; n < this.end; n++) yield n;
  }
}
