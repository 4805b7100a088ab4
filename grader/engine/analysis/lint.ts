import * as parser from '@typescript-eslint/parser';
import { Linter } from 'eslint/universal';
import { type Expectations, lintConfig } from './rules/config.js';
import { clip } from '../text.js';
import type { RuleMessages } from './compiled.js';

const linter = new Linter();

/** `fileName` is ours, such as `cards.js`. No configuration is read from disk. */
export function lint(expectations: Expectations, fileName: string, text: string): RuleMessages {
  const problems: RuleMessages = { classes: {}, strictMode: [] };
  for (const found of linter.verify(text, lintConfig(expectations, parser), fileName)) {
    // The file has compiled, so the parser can only have run out of stack.
    if (found.fatal) throw new RangeError(found.message);
    if (found.ruleId === null) continue; // says that an eslint-disable comment was ignored
    const problem = { message: clip(found.message, 300), line: found.line };
    const rule = /^classlab\/(?!strict-mode)(.+)/.exec(found.ruleId)?.[1];
    const className = /^[\w$]*/.exec(found.message)![0];
    (rule ? ((problems.classes[className] ??= {})[rule] ??= []) : problems.strictMode).push(
      problem,
    );
  }
  return problems;
}
