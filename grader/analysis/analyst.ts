import type { SourceFile, Submission } from '../intake/submission.js';
import type { ModuleModel } from '../lab/model.js';
import type { Expectations } from '../rules/config.js';
import { Child } from '../util/child.js';
import { LimitError } from '../util/deadline.js';
import type { CompiledModule, FileProblems, TypeErrors } from './compiled.js';
import type { AnalysisApi } from './worker.js';

export interface RuleFindings {
  /** Absent if the rules could not be run on the file. */
  lint?: FileProblems;
  types?: TypeErrors;
  /** Which tool gave up on the file, and why. */
  limit?: string;
}

/** The caller's side of worker.ts. A file that is too much for a tool is a finding, not a fault. */
export class Analyst extends Child<AnalysisApi> {
  constructor() {
    super('analysis/worker.js', 220);
  }

  /** One module for each of the lab's, empty where there is nothing to grade. */
  async compile(model: ModuleModel[], submission: Submission): Promise<CompiledModule[]> {
    const modules: CompiledModule[] = [];
    for (const { name } of model) {
      const file = submission.files.find(({ module }) => module === name);
      const result = file ? await orLimit(this.call('compile', model, file)) : undefined;
      if (typeof result === 'object') {
        modules.push(result);
        continue;
      }
      const path = file?.path ?? `${name}.ts`;
      const unusable = result ? gaveUp('compiler', path, result) : submission.unusable[name];
      const empty = await this.call('compile', model, { module: name, path, text: '' });
      modules.push({ ...empty, unusable });
    }
    return modules;
  }

  /** By module. */
  async checkRules(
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
      const lint = await orLimit(this.call('lint', expectations, `${name}.${file.language}`, text));
      if (typeof lint === 'string') {
        findings[name] = { limit: gaveUp('linter', path, lint) };
      } else if (syntaxErrors.length > 0) {
        findings[name] = { lint };
      } else {
        // A neighbour that has stopped a tool once would stop it again.
        const safe = files.filter(({ module }) => !findings[module]?.limit);
        const types = await orLimit(this.call('typeCheck', model, safe, name));
        findings[name] =
          typeof types === 'string'
            ? { lint, limit: gaveUp('type checker', path, types) }
            : { lint, types };
      }
    }
    return findings;
  }
}

function orLimit<T>(work: Promise<T>): Promise<T | string> {
  return work.catch((error: unknown) => {
    if (error instanceof LimitError) return error.message;
    throw error;
  });
}

function gaveUp(tool: string, path: string, limit: string): string {
  // Time and memory race each other, and a grade must not depend on which wins.
  const cause = limit.includes('stack') ? limit : 'ran out of time or memory';
  return `The ${tool} ${cause} on ${path}. Look for very deep nesting, or a type that refers to itself.`;
}
