// Joins a lab's page and a student's code into one document, for the workbench and for `npm start`.
import { TraceMap, decodedMappings } from '@jridgewell/trace-mapping';
import type { REPORT_ID, Report, ServedFile } from '../../../ui/shared/report.js';
import { transpile } from '../../engine/analysis/transpile.js';
import { parseSource } from '../../engine/model/read.js';
import type { SourceFile, Submission } from '../../engine/submission.js';
import { spellOut } from '../../engine/text.js';
import { withHooks } from '../add-hooks.js';
import { headingOf } from '../review-text.js';
import type { Review } from '../review.js';
import { stopsLoading } from '../steps.js';
import { redirectImports, specifierOf } from './lab-imports.js';

const ID: typeof REPORT_ID = 'lab-report';

/** Where a page takes its report. */
export const REPORT_TAG = `<script type="application/json" id="${ID}">`;

interface ReviewedWork {
  title: string;
  submission: Submission;
  review: Review;
}

/** `page` is from `gamePage` or `emptyPage`. */
export function gameDocument(page: string, work: ReviewedWork): string {
  // With a "<", the student's text could end the element.
  const json = JSON.stringify(reportOf(work)).replace(/</g, spellOut);
  return page.replace(REPORT_TAG, (opening) => opening + json);
}

function reportOf({ title, submission: { files }, review }: ReviewedWork): Report {
  const { causes, checklist, next } = review;
  const blockers = causes.filter(stopsLoading);
  const failures = causes.filter(({ kind }) => kind === 'behavior');
  const reminders = causes.filter(
    (cause) => !blockers.includes(cause) && !failures.includes(cause),
  );
  return {
    title,
    files: files.map((file) => ({
      specifier: specifierOf(file.module),
      name: file.path,
      text: file.text,
      script: blockers.length === 0 ? scriptOf(file, files) : undefined,
    })),
    blockers: blockers.slice(0, 3),
    failures,
    reminders,
    checklist: checklist.map(({ name, module, members }) => ({
      name,
      file: files.find((file) => file.module === module)?.path ?? module,
      members,
    })),
    next: next && headingOf(next),
  };
}

function scriptOf({ module, text }: SourceFile, files: SourceFile[]): ServedFile['script'] {
  const { code, sourceMap } = transpile(parseSource(`${module}.ts`, text));
  const hooked = withHooks(code, 'module', (program, edits) =>
    redirectImports(program, edits, files),
  );
  const forDebugger = `data:application/json;charset=utf-8,${encodeURIComponent(sourceMap).replaceAll("'", '%27')}`;
  return {
    code: `${hooked}//# sourceMappingURL=${forDebugger}`,
    sourceLines: decodedMappings(new TraceMap(sourceMap)).map(([first]) => (first?.[2] ?? -1) + 1),
  };
}
