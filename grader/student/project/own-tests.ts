// Runs the tests that a student adds, on the engine that runs the public checks. They earn nothing.
import { TraceMap, decodedMappings } from '@jridgewell/trace-mapping';
import ts from 'typescript';
import { Analyzer } from '../../engine/analysis/analyzer.js';
import { importedModule } from '../../engine/analysis/imports.js';
import { compileSubmission } from '../../engine/analysis/submission.js';
import { messageOf } from '../../engine/errors.js';
import type { Host } from '../../engine/host.js';
import { Stopped, Thrown } from '../../engine/sandbox/failures.js';
import type { Submission } from '../../engine/submission.js';
import { stubNamedIn } from '../../engine/todo.js';
import type { Suite } from '../../engine/vitest/suite.js';
import { SOLUTION_PREFIX, type TestFile } from '../../engine/vitest/tests.js';
import { publicSuite } from '../public-suite.js';
import { withProgram } from '../replay/load.js';
import type { StudentLab } from '../review.js';

export interface OwnTestFile {
  /** From the project's folder, as in `tests/example.test.js`. */
  path: string;
  text: string;
}

export interface OwnResult {
  /** The test's title, or the file's path if none of its tests could run. */
  name: string;
  failure?: string;
}

/** The suite that was loaded before this can no longer run, so review the work first. */
export async function runOwnTests(
  host: Host,
  lab: StudentLab,
  work: Submission,
  files: OwnTestFile[],
): Promise<OwnResult[]> {
  if (files.length === 0) return [];
  const { model, settings } = lab;
  const modules = await compileSubmission(new Analyzer(host), model, work);
  const results: OwnResult[] = [];
  for (const file of files) {
    let suite: Suite;
    try {
      // The public checks come along for their page, and for how they compare the lab's objects.
      suite = await publicSuite(host, lab, [...lab.testFiles, testFileOf(file, lab)]);
    } catch (error) {
      results.push({
        name: file.path,
        failure: messageOf(error).replace(`starter/${lab.name}/`, ''),
      });
      continue;
    }
    const checks = suite.checks.filter((check) => check.file === file.path);
    if (checks.length === 0) results.push({ name: file.path, failure: 'It holds no test.' });
    for (const check of checks) {
      const failure = await withProgram(
        host,
        { model, ...settings },
        modules,
        suite,
        async (program) => {
          const result = await suite.run(check, program);
          return result.passed ? undefined : failureOf(result.error, suite);
        },
      );
      results.push({ name: check.name, failure });
    }
  }
  return results;
}

/** TypeScript is in the project already, so no bundler is needed. */
function testFileOf({ path, text }: OwnTestFile, { model }: StudentLab): TestFile {
  const modules = model.map(({ name }) => ({ module: name, path: name }));
  let redirected = text;
  for (const { fileName, pos } of ts.preProcessFile(text).importedFiles.toReversed()) {
    if (fileName === 'vitest') continue;
    const module = importedModule(fileName.replace(/^\..*\//, './'), modules);
    if (!module)
      throw new Error(`A test can import vitest and your files in src/, but not ${fileName}.`);
    const start = pos + 1;
    redirected =
      redirected.slice(0, start) +
      SOLUTION_PREFIX +
      module +
      redirected.slice(start + fileName.length);
  }
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(redirected, {
    reportDiagnostics: true,
    compilerOptions: {
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2022,
      sourceMap: true,
    },
  });
  const [error] = diagnostics!;
  if (error) {
    const line = redirected.slice(0, error.start).split('\n').length;
    throw new Error(`${path}:${line}: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`);
  }
  const lines = decodedMappings(new TraceMap(sourceMapText!));
  return {
    name: path,
    code: `const exports = {}; ${outputText.replace(/\/\/# sourceMappingURL=.*$/, '')}`,
    places: lines.map(([first]) => (first ? `${path}:${first[2]! + 1}` : '')),
    // As in Vitest, a test sees what the ones before it did.
    assignsSharedVariable: true,
  };
}

function failureOf(error: unknown, suite: Suite): string {
  if (error instanceof Stopped)
    return 'It ran too long, and was stopped. Look for a loop that never ends.';
  if (!(error instanceof Error)) return `It threw ${String(error)}.`;
  const unwritten = stubNamedIn(error.message);
  if (unwritten) return `${unwritten} is not written yet.`;
  const place = suite.placeIn(error instanceof Thrown ? error.hostStack : error.stack);
  const kind = error.name === 'AssertionError' ? '' : error.name;
  return [place, kind, error.message].filter(Boolean).join(': ');
}
