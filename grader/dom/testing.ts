import { Engine } from '../sandbox/engine.js';
import { Sandbox } from '../sandbox/sandbox.js';
import { defineGlobals, guestDom } from './guest-dom.js';
import { Host } from './host.js';
import { globalsOf } from './page.js';

/** Runs strict code in a new sandbox, on a page with this body. */
export async function runOnPage(
  body: string,
  code: string,
): Promise<{ result: unknown; host: Host }> {
  const engine = await Engine.start();
  engine.timeLimitMs = 120_000;
  const sandbox = new Sandbox(engine, new Set());
  const globals = globalsOf(body);
  const host = new Host(body);
  const lookUp = sandbox.evaluate(guestDom)(sandbox.expose((request) => host.answer(request)));
  sandbox.evaluate(defineGlobals)(globals, lookUp);
  const run = sandbox.evaluate<() => unknown>(`() => { 'use strict'; ${code} }`);
  return { result: run(), host };
}
