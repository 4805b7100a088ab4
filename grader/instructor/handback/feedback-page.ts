// The page that one student gets back. It has no script.
import { counted, printable } from '../../engine/text.js';
import { FEEDBACK_MARK } from '../batch/feedback-mark.js';
import { sumOf } from '../policy/points.js';
import {
  type Handback,
  aroundSnippet,
  creditOf,
  placeInWords,
  pointsOf,
  subjectBeforeFile,
} from './handback.js';
import { type Markup, markup } from './markup.js';

export function feedbackPage(handback: Handback, css: string): string {
  const { title, contact, name, heading, score, sentences, files } = handback;
  const body = markup`<header>
<p class="eyebrow">${title}</p>
<h1>${name}</h1>
</header>
<section><h2 class="score">${heading} ${score && markup`<strong>${score}</strong>`}</h2>${sentences.map((sentence) => markup`<p>${sentence}</p>`)}</section>
${[commentsOf(handback), causesOf(handback), checksOf(handback), files.map((_, index) => listingOf(handback, index))]}
<footer class="quiet">If something here looks wrong, ask ${contact}.</footer>`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
${FEEDBACK_MARK}
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
${markup`<title>${title}: feedback for ${name}</title>`.source}
<style>${css}</style>
${body.source}
</html>
`;
}

function linkTo(place: { file?: string; line?: number }, { files }: Handback): Markup {
  const at = files.findIndex(({ path }) => path === place.file);
  const words = placeInWords(place);
  return at >= 0 && place.line
    ? markup`<a href="#line-${at}-${place.line}">${words}</a>`
    : markup`${words}`;
}

function commentsOf(handback: Handback): Markup | false {
  const comments = handback.comments.map(
    (each) => markup`<p>${each.file && markup`${linkTo(each, handback)}: `}${each.comment}</p>`,
  );
  return (
    comments.length > 0 && markup`<section><h2>From your instructors</h2>${comments}</section>`
  );
}

function causesOf(handback: Handback): Markup | false {
  const causes = handback.causes.map((cause, index) => {
    const { source, what, hint, log, cost } = cause;
    const [before, wrong, after] = aroundSnippet(cause);
    return markup`<article class="cause" id="cause-${index + 1}">
<h3><span>${index + 1}. ${subjectBeforeFile(cause)}${linkTo(cause, handback)}</span><span class="cost">${cost > 0 && `−${cost}`}</span></h3>
${source && markup`<pre>${before}${wrong && markup`<mark>${wrong}</mark>`}${after}</pre>`}<p>${what}</p>${hint && markup`<p class="quiet">${hint}</p>`}
${log?.length ? markup`<p class="quiet">Your code logged:</p><pre>${log.join('\n')}</pre>` : ''}</article>`;
  });
  const notes = handback.notes.map((note) => markup`<p class="quiet">${note}</p>`);
  const heading = causes.length > 0 ? `${counted(causes.length, 'thing')} to fix` : 'Notes';
  return (
    causes.length + notes.length > 0 &&
    markup`<section><h2>${heading}</h2>${causes}${notes}</section>`
  );
}

function checksOf({ checks }: Handback): Markup | false {
  const groups = [...new Set(checks.map(({ group }) => group))].map((group) => {
    const own = checks.filter((check) => check.group === group);
    const lines = own.map(
      ({ name, passed, feedback }) =>
        markup`<li class="${passed ? 'passed' : 'failed'}">${passed ? '✓' : '✗'} ${name}${!passed && markup`<p class="quiet">${feedback}</p>`}</li>`,
    );
    const credit = creditOf(
      sumOf(own.map(({ score }) => score)),
      sumOf(own.map(({ maxScore }) => maxScore)),
    );
    return markup`<details><summary class="${credit}">${group} <span>${pointsOf(own)}</span></summary><ul>${lines}</ul></details>`;
  });
  return groups.length > 0 && markup`<section><h2>Checks</h2>${groups}</section>`;
}

function listingOf({ files, causes, comments }: Handback, fileIndex: number): Markup {
  const { path, text } = files[fileIndex];
  const lines = printable(text)
    .trimEnd()
    .split('\n')
    .map((code, index) => {
      const isHere = (place: { file?: string; line?: number }): boolean =>
        place.file === path && place.line === index + 1;
      const fixes = causes.flatMap((cause, number) =>
        isHere(cause) ? markup`<a href="#cause-${number + 1}">See fix ${number + 1}</a>` : [],
      );
      const said = comments
        .filter(isHere)
        .map(({ comment }) => markup`<p class="said">${comment}</p>`);
      if (fixes.length + said.length === 0) return markup`<li>${code}</li>`;
      return markup`<li class="${fixes.length > 0 && 'marked'}" id="line-${fileIndex}-${index + 1}">${code || ' '}${fixes}${said}</li>`;
    });
  return markup`<section><h2>${path}</h2><ol class="listing">${lines}</ol></section>`;
}
