// Takes a whole submission through analysis. A file that is too much for a tool is a finding.
import { LimitError } from '../errors.js';
import type { ModuleModel } from '../model/model.js';
import type { SourceFile, Submission } from '../submission.js';
import type { Analyzer } from './analyzer.js';
import type { CompiledModule, RuleMessages, TypeErrors } from './compiled.js';
import type { Expectations } from './rules/config.js';

/** An Analyzer, here or in another process. */
export type Analysis = {
  [Step in keyof Analyzer]: (
    ...args: Parameters<Analyzer[Step]>
  ) => Awaited<ReturnType<Analyzer[Step]>> | Promise<Awaited<ReturnType<Analyzer[Step]>>>;
};

export interface RuleFindings {
  /** Absent if the rules could not be run on the file. */
  lint?: RuleMessages;
  types?: TypeErrors;
  /** Which tool gave up on the file, and why. */
  limit?: string;
}

/** One module for each of the lab's, empty where there is nothing to grade. */
export async function compileSubmission(
  analysis: Analysis,
  model: ModuleModel[],
  submission: Submission,
): Promise<CompiledModule[]> {
  const modules: CompiledModule[] = [];
  for (const { name } of model) {
    const file = submission.files.find(({ module }) => module === name);
    const result = file ? await orLimit(() => analysis.compile(model, file)) : undefined;
    if (typeof result === 'object') {
      modules.push(result);
      continue;
    }
    const path = file?.path ?? `${name}.ts`;
    const unusable = result ? gaveUp('compiler', path, result) : submission.unusable[name]?.text;
    const empty = await analysis.compile(model, { module: name, path, text: '' });
    modules.push({ ...empty, unusable });
  }
  return modules;
}

/** By module. */
export async function checkRules(
  analysis: Analysis,
  model: ModuleModel[],
  expectations: Expectations,
  submission: Submission,
  modules: CompiledModule[],
): Promise<Record<string, RuleFindings>> {
  const moduleOf = (file: SourceFile): CompiledModule =>
    modules.find(({ name }) => name === file.module)!;
  const files = submission.files.filter((file) => !moduleOf(file).unusable);
  const findings: Record<string, RuleFindings> = {};
  for (const file of files) {
    const { name, path, text, syntaxErrors } = moduleOf(file);
    const lint = await orLimit(() => analysis.lint(expectations, `${name}.${file.language}`, text));
    if (typeof lint === 'string') {
      findings[name] = { limit: gaveUp('linter', path, lint) };
    } else if (syntaxErrors.length > 0) {
      findings[name] = { lint };
    } else {
      // A neighbour that has stopped a tool once would stop it again.
      const safe = files.filter(({ module }) => !findings[module]?.limit);
      const types = await orLimit(() => analysis.typeCheck(model, safe, name));
      findings[name] =
        typeof types === 'string'
          ? { lint, limit: gaveUp('type checker', path, types) }
          : { lint, types };
    }
  }
  return findings;
}

async function orLimit<T>(work: () => T | Promise<T>): Promise<T | LimitError['limit']> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof LimitError) return error.limit;
    throw error;
  }
}

function gaveUp(tool: string, path: string, limit: string): string {
  // Time and memory race each other, and a grade must not depend on which wins.
  const cause = limit === 'stack' ? 'ran out of stack' : 'ran out of time or memory';
  return `The ${tool} ${cause} on ${path}. Look for very deep nesting, or a type that refers to itself.`;
}
