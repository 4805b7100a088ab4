// What a lab's hidden tests import if its classes draw on a page.
import { beforeEach } from 'vitest';
import { addToRealm } from '../suite/kit.js';
import { registry } from '../suite/registry.js';
import { browserGlobals } from './browser-names.js';
import { guestDom } from './guest-dom.js';
import { Host } from './host.js';
import { interfaceTypes, newDocument, sharedWindow } from './window.js';

export interface Page {
  /** This test's document, to be read with ordinary jsdom calls. */
  readonly document: Document;
}

let declared: { body: string; globals: string } | undefined;
let host: Host;

/**
 * Gives each test of the file a fresh document with this body. A lab has one page, since a
 * submission's top-level code may use it in any check.
 */
export function usePage(body: string): Page {
  // This loads jsdom, which must not happen on a check's clock.
  declared ??= { body, globals: globalsOf(body) };
  if (declared.body !== body) throw new Error('Every usePage() of a lab must give the same page.');
  const { globals } = declared;

  addToRealm('page', (realm) => {
    host = new Host(body);
    if (realm.isSandbox) realm.evaluate(guestDom)(realm.expose(answer), globals);
    else realm.evaluate(addGlobals)(jsdomGlobals(globals));
  });
  beforeEach(() => {
    if (registry.trial) return;
    host = new Host(body);
    addGlobals(jsdomGlobals(globals));
  });
  return {
    get document() {
      return host.document;
    },
  };
}

/** It holds no page of its own, as the engine keeps each exposed function for a whole submission. */
function answer(request: string): string {
  return host.answer(request);
}

function addGlobals(globals: object): void {
  Object.assign(globalThis, globals, { window: globalThis });
}

/** As in a browser, an element with an id is a global too. */
export function globalsOf(body: string): string {
  const ids = Array.from(newDocument(body).querySelectorAll('[id]'), ({ id }) => id);
  return ['document', ...ids, ...browserGlobals()].join(' ');
}

/** For trusted code, which gets jsdom's own objects. */
function jsdomGlobals(globals: string): object {
  const { document } = host;
  const window = sharedWindow();
  const entries = globals
    .split(' ')
    .map((name) => [name, interfaceTypes(name) ? window[name] : document.getElementById(name)]);
  const { addEventListener, removeEventListener } = window;
  const found = Object.fromEntries(entries.filter(([, value]) => value));
  return { ...found, document, addEventListener, removeEventListener };
}
