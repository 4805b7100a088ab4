import {
  type CompiledModule,
  type Problem,
  placeOf,
  syntaxErrorText,
} from '../analysis/compiled.js';
import type { RuleName } from '../settings.js';
import { listed } from '../text.js';
import { type Findings, type Verdict, behaviorOf } from './findings.js';

const MAX_PROBLEMS_SHOWN = 6;

/** `subject` is a class, or for strict mode a module. */
export function judgeRule(
  rule: RuleName,
  subject: string,
  hint: string,
  findings: Findings,
): Verdict {
  const isFileRule = rule === 'strict-mode';
  const index = findings.model.findIndex(({ name, classes }) =>
    isFileRule ? name === subject : classes.some((each) => each.name === subject),
  );
  const module = findings.modules[index];
  const classNames = isFileRule ? findings.model[index].classes.map(({ name }) => name) : [subject];
  const { lint, limit } = findings.rules[module.name] ?? {};
  const failed = (...lines: string[]): Verdict => ({ passed: false, lines });

  if (!lint || (isFileRule && limit)) return failed(module.unusable ?? limit!);
  const syntaxErrors = module.syntaxErrors.filter(
    ({ className }) =>
      isFileRule ||
      (!module.classes.some(({ name }) => name === subject) && (className ?? subject) === subject),
  );
  if (syntaxErrors.length > 0) {
    return failed(
      ...syntaxErrors
        .slice(0, MAX_PROBLEMS_SHOWN)
        .map((error) => syntaxErrorText(module.path, error)),
    );
  }

  const problems = isFileRule
    ? [...module.foreignImports, ...lint.strictMode, ...typeErrorsOf(module, findings)]
    : (lint.classes[subject]?.[rule] ?? []);
  if (problems.length > 0) return failed(...listOf(problems, module.path), `Hint: ${hint}`);
  if (!classNames.some((name) => behaviorOf(findings, name).includes(true))) {
    return failed(`These points count once ${listed(classNames, 'or')} passes a behaviour check.`);
  }
  return { passed: true, lines: [] };
}

/** A mistake in another file can show as a type error in this one, and must not cost it. */
function typeErrorsOf(module: CompiledModule, findings: Findings): Problem[] {
  const areOthersSound = findings.model.every(({ name, classes }) => {
    const { lint, types } = findings.rules[name] ?? {};
    const isSound = (className: string): boolean =>
      !lint?.classes[className] && !behaviorOf(findings, className).includes(false);
    const isTyped = types?.language === 'ts' && types.asSubmitted.length === 0;
    return name === module.name || (isTyped && classes.every((each) => isSound(each.name)));
  });
  const { asSubmitted, onItsOwn } = findings.rules[module.name].types!;
  return areOthersSound ? asSubmitted : onItsOwn;
}

function listOf(problems: Problem[], path: string): string[] {
  const lines = problems
    .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
    .map(({ line, message }) => `${placeOf(path, line)}: ${message}`);
  const distinct = [...new Set(lines)];
  const shown = distinct.slice(0, MAX_PROBLEMS_SHOWN);
  return shown.length < distinct.length ? [...shown, '… and more.'] : shown;
}
