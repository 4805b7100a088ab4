import fs from 'node:fs';
import * as v from 'valibot';
import { parse } from 'yaml';
import { messageOf } from '../util/errors.js';
import { mistakeIn } from './paths.js';

export const SETTINGS_FILE = 'lab.yml';

const text = v.pipe(v.string(), v.trim(), v.nonEmpty('it is empty'));
const points = v.pipe(v.number(), v.finite(), v.minValue(0));
const visibility = v.picklist(['visible', 'hidden', 'after_due_date', 'after_published']);
const language = v.picklist(['ts', 'js']);

const schema = v.strictObject({
  title: text,
  contact: v.optional(text, 'your instructor'),
  total: v.optional(v.pipe(points, v.minValue(1)), 100),
  languages: v.optional(v.pipe(v.array(language), v.nonEmpty('it is empty')), ['ts', 'js']),
  visibility: v.nullish(v.record(v.string(), visibility), {}),
  rules: v.strictObject({
    'private-fields': v.optional(points, 0),
    'named-exports': v.optional(points, 0),
    'class-shape': v.optional(points, 0),
    'strict-mode': v.optional(points, 0),
  }),
});

export type Settings = v.InferOutput<typeof schema>;
export type Visibility = v.InferOutput<typeof visibility>;
export type Language = v.InferOutput<typeof language>;
export type RuleName = keyof Settings['rules'];

export function readSettings(file: string): Settings {
  let data: unknown;
  try {
    data = parse(fs.readFileSync(file, 'utf8'));
  } catch (error) {
    throw mistakeIn(file, fs.existsSync(file) ? messageOf(error).split('\n')[0] : 'not found');
  }
  const result = v.safeParse(schema, data ?? {});
  if (result.success) return result.output;
  // A misspelt key also makes the right one missing; the misspelling is the thing to report.
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
  throw mistakeIn(file, explain(issue));
}

function explain(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue) ?? 'the file';
  if (issue.expected === 'never') return `"${key}" is not a setting`;
  if (issue.received === 'undefined') return `"${key}" is missing`;
  return `"${key}" is wrong: ${issue.message.replace(/^Invalid \w+: E/, 'e')}`;
}
