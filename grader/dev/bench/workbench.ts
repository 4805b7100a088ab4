import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { workbenchHtml } from '../../author/release/workbench.js';
import { type Lab, solutionFiles } from '../../node/lab.js';
import { WorkbenchTab, launch } from '../testing/workbench-tab.js';

const OPENINGS = 5;
const EDITS = 11;

const seconds = (values: number[]): string =>
  `${(values.toSorted((a, b) => a - b)[values.length >> 1] / 1000).toFixed(2)} s`;

/** Prints the file's size, and median times by the page's own clock, in a new Chromium each time. */
export async function benchWorkbench(lab: Lab): Promise<void> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'classlab-bench-'));
  const file = path.join(scratch, 'workbench.html');
  const [toEditor, toResults, editToResult]: number[][] = [[], [], []];
  try {
    fs.writeFileSync(file, await workbenchHtml(lab));
    for (let opening = 1; opening <= OPENINGS; opening++) {
      const browser = await launch('chromium', scratch);
      try {
        const tab = await WorkbenchTab.open(browser, file, (page) =>
          page.evaluateOnNewDocument(markMoments),
        );
        await tab.checked();
        toEditor.push(await momentOf(tab, 'editor'));
        toResults.push(await momentOf(tab, 'results'));
        if (opening === OPENINGS) editToResult.push(...(await timeEdits(tab, lab)));
      } finally {
        await browser.close();
      }
    }
    console.log(
      `${lab.name} workbench: ${(fs.statSync(file).size / 1e6).toFixed(1)} MB; ` +
        `editor after ${seconds(toEditor)}, first results after ${seconds(toResults)}; ` +
        `from a keystroke to its results ${seconds(editToResult)}`,
    );
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** On the solution, where every check runs to its end. The pause after typing is included. */
async function timeEdits(tab: WorkbenchTab, lab: Lab): Promise<number[]> {
  await tab.paste(solutionFiles(lab));
  if ((await tab.checked()) !== 'done') throw new Error('The solution did not pass.');
  const times: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await tab.press('Enter');
    await tab.checked();
    times.push((await momentOf(tab, 'results')) - (await momentOf(tab, 'key')));
  }
  return times;
}

/** Runs in the page. */
function markMoments(): void {
  addEventListener('keydown', () => performance.mark('key'), { capture: true });
  let hasEditor = false;
  new MutationObserver((changes) => {
    if (!hasEditor && document.querySelector('.cm-line')) {
      hasEditor = true;
      requestAnimationFrame(() => performance.mark('editor'));
    }
    const isVerdict = changes.some(({ attributeName }) => attributeName === 'data-checks');
    if (isVerdict && document.body.dataset.checks !== 'running') performance.mark('results');
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-checks'] });
}

function momentOf({ page }: WorkbenchTab, name: string): Promise<number> {
  return page.evaluate((mark) => performance.getEntriesByName(mark).at(-1)!.startTime, name);
}
