// Runs before the lab's own script and imports none of it, so it works when that cannot load.
import { type ConsoleLine, type Uncaught, captureConsole } from './console.js';
import { type LoadedFiles, causeOf, explainStop } from './explain.js';
import { installHooks } from './hooks.js';
import { guidePanel } from './panel.js';
import { type FrameMessage, REPORT_ID, type Report, type ServedFile } from './report.js';
import { element } from './view.js';

/** Gives each file an address, and tells the browser which import means which. */
function load(files: ServedFile[]): LoadedFiles {
  const loaded: LoadedFiles = new Map();
  const imports: Record<string, string> = {};
  for (const file of files) {
    if (!file.script) continue;
    const url = URL.createObjectURL(new Blob([file.script.code], { type: 'text/javascript' }));
    loaded.set(url, file);
    imports[file.specifier] = url;
  }
  document.head.append(element('script', { type: 'importmap' }, JSON.stringify({ imports })));
  return loaded;
}

/** A game cannot run on half of a lab, and that is no error of the student's. */
function calmly({ thrown }: Uncaught, report: Report, files: LoadedFiles): ConsoleLine | undefined {
  const level = 'info';
  if (report.blockers.length > 0)
    return { level, text: 'Your code cannot load yet. The Checks tab says why.' };
  const seen = causeOf(thrown, files);
  const isUnfinished = report.checklist.some(({ members }) => members.some(({ done }) => !done));
  if (seen.kind !== 'unwritten' && (seen.line || !isUnfinished)) return undefined;
  const why =
    seen.kind === 'unwritten' ? `${seen.subject} is not written yet` : 'the lab is not finished';
  return { level, text: `The game is not running, as ${why}. You can try what you have written.` };
}

function start(): void {
  const report: Report = JSON.parse(document.getElementById(REPORT_ID)!.textContent);
  const isInWorkbench = window.parent !== window;
  const post = (message: FrameMessage): void => window.parent.postMessage(message, '*');
  const readers = installHooks(window);
  const files = load(report.files);
  if (isInWorkbench) {
    captureConsole(window, readers, (line, uncaught) =>
      post({ type: 'console', ...((uncaught && calmly(uncaught, report, files)) ?? line) }),
    );
  }
  const panel = guidePanel(
    report,
    isInWorkbench ? (place) => post({ type: 'reveal', ...place }) : undefined,
  );

  let hasStopped = false;
  const onStop = (thrown: unknown, reportedAt?: string): void => {
    // What follows a stop is usually its consequence, so the first one stays.
    if (hasStopped && panel.isOpen()) return;
    hasStopped = true;
    const { blockers } = report;
    panel.open(blockers.length > 0 ? blockers : explainStop(thrown, report, files, reportedAt));
  };
  window.addEventListener('error', ({ error, message, filename, lineno, colno }) =>
    onStop(error ?? message, `${filename}:${lineno}:${colno}`),
  );
  window.addEventListener('unhandledrejection', ({ reason }) => onStop(reason));

  document.addEventListener('DOMContentLoaded', () => {
    if (hasStopped) return;
    const left = report.checklist.flatMap(({ members }) => members).filter(({ done }) => !done);
    // With only # members or a rule left the game may well run, so the checklist waits.
    const mayNotRun = report.failures.length > 0 || left.some(({ label }) => !label.includes('#'));
    if (report.blockers.length > 0) panel.open(report.blockers);
    else if (isInWorkbench) return;
    else if (mayNotRun) panel.open(report.failures.slice(0, 1));
    else if (report.next) panel.offer(report.reminders.slice(0, 1));
  });
}

start();
