// Runs on both sides. A promise that crosses gets a twin, which must not listen to the original
// until something listens to the twin. Otherwise every rejection would count as handled.

type Settle = (result: unknown) => void;
/** Makes the original settle the twin. */
export type Follow = (resolve: Settle, reject: Settle) => void;

export function twinMaker(): (follow: Follow) => Promise<unknown> {
  const Original = Promise;
  // `await` calls `then` on a subclass's promise, which it does not do on a plain one.
  class Twin extends Original<unknown> {
    static override get [Symbol.species](): PromiseConstructor {
      return Original;
    }
  }
  Object.defineProperty(Twin, 'name', { value: 'Promise' });
  const { then } = Original.prototype;
  const { apply, defineProperty } = Reflect;
  return (follow) => {
    let start: (() => void) | undefined;
    const twin = new Twin((resolve, reject) => (start = () => follow(resolve, reject)));
    const value = (...handlers: unknown[]): unknown => {
      const first = start;
      start = undefined;
      first?.();
      return apply(then, twin, handlers);
    };
    defineProperty(twin, 'then', { value });
    return twin;
  };
}
