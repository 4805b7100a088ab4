// The page that one student gets back. It has no script, and nothing that `visibility` hides.
import type { Cause, Grade, GradedCheck } from '../../engine/feedback/grade.js';
import { inHundredths } from '../../engine/feedback/rubric.js';
import { instantInWords } from '../../engine/instant.js';
import type { Settings } from '../../engine/settings.js';
import type { SourceFile } from '../../engine/submission.js';
import { counted, printable } from '../../engine/text.js';
import { FEEDBACK_MARK } from '../batch/our-files.js';
import type { Seat } from '../batch/seats.js';
import type { Stored } from '../batch/store.js';
import { adjustmentInWords, finalScore, lateInWords } from '../policy/final-score.js';
import { readAssets } from './assets.js';
import { type Markup, markup } from './markup.js';

export function feedbackPage(seat: Seat, stored: Stored | undefined, settings: Settings): string {
  const { student, enrolled, adjustment } = seat;
  const name = enrolled?.name || student.name || student.id;
  const body = markup`<header>
<p class="eyebrow">${settings.title}</p>
<h1>${name}</h1>
</header>
<section>${scoreOf(seat, stored?.grade, settings)}</section>
${adjustment?.comment && markup`<section><h2>From your instructor</h2><p>${adjustment.comment}</p></section>`}
${stored && [causesOf(stored), checksOf(stored.grade), stored.files.map((file, index) => listingOf(file, index, stored.grade.visibleCauses))]}
<footer class="quiet">If something here looks wrong, ask ${settings.contact}.</footer>`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
${FEEDBACK_MARK}
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
${markup`<title>${settings.title}: feedback for ${name}</title>`.source}
<style>${readAssets('shared.css', 'feedback.css')}</style>
${body.source}
</html>
`;
}

function scoreOf(seat: Seat, grade: Grade | undefined, { total }: Settings): Markup {
  const { lateness, adjustment, entry } = seat;
  const { score, automatic } = finalScore(grade, seat);
  const visible = grade?.checks.filter(isVisible) ?? [];
  const hasHidden = visible.length < (grade?.checks.length ?? 0);
  // A score that the instructor set tells nothing of the hidden checks. Any other total would.
  const isShown = score !== undefined && (!hasHidden || adjustment?.score !== undefined);
  const changes = [
    grade && lateInWords(lateness, total),
    score !== undefined && adjustmentInWords(adjustment),
  ];
  const lines = [
    !entry && 'We have no submission from you.',
    entry && !grade && 'The grader failed on your submission, so it has no automatic score yet.',
    hasHidden &&
      `The checks that you can see earned ${pointsOf(visible)}. The others are hidden for now.`,
    !hasHidden && grade && changes.some(Boolean) && `Your code earned ${automatic} / ${total}.`,
    adjustment?.due && `You had an extension until ${instantInWords(adjustment.due)}.`,
    ...changes,
  ];
  const heading = isShown
    ? markup`<h2 class="score">Final score <strong>${score} / ${total}</strong></h2>`
    : markup`<h2>${grade ? 'Your final score is not released yet' : 'No score'}</h2>`;
  return markup`${heading}${lines.map((line) => line && markup`<p>${line}</p>`)}`;
}

function causesOf({ grade: { visibleCauses, notes }, files }: Stored): Markup {
  const causes = visibleCauses.map(
    ({ subject, file, line, source, what, hint, log, cost }, index) => {
      const at = files.findIndex((each) => each.path === file);
      const place =
        file &&
        (at >= 0 && line ? markup`<a href="#line-${at}-${line}">${file}:${line}</a>` : file);
      return markup`<article class="cause" id="cause-${index + 1}">
<h3><span>${index + 1}. ${subject} ${place}</span><span class="cost">${cost > 0 && `−${cost}`}</span></h3>
${source && markup`<pre>${source.trim()}</pre>`}<p>${what}</p>${hint && markup`<p class="quiet">${hint}</p>`}
${log?.length ? markup`<p class="quiet">Your code logged:</p><pre>${log.join('\n')}</pre>` : ''}</article>`;
    },
  );
  const heading = causes.length > 0 ? `${counted(causes.length, 'thing')} to fix` : 'Notes';
  return markup`<section><h2>${heading}</h2>${causes}${notes.map((note) => markup`<p class="quiet">${note}</p>`)}</section>`;
}

function checksOf({ checks }: Grade): Markup | false {
  const visible = checks.filter(isVisible);
  const groups = [...new Set(visible.map(({ group }) => group))].map((group) => {
    const own = visible.filter((check) => check.group === group);
    const lines = own.map(
      ({ name, passed, feedback }) =>
        markup`<li class="${passed ? 'passed' : 'failed'}">${passed ? '✓' : '✗'} ${name}${!passed && markup`<p class="quiet">${feedback}</p>`}</li>`,
    );
    return markup`<details><summary>${group} <span>${pointsOf(own)}</span></summary><ul>${lines}</ul></details>`;
  });
  return groups.length > 0 && markup`<section><h2>Checks</h2>${groups}</section>`;
}

function listingOf({ path: name, text }: SourceFile, fileIndex: number, causes: Cause[]): Markup {
  const lines = printable(text)
    .trimEnd()
    .split('\n')
    .map((code, index) => {
      const marks = causes.flatMap(({ file, line, subject }, number) =>
        file === name && line === index + 1
          ? markup`<a href="#cause-${number + 1}">${number + 1}. ${subject}</a>`
          : [],
      );
      if (marks.length === 0) return markup`<li>${code}</li>`;
      return markup`<li class="marked" id="line-${fileIndex}-${index + 1}">${code}${marks}</li>`;
    });
  return markup`<section><h2>${name}</h2><ol class="listing">${lines}</ol></section>`;
}

function isVisible({ visibility }: GradedCheck): boolean {
  return visibility === 'visible';
}

function pointsOf(checks: GradedCheck[]): string {
  const sum = (key: 'score' | 'maxScore'): number =>
    inHundredths(checks.reduce((total, check) => total + check[key], 0));
  return `${sum('score')} / ${sum('maxScore')}`;
}
