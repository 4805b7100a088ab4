// The limit on attempts. It is worked out from the times in the metadata, never from the clock.
import { instantInWords, withOffsetOf } from '../../engine/instant.js';
import type { Settings } from '../../engine/settings.js';
import { visibilityOfTotal } from '../policy/final-score.js';
import { HOUR_MS } from '../policy/late.js';
import { counted } from '../../engine/text.js';
import type { Metadata } from './metadata.js';
import { PRESENTATION, type Results } from './results.js';

type Attempt = Metadata['previous_submissions'][number];

export interface AttemptRuling {
  /** For the student. */
  notice: string;
  faults: number[];
  /** Past the limit: the result that stands in place of a new grade. */
  standing?: Results;
}

const timeOf = (attempt: Attempt): number => attempt.submission_time.epochMs;

export function ruleOnAttempt(metadata: Metadata, settings: Settings): AttemptRuling | undefined {
  const { limit, perHours } = settings.attempts ?? {};
  if (limit === undefined) return undefined;
  const now = metadata.created_at;
  const windowMs = (perHours ?? Infinity) * HOUR_MS;
  const all = metadata.previous_submissions.toSorted((a, b) => timeOf(a) - timeOf(b));
  const faults = faultsAmong(all);
  // In a regrade, later attempts may be listed too.
  const earlier = all.filter(
    (each) => timeOf(each) < now.epochMs && !faults.includes(timeOf(each)),
  );

  // Ruling on each earlier attempt again, in order, shows which of them were refused.
  const accepted: Attempt[] = [];
  const usedAt = (time: number): Attempt[] =>
    accepted.filter((each) => time - timeOf(each) < windowMs);
  for (const each of earlier) if (usedAt(timeOf(each)).length < limit) accepted.push(each);

  const used = usedAt(now.epochMs);
  const allowance =
    counted(limit, 'graded attempt') + (perHours ? ` in any ${counted(perHours, 'hour')}` : '');
  if (used.length < limit) {
    return {
      faults,
      notice: `You have ${allowance}. With this one, you have used ${used.length + 1}.`,
    };
  }
  const shown = (epochMs: number): string =>
    instantInWords(withOffsetOf({ ...now, epochMs }, settings.late?.due));
  const last = used.at(-1)!;
  const next = perHours
    ? `You can try again at ${shown(Math.ceil((timeOf(used[0]) + windowMs) / 1000) * 1000)}.`
    : `If you need another, ask ${settings.contact}.`;
  return {
    faults,
    notice:
      `This attempt was not graded, because you have used your ${allowance}. ${next}\n` +
      `The result of your attempt from ${shown(timeOf(last))} stands.`,
    standing: standingResults(last, earlier.at(-1)!, settings),
  };
}

/** Adds the notice, and the record that the next attempt's ruling reads. */
export function withRuling(results: Results, { notice, faults, standing }: AttemptRuling): Results {
  const paragraphs = standing ? [notice, results.output] : [results.output, notice];
  const attempts = { refused: Boolean(standing), faults, standing_output: results.output };
  return {
    ...results,
    output: paragraphs.join('\n\n').trim(),
    extra_data: { ...results.extra_data, attempts },
  };
}

/**
 * Gradescope keeps only the latest results, so each of ours lists the faults before it. A fault
 * loses that list, and then any earlier 0 may have been a fault too: the student gets the doubt.
 */
function faultsAmong(attempts: Attempt[]): number[] {
  const hasFailed = ({ autograder_error, score, results }: Attempt): boolean =>
    Boolean(autograder_error || results?.extra_data?.grader_failed) || typeof score !== 'number';
  const recorded = attempts.flatMap(({ results }) => results?.extra_data?.attempts?.faults ?? []);
  const isListLost = attempts.slice(-1).some(hasFailed);
  const isDoubtful = ({ score, results }: Attempt): boolean =>
    isListLost && score === 0 && !results?.tests;
  return attempts
    .filter((each) => hasFailed(each) || isDoubtful(each) || recorded.includes(timeOf(each)))
    .map(timeOf);
}

/** A refused attempt repeats the result that stood, so the `latest` attempt's results will do. */
function standingResults(lastCounted: Attempt, latest: Attempt, settings: Settings): Results {
  const { results } = latest;
  if (results?.tests && latest.score === lastCounted.score) {
    const output = results.extra_data?.attempts?.standing_output ?? results.output ?? '';
    const tests = results.tests as Results['tests'];
    return {
      ...results,
      ...PRESENTATION,
      score: latest.score!,
      output,
      tests,
      extra_data: { ...results.extra_data },
    };
  }
  const score = lastCounted.score!;
  const row = {
    name: 'Your last graded attempt',
    score,
    max_score: settings.total,
    status: score < settings.total ? 'failed' : 'passed',
    output: 'Open that attempt in your submission history to read its feedback.',
    tags: ['policy', 'attempts'],
    visibility: visibilityOfTotal(Object.values(settings.visibility)),
  } as const;
  return {
    score,
    output: '',
    ...PRESENTATION,
    extra_data: { max_score: settings.total },
    tests: [row],
  };
}
