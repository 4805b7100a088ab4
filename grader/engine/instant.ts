import * as v from 'valibot';

/** A moment, with the offset from UTC in which it was written. */
export interface Instant {
  epochMs: number;
  offsetMinutes: number;
}

const EXAMPLE = '2027-04-17T23:59:00-04:00';
const DATE_AND_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d?\d:\d\d)(:\d\d)?(\.\d+)?)? *(.*)$/i;
const ZONE = /^(?:Z|UTC|([+-])(0\d|1[0-4])(?::?([0-5]\d))?)$/i;

/** The instant, or what is wrong with the text. `Date.parse` would guess a zone, or the month. */
export function parseInstant(text: string): Instant | { mistake: string } {
  const [, date, time, seconds = ':00', fraction = '', zone] =
    DATE_AND_TIME.exec(text.trim()) ?? [];
  const wallClock = `${date}T${(time ?? '23:59').padStart(5, '0')}${seconds}`;
  const asUtc = new Date(`${wallClock}Z`);
  const offset = ZONE.exec(zone ?? '');
  if (!asUtc.toJSON()?.startsWith(wallClock) || (zone && !(time && offset))) {
    return { mistake: `"${text}" is not a date, time and zone in the form ${EXAMPLE}` };
  }
  if (!offset) {
    return {
      mistake: `"${text}" has no time zone. Add your offset from UTC, as in ${wallClock}-04:00`,
    };
  }
  const [, sign = '+', hours = '0', minutes = '0'] = offset;
  const offsetMinutes = Number(sign + (Number(hours) * 60 + Number(minutes)));
  const epochMs =
    asUtc.getTime() + Math.floor(Number(`0${fraction}`) * 1000) - offsetMinutes * 60_000;
  return { epochMs, offsetMinutes };
}

export const INSTANT_SCHEMA = v.pipe(
  v.string(`expected a date, time and zone in the form ${EXAMPLE}`),
  v.rawTransform(({ dataset, addIssue, NEVER }): Instant => {
    const parsed = parseInstant(dataset.value);
    if (!('mistake' in parsed)) return parsed;
    addIssue({ message: parsed.mistake });
    return NEVER;
  }),
);

/** The same moment, as a clock in the zone of `model` shows it. */
export function withOffsetOf(instant: Instant, model: Instant = instant): Instant {
  return { ...instant, offsetMinutes: model.offsetMinutes };
}

/** Such as "2027-04-17 23:59:00 -04:00". */
export function instantInWords({ epochMs, offsetMinutes }: Instant): string {
  const iso = (ms: number): string => new Date(ms).toISOString();
  const wallClock = iso(epochMs + offsetMinutes * 60_000)
    .slice(0, 19)
    .replace('T', ' ');
  const offset = iso(Math.abs(offsetMinutes) * 60_000).slice(11, 16);
  return `${wallClock} ${offsetMinutes === 0 ? 'UTC' : (offsetMinutes < 0 ? '-' : '+') + offset}`;
}
