// The host's end of what needs a callback or an object from the guest. Any argument may be forged.
import type { Events } from '../guest/dom.js';
import type { PageHost } from './page-host.js';

/** `onError` is told what a listener throws, which jsdom would swallow. */
export function eventsOf(current: () => PageHost, onError: (error: unknown) => void): Events {
  const wrappers = new WeakMap<object, EventListener>();
  const wrapperOf = (listener: EventListener | EventListenerObject): EventListener =>
    function (this: unknown, event) {
      try {
        if (typeof listener === 'function') listener.call(this, event);
        else listener.handleEvent(event);
      } catch (error) {
        onError(error);
      }
    };
  const paying = (type: unknown): PageHost => {
    const { budget } = current();
    budget.spend('operations');
    budget.check('attribute', typeof type === 'string' ? type.length : Infinity);
    return current();
  };

  return {
    listen(target, type, given, isAdding, capture, once) {
      if (!paying(type).isA('Node', target)) throw new TypeError('Illegal invocation');
      if (Object(given) !== given) return;
      const listener = given as EventListener;
      if (!wrappers.has(listener)) wrappers.set(listener, wrapperOf(listener));
      const method = isAdding ? 'addEventListener' : 'removeEventListener';
      (target as Node)[method](type, wrappers.get(listener)!, { capture: !!capture, once: !!once });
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
