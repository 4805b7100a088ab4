const CAPACITY = 3; /* @value capacity */

/** A jar that holds up to {@value capacity} marbles. */
export class Jar {
  /** How many marbles are in it. */
  #count = 0;

  /** How many marbles are in it. */
  get count(): number {
    return this.#count;
  }

  /** Adds a marble, unless the jar is full. */
  add(): void {
    if (this.#count < CAPACITY) this.#count++;
  }
}
