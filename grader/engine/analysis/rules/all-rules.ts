// Runs a lab's rules on one file. The grader and the ESLint plugin both get their findings here.
import type ts from 'typescript';
import type { Finding } from '../../finding.js';
import { subjectAt } from '../../model/compare.js';
import { withLabNames } from '../../model/find.js';
import type { ModuleModel } from '../../model/model.js';
import { parseSource, readModule } from '../../model/read.js';
import type { RuleName } from '../../settings.js';
import { clip } from '../../text.js';
import type { Expectations } from './expectations.js';
import { modelFindings } from './model-rules.js';
import { strictModeMistakes } from './strict-mode.js';

const MAX_STRICT_FINDINGS = 100;

/**
 * `fileName` is ours, such as `cards.js`. `code` is its text, or what `parseSource` made of that.
 * `others` are the student's other modules, which may hold a parent class.
 */
export function ruleFindings(
  expectations: Expectations,
  fileName: string,
  code: string | ts.SourceFile,
  others: ModuleModel[] = [],
): Finding[] {
  const source = typeof code === 'string' ? parseSource(fileName, code) : code;
  const expected = expectations.modules.find(
    ({ name }) => fileName.slice(0, -'.ts'.length) === name,
  )!;
  const written: ModuleModel = {
    ...withLabNames(readModule(source), [expected]),
    language: fileName.endsWith('.ts') ? 'ts' : 'js',
  };
  const findings = modelFindings(expected, written, others).filter(({ rule }) =>
    expectations.rules.includes(rule as RuleName),
  );
  if (!expectations.rules.includes('strict-mode')) return findings;
  const strict = strictModeMistakes(source, written, findings)
    .slice(0, MAX_STRICT_FINDINGS)
    .map(({ line, message }): Finding => ({
      ...{ slip: 'breaks-strict-mode', kind: 'rule', rule: 'strict-mode' },
      subject: subjectAt(line, [expected], written),
      place: { module: expected.name, line },
      details: { message: clip(message, 300) },
    }));
  return [...findings, ...strict];
}
