type Listener = ((...args: unknown[]) => void) | { update(...args: unknown[]): void };

export class Emitter {
  #listeners = new Map<string | symbol, Listener[]>();
  on(name: string | symbol, listener: Listener): { stop(): void } {
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]);
    const others = (): Listener[] => this.#listeners.get(name)!.filter((each) => each !== listener);
    return { stop: () => void this.#listeners.set(name, others()) };
  }
  emit(name: string | symbol, ...args: unknown[]): void {
    for (const each of this.#listeners.get(name) ?? []) {
      if (typeof each === 'function') each.apply(this, args);
      else each.update(...args);
    }
  }
}
