import { inHundredths } from '../../engine/feedback/rubric.js';
import { type Instant, withOffsetOf } from '../../engine/instant.js';
import type { Settings } from '../../engine/settings.js';

const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

export interface Lateness {
  /** Both are in the offset of `late.due`, which is the one that students were told. */
  due: Instant;
  submitted: Instant;
  /** The days begun since the grace period ended: 0 when on time. */
  days: number;
  /** Of the lab's total. */
  percent: number;
}

export function latenessOf(
  { due: usualDue, graceMinutes, percentPerDay, maxPercent }: NonNullable<Settings['late']>,
  due: Instant,
  submitted: Instant,
): Lateness {
  const lateMs = submitted.epochMs - due.epochMs - graceMinutes * MINUTE_MS;
  const days = Math.max(0, Math.ceil(lateMs / DAY_MS));
  return {
    due: withOffsetOf(due, usualDue),
    submitted: withOffsetOf(submitted, usualDue ?? due),
    days,
    percent: inHundredths(Math.min(days * percentPerDay, maxPercent)),
  };
}
