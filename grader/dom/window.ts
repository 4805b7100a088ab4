// jsdom, loaded on first use: importing it takes most of a second.
import { createRequire } from 'node:module';
import type { DOMWindow } from 'jsdom';
import { isAllowedType, typesFrom } from './allowed.js';

let window: DOMWindow | undefined;

/** One window serves every page, as a window costs fifty times what a document does. */
export function sharedWindow(): DOMWindow {
  if (window) return window;
  const { JSDOM, VirtualConsole } = createRequire(import.meta.url)(
    'jsdom',
  ) as typeof import('jsdom');
  window = new JSDOM('', { virtualConsole: new VirtualConsole() }).window;
  // No event ever fires, and the selector engine's listeners would keep each document alive.
  window.addEventListener = () => {};
  // jsdom lacks innerText. With nothing laid out, it differs from textContent only in line breaks.
  Object.defineProperty(window.HTMLElement.prototype, 'innerText', {
    get(this: HTMLElement) {
      return this.textContent;
    },
    set(this: HTMLElement, text: unknown) {
      this.replaceChildren();
      for (const [index, line] of `${text === null ? '' : text}`.split(/\r\n?|\n/).entries()) {
        if (index > 0) this.append(this.ownerDocument.createElement('br'));
        if (line) this.append(line);
      }
    },
  });
  return window;
}

/** If the name is that of an interface that a submission may use: it, and those it inherits from. */
export function interfaceTypes(name: string): string[] | undefined {
  const found = Object.getOwnPropertyDescriptor(sharedWindow(), name)?.value;
  const types = typesFrom(found?.prototype ?? null);
  return types[0] === name && isAllowedType(types) ? types : undefined;
}

/** A parsed document is not the window's own, so it runs no script and opens no frame. */
export function newDocument(body: string): Document {
  const parser = new (sharedWindow().DOMParser)();
  return parser.parseFromString(`<!doctype html><body>${body}`, 'text/html');
}
