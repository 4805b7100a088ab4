import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import type { SourceFile } from '../../engine/submission.js';
import { loadLab } from '../../node/lab.js';
import { servePage } from '../../student/play/server.js';
import { solutionText } from './workspace.js';

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};

interface GamePageOptions extends BrowserContextOptions {
  /** Changes to the solution, as the text to find and the text to put there. */
  edits?: [string, string][];
}

/**
 * A blank tab whose `/` is the lab's page. The test fails if the page complains in the console,
 * throws, or asks another host for anything.
 */
export async function gamePage(
  browser: Browser,
  labName: string,
  { edits = [], ...options }: GamePageOptions = {},
): Promise<Page> {
  const lab = loadLab(labName);
  const files = lab.modules.map((module): SourceFile => {
    const path = `${module}.ts`;
    return { module, path, language: 'ts', text: solutionText(labName, path) };
  });
  for (const [find, put] of edits) {
    const file = files.find(({ text }) => text.includes(find));
    if (!file) throw new Error(`The solution no longer has "${find}".`);
    file.text = file.text.replace(find, put);
  }
  const server = await servePage(lab, files);
  const page = await browser.newPage({ baseURL: server.url, ...options });
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  page.on('request', (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, '')
        .startsWith(server.url)
    )
      complaints.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    await server.close();
    expect(complaints).toEqual([]);
  });
  return page;
}

export function scrollsSideways(page: Page): Promise<boolean> {
  const { width } = page.viewportSize()!;
  return page.evaluate((limit) => document.documentElement.scrollWidth > limit, width);
}

/** Half of a laptop's screen, and a phone held each way. */
const SMALL_SCREENS = [
  { width: 720, height: 750 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 667, height: 320 },
];

/** All that `selector` finds must show without scrolling, on each small screen. */
export async function expectOnScreen(page: Page, selector: string): Promise<void> {
  for (const size of SMALL_SCREENS) {
    await page.setViewportSize(size);
    const edges = await page.$$eval(selector, (all) =>
      all.map((one) => one.getBoundingClientRect().toJSON() as DOMRect),
    );
    expect(edges.length).toBeGreaterThan(0);
    const outside = edges.filter(
      ({ top, left, right, bottom }) =>
        Math.min(top, left) < 0 || right > size.width || bottom > size.height,
    );
    expect(outside, JSON.stringify(size)).toEqual([]);
  }
}
