export class Queue<T> {
  #items: T[] = [];
  get size(): number {
    return this.#items.length;
  }
  enqueue(item: T): void {
    this.#items.push(item);
  }
  dequeue(): T | undefined {
    return this.#items.shift();
  }
}
