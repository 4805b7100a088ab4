import fs from 'node:fs';
import * as v from 'valibot';
import { parse } from 'yaml';
import { messageOf } from '../engine/errors.js';
import { mistakeIn } from './paths.js';

/** One of a lab's YAML files. An empty file counts as `empty`. A mistake is a UsageError. */
export function readYaml<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
  empty: unknown,
): v.InferOutput<Schema> {
  let data: unknown;
  try {
    data = parse(fs.readFileSync(file, 'utf8'));
  } catch (error) {
    throw mistakeIn(file, fs.existsSync(file) ? messageOf(error).split('\n')[0] : 'not found');
  }
  const result = v.safeParse(schema, data ?? empty);
  if (result.success) return result.output;
  // A misspelled key also makes the right one missing; the misspelling is the thing to report.
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
  throw mistakeIn(file, explain(issue));
}

function explain(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue) ?? 'the file';
  if (issue.expected === 'never') return `"${key}" is not a setting`;
  if (issue.received === 'undefined') return `"${key}" is missing`;
  return `"${key}" is wrong: ${issue.message.replace(/^Invalid \w+: E/, 'e')}`;
}
