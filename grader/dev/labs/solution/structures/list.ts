/**
 * One link of a list.
 * @given
 */
export class ListNode<T> {
  /** The item that this link holds. */
  value: T;
  /** The next link, or null at the end. */
  next: ListNode<T> | null;

  /** Makes a link that holds `value`, in front of `next`. */
  constructor(value: T, next: ListNode<T> | null) {
    this.value = value;
    this.next = next;
  }
}

/** A singly linked list. Build it from `ListNode` objects. */
export class LinkedList<T> {
  /** @internal */
  #head: ListNode<T> | null = null;

  /** Adds `value` at the front. */
  prepend(value: T): void {
    this.#head = new ListNode(value, this.#head);
  }

  /** The item at `index`. Throws a RangeError if there is none. */
  get(index: number): T {
    return this.#nodeAt(index).value;
  }

  /** Turns the list around. */
  reverse(): void {
    let reversed: ListNode<T> | null = null;
    for (const value of this) reversed = new ListNode(value, reversed);
    this.#head = reversed;
  }

  /** Yields the items from front to back. */
  *[Symbol.iterator](): Iterator<T> {
    for (let node = this.#head; node !== null; node = node.next) yield node.value;
  }

  /** @internal */
  #nodeAt(index: number): ListNode<T> {
    let node = this.#head;
    for (let i = 0; i < index && node !== null; i++) node = node.next;
    if (index < 0 || node === null) throw new RangeError(`There is no item ${index}.`);
    return node;
  }
}
