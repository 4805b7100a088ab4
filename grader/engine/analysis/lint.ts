import { parseForESLint } from '@typescript-eslint/parser';
import { Linter } from 'eslint/universal';
import type ts from 'typescript';
import { messageOf } from '../errors.js';
import { compareClass, findClass } from '../model/compare.js';
import type { ModuleModel, Span } from '../model/model.js';
import { parseSource, readModule } from '../model/read.js';
import { clip } from '../text.js';
import type { Expectations } from './rules/expectations.js';
import { lintConfig } from './rules/config.js';
import type { RuleFinding } from './rules/finding.js';
import { modelFindings } from './rules/model-rules.js';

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
  const strict = strictModeMessages({ ...expectations, modules: [expected] }, fileName, source).map(
    ({ line = 1, message }): RuleFinding => ({
      rule: 'strict-mode',
      ...ownerOf(line, expected, written),
      line,
      message: clip(message, 300),
    }),
  );
  return [...findings, ...strict];
}

export function lint(...args: Parameters<typeof ruleFindings>): {
  findings: RuleFinding[];
  classes: Record<string, Record<string, RuleFinding[]>>;
  strictMode: RuleFinding[];
} {
  const findings = ruleFindings(...args);
  const classes: Record<string, Record<string, RuleFinding[]>> = {};
  for (const each of findings) {
    if (each.rule !== 'strict-mode') ((classes[each.owner!] ??= {})[each.rule] ??= []).push(each);
  }
  return { findings, classes, strictMode: findings.filter(({ rule }) => rule === 'strict-mode') };
}

/** The other rules need only the model. This one needs ESLint's scopes. */
function strictModeMessages(
  expectations: Expectations,
  fileName: string,
  source: ts.SourceFile,
): { line?: number; message: string }[] {
  let parsed: ReturnType<typeof parseForESLint>;
  try {
    parsed = parseForESLint(source, {
      filePath: fileName,
      sourceType: 'module',
      allowInvalidAST: true,
    });
  } catch (error) {
    // Anything but a syntax error, such as running out of stack, is the caller's to handle.
    if (!(error instanceof Error && 'lineNumber' in error)) throw error;
    return [{ line: Number(error.lineNumber), message: messageOf(error) }];
  }
  const parser = { parseForESLint: () => parsed } as unknown as Linter.Parser;
  return (
    new Linter()
      .verify(source.text, lintConfig(expectations, parser, ['strict-mode']), fileName)
      // The others say that an eslint-disable comment was ignored.
      .filter(({ ruleId }) => ruleId !== null)
  );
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
