// Runs a lab's rules on one file. The grader and the ESLint plugin both get their findings here.
import type ts from 'typescript';
import { compareClass, findClass } from '../../model/compare.js';
import type { ModuleModel, Span } from '../../model/model.js';
import { parseSource, readModule } from '../../model/read.js';
import { clip } from '../../text.js';
import type { Expectations } from './expectations.js';
import type { RuleFinding } from './finding.js';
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
): RuleFinding[] {
  const source = typeof code === 'string' ? parseSource(fileName, code) : code;
  const expected = expectations.modules.find(
    ({ name }) => fileName.slice(0, -'.ts'.length) === name,
  )!;
  const written: ModuleModel = {
    ...readModule(source),
    language: fileName.endsWith('.ts') ? 'ts' : 'js',
  };
  const findings = modelFindings(expected, written, others).filter(({ rule }) =>
    expectations.rules.includes(rule),
  );
  if (!expectations.rules.includes('strict-mode')) return findings;
  const strict = strictModeMistakes(source, written, findings)
    .slice(0, MAX_STRICT_FINDINGS)
    .map(({ line, message }): RuleFinding => ({
      rule: 'strict-mode',
      ...ownerOf(line, expected, written),
      line,
      message: clip(message, 300),
    }));
  return [...findings, ...strict];
}

function ownerOf(
  line: number,
  expected: ModuleModel,
  written: ModuleModel,
): Pick<RuleFinding, 'owner' | 'member'> {
  const holds = ({ span }: { span: Span }): boolean => span.line <= line && line <= span.endLine;
  const owner = written.classes.find(holds);
  if (!owner) return { owner: written.functions.find(holds)?.name };
  const member = owner.members.find(holds);
  const model = expected.classes.find(({ name }) => name === owner.name);
  const pairing =
    model &&
    compareClass(model, findClass([written], owner.name)!).members.find(
      ({ partner }) => partner && partner.span === member?.span,
    );
  return { owner: owner.name, member: (pairing?.expected ?? member)?.name };
}
