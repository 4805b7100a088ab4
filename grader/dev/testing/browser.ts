import { type Browser, chromium } from 'playwright-core';
import { describe } from 'vitest';
import { BROWSER_ARGS, findBrowser } from '../../node/browser.js';

const executablePath = findBrowser();

/** A `describe` for tests that need Chromium. Without one it says so and skips; in CI it fails. */
export function describeInBrowser(name: string, body: () => void): void {
  if (!executablePath) {
    if (process.env.CLASSLAB_REQUIRE_BROWSER) throw new Error(`No browser found for "${name}".`);
    process.stderr.write(`SKIPPED "${name}": no Chrome or Chromium found. Set CHROME_PATH.\n`);
  }
  describe.skipIf(!executablePath)(name, body);
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath, args: BROWSER_ARGS });
}
