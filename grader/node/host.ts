import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import vm from 'node:vm';
import type { Host } from '../engine/host.js';
import { cpuMilliseconds, withDeadline } from './deadline.js';
import { newDom } from './jsdom.js';

/** The engine's host in Node. */
export function nodeHost(): Host {
  const { resolve } = createRequire(import.meta.url);
  let wasm: WebAssembly.Module | undefined;
  return {
    withDeadline,
    cpuMilliseconds,
    newDom,
    nextTurn: () => setImmediate(),
    wasm: () =>
      (wasm ??= new WebAssembly.Module(
        fs.readFileSync(resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
      )),
    readLib(fileName) {
      const file = path.join(path.dirname(resolve('typescript')), fileName);
      return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
    },
    directRealm() {
      const context = vm.createContext({});
      return {
        isSandbox: false,
        evaluate: (source, filename) => vm.runInContext(`(${source})`, context, { filename }),
        expose: (answer) => answer,
      };
    },
  };
}
