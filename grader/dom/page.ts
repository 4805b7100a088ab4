// What a lab's hidden tests import if its classes draw on a page.
import { beforeEach } from 'vitest';
import { addToRealm } from '../suite/kit.js';
import { registry } from '../engine/run/registry.js';
import { browserGlobals } from '../engine/sandbox/dom/browser-names.js';
import { defineGlobals, guestDom } from '../engine/sandbox/guest/dom.js';
import { Host, graderLacks } from '../engine/sandbox/dom/page-host.js';

export interface Page {
  /** This test's document, to be read with ordinary jsdom calls. */
  readonly document: Document;
}

let declared: { body: string; globals: string } | undefined;
let host: Host;

// Neither holds a page of its own, as the engine keeps what is exposed for a whole submission.
const answer = (request: string): string => host.answer(request);
const jsdomGlobal = (name: string): unknown => host.global(name);

/**
 * Gives each test of the file a fresh document with this body. A lab has one page, since a
 * submission's top-level code may use it in any check.
 */
export function usePage(body: string): Page {
  declared ??= { body, globals: globalsOf(body) };
  if (declared.body !== body) throw new Error('Every usePage() of a lab must give the same page.');
  const { globals } = declared;

  addToRealm('page', (realm) => {
    host = new Host(body);
    const lookUp = realm.isSandbox ? realm.evaluate(guestDom)(realm.expose(answer)) : jsdomGlobal;
    realm.evaluate(defineGlobals)(globals, lookUp);
  });
  beforeEach(() => {
    if (registry.running) return;
    host = new Host(body);
    defineGlobals(globals, jsdomGlobal);
  });
  return {
    get document() {
      // Nothing is laid out, so a rule that would apply in a browser has no effect here.
      if (host.document.getElementsByTagName('style').length > 0) graderLacks('style sheets');
      return host.document;
    },
  };
}

/** With spaces between them. As in a browser, an element with an id is a global too. */
export function globalsOf(body: string): string {
  // This also loads jsdom, and its CSS and selector parsers, before any check's clock runs.
  const { document } = registry.host!.newDom(`${body}<p style="margin: 0 1px; color: red">`);
  const ids = Array.from(document.querySelectorAll('[id]'), ({ id }) => id);
  return ['document', ...ids, ...browserGlobals()].join(' ');
}
