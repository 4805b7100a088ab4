// The host's end of what needs a callback or an object from the guest. Any argument may be forged.
import type { Events } from '../guest/dom.js';
import type { PageHost } from './page-host.js';

/** Gives a wrapper for a listener, the same one each time, that tells `onError` what it throws. */
export function reportingErrors(
  onError: (error: unknown) => void,
): (given: unknown) => EventListener | null {
  const wrappers = new WeakMap<object, EventListener>();
  return (given) => {
    if (Object(given) !== given) return null;
    const listener = given as EventListener | EventListenerObject;
    function wrapper(this: unknown, event: Event): void {
      try {
        if (typeof listener === 'function') listener.call(this, event);
        else listener.handleEvent(event);
      } catch (error) {
        onError(error);
      }
    }
    if (!wrappers.has(listener)) wrappers.set(listener, wrapper);
    return wrappers.get(listener)!;
  };
}

/** `onError` is told what a listener throws, which jsdom would swallow. */
export function eventsOf(current: () => PageHost, onError: (error: unknown) => void): Events {
  const listenerFor = reportingErrors(onError);
  const paying = (type: unknown): PageHost => {
    const { budget } = current();
    budget.spend('operations');
    budget.check('attribute', typeof type === 'string' ? type.length : Infinity);
    return current();
  };

  return {
    listen(target, type, given, isAdding, capture, once, signal) {
      if (!paying(type).isA('Node', target)) throw new TypeError('Illegal invocation');
      const method = isAdding ? 'addEventListener' : 'removeEventListener';
      (target as Node)[method](type, listenerFor(given), {
        capture: !!capture,
        once: !!once,
        signal,
      });
    },
    create(name, type, init) {
      const page = paying(type);
      if (typeof name !== 'string' || !/^\w{0,20}Event$/.test(name))
        throw new TypeError('Illegal constructor');
      const Maker = page.global(name) as typeof Event;
      return new Maker(type, { ...init, view: null } as EventInit);
    },
    detailOf: (event) =>
      current().isA('CustomEvent', event) ? (event as CustomEvent).detail : null,
  };
}
