// "What to teach again": the class's root causes, counted once for each submission.
import type { Cause } from '../../engine/feedback/grade.js';
import { inHundredths } from '../../engine/feedback/rubric.js';
import { clip } from '../../engine/text.js';
import { addTo } from '../lists.js';
import type { Topic } from './data.js';

export type Sighting = Pick<Cause, 'subject' | 'kind' | 'cost'> & {
  example: string;
  submission: number;
};

const AFTER_SUBJECT: Record<Cause['kind'], string> = {
  missing: ' is missing',
  unwritten: ' is not written',
  syntax: ' does not load',
  behavior: '',
  rule: ' breaks a rule',
  limit: " met one of the grader's limits",
};

export function sightingOf(
  { subject, kind, cost, what, hint = '' }: Cause,
  submission: number,
): Sighting {
  const example = `${clip(what.split('\n')[0], 160)} ${hint}`.trim();
  return { subject, kind, cost, example, submission };
}

export function topicsOf(sightings: Sighting[]): Topic[] {
  const byTitle = new Map<string, Sighting[]>();
  for (const each of sightings) addTo(byTitle, each.subject + AFTER_SUBJECT[each.kind], each);
  const topics = [...byTitle].map(([title, seen]): Topic => {
    const submissions = [...new Set(seen.map(({ submission }) => submission))];
    const meanCost = inHundredths(
      seen.reduce((sum, { cost }) => sum + cost, 0) / submissions.length,
    );
    return {
      title,
      submissions,
      meanCost,
      example: commonest(seen.map(({ example }) => example)),
    };
  });
  return topics.sort(
    (a, b) => b.submissions.length - a.submissions.length || b.meanCost - a.meanCost,
  );
}

function commonest(texts: string[]): string {
  const copies = new Map<string, string[]>();
  for (const text of texts) addTo(copies, text, text);
  return [...copies.values()].sort((a, b) => b.length - a.length)[0]?.[0] ?? '';
}
