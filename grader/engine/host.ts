// What the engine needs of wherever it runs: Node, or a browser's Worker.
import type { Dom } from './sandbox/dom/dom.js';
import type { Realm } from './sandbox/realm.js';

export interface Host {
  /** Throws a LimitError if the work takes longer. A host that can be ended whole may not stop it. */
  withDeadline<T>(milliseconds: number, work: () => T): T;
  /** Processor time so far, or failing that the time that has passed. */
  cpuMilliseconds(): number;
  /** Resolves on the next turn of the event loop. */
  nextTurn(): Promise<void>;
  /** Its stack lets a submission recurse as deep as in Node. A browser's cannot be made that big. */
  hasBigStack?: boolean;
  /** QuickJS, compiled after `withTableExported`. */
  wasm(): WebAssembly.Module | Promise<WebAssembly.Module>;
  /** One of TypeScript's lib files, such as `lib.dom.d.ts`. */
  readLib(fileName: string): string | undefined;
  /** A new page with this body, for a lab whose classes draw. It may use an earlier one's window. */
  newDom(body: string, earlier?: Dom): Dom;
  /** Starts to watch the host's promises. The result stops, and gives each unhandled rejection. */
  watchRejections(): () => unknown[];
  /** The host's own JavaScript engine, with no protection: a cross-check on trusted code. */
  directRealm?(): Realm;
}
