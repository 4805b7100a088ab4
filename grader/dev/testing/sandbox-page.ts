import { registry } from '../../engine/run/registry.js';
import { nodeHost } from '../../node/host.js';
import { Sandbox } from '../../engine/sandbox/sandbox.js';
import { defineGlobals, guestDom } from '../../engine/sandbox/guest/dom.js';
import { Host } from '../../engine/sandbox/dom/page-host.js';
import { globalsOf } from '../../dom/page.js';

registry.host = nodeHost();

/** Runs strict code in a new sandbox, on a page with this body. */
export async function runOnPage(
  body: string,
  code: string,
): Promise<{ result: unknown; host: Host }> {
  const sandbox = await Sandbox.start(registry.host!, [], { steps: 2_000_000, seconds: 120 });
  sandbox.timeLimitMs = 120_000;
  const globals = globalsOf(body);
  const host = new Host(body);
  const lookUp = sandbox.evaluate(guestDom)(sandbox.expose((request) => host.answer(request)));
  sandbox.evaluate(defineGlobals)(globals, lookUp);
  const run = sandbox.evaluate<() => unknown>(`() => { 'use strict'; ${code} }`);
  return { result: run(), host };
}
