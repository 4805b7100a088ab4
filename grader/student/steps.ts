// All that stands between a student's work and done, in the order to do it.
import ts from 'typescript';
import { importedModule } from '../engine/analysis/imports.js';
import type { Cause } from '../engine/feedback/grade.js';
import type { ModuleModel } from '../engine/model/model.js';
import type { SourceFile, Submission } from '../engine/submission.js';
import { clip, listed } from '../engine/text.js';
import type { ChecklistGroup, ChecklistRow } from './checklist.js';

/** At the start of a comment or a string. */
const TODO = /(\/\/|\/\*+|^\s*\*|['"`])\s*TODO\b/;

export function stepsOf(
  found: Cause[],
  checklist: ChecklistGroup[],
  { files }: Submission,
  model: ModuleModel[],
): Cause[] {
  const imports = files.flatMap((file) => strayImports(file, files, model));
  const causes = found.filter(
    (cause) =>
      cause.kind !== 'unwritten' &&
      !imports.some(({ file, line }) => file === cause.file && line === cause.line),
  );
  const blockers = inReadingOrder([...causes.filter(stopsLoading), ...imports], files);
  const about = (subject: string): Cause[] =>
    causes.filter((cause) => cause.subject === subject && !stopsLoading(cause));

  const byMember = checklist.flatMap(({ name, module, members }) => {
    const file = files.find((candidate) => candidate.module === module);
    const steps = members.flatMap((row) => {
      // A stub fails checks and breaks rules, and none of that is news.
      const mistakes = row.done || row.note ? about(row.subject) : [];
      return mistakes.length > 0 || row.done ? mistakes : [unwritten(row, file)];
    });
    const isWritten = members.every(({ done }) => done);
    return [...steps, ...about(name).filter(({ kind }) => isWritten || kind !== 'rule')];
  });
  const known = checklist.flatMap(({ name, members }) => [
    name,
    ...members.map(({ subject }) => subject),
  ]);
  const others = causes.filter(({ subject }) => !known.includes(subject));
  const steps = [...new Set([...blockers, ...byMember, ...others])];
  if (steps.some(({ kind }) => kind === 'unwritten')) return steps;

  const stubs = found.filter(({ kind }) => kind === 'unwritten');
  return [...steps, ...(stubs.length > 0 ? stubs : files.flatMap(leftoverTodo))];
}

export function stopsLoading({ kind }: Cause): boolean {
  return kind === 'missing' || kind === 'syntax';
}

/** An early slip, such as a field that is declared wrongly, is often the cause of later ones. */
function inReadingOrder(causes: Cause[], files: SourceFile[]): Cause[] {
  const fileIndex = ({ file }: Cause): number => files.findIndex(({ path }) => path === file);
  return causes.toSorted((a, b) => fileIndex(a) - fileIndex(b) || (a.line ?? 0) - (b.line ?? 0));
}

function unwritten({ subject, note, line }: ChecklistRow, file: SourceFile | undefined): Cause {
  const what = note ?? 'It is not written yet.';
  return causeAt(file, line, { subject, kind: 'unwritten', what });
}

function strayImports(file: SourceFile, files: SourceFile[], model: ModuleModel[]): Cause[] {
  const modules = [...files, ...model.map(({ name }) => ({ module: name, path: name }))];
  const others = model.filter(({ name }) => name !== file.module);
  const allowed = listed(others.map(({ name }) => `'./${name}.js'`));
  const hint = `Move the code that you need into this file${allowed && `, or import ${allowed}`}.`;
  return ts
    .preProcessFile(file.text, true, true)
    .importedFiles.filter(({ fileName }) => !importedModule(fileName, modules))
    .map(({ fileName, pos }) => {
      const what = `'${clip(fileName, 100)}' will not be submitted, so it cannot be imported.`;
      const line = file.text.slice(0, pos).split('\n').length;
      return causeAt(file, line, { subject: file.module, kind: 'syntax', what, hint });
    });
}

function leftoverTodo(file: SourceFile): Cause[] {
  const lines = file.text
    .split('\n')
    .flatMap((text, index) => (TODO.test(text) ? [index + 1] : []));
  if (lines.length === 0) return [];
  const what =
    lines.length > 1 ? `${lines.length} TODOs are left in this file.` : 'A TODO is left.';
  const hint = 'Do what a TODO says, and then delete it.';
  return [causeAt(file, lines[0], { subject: file.module, kind: 'rule', what, hint })];
}

function causeAt(
  file: SourceFile | undefined,
  line: number | undefined,
  words: Pick<Cause, 'subject' | 'kind' | 'what' | 'hint'>,
): Cause {
  const source = line ? file?.text.split('\n')[line - 1] : undefined;
  return {
    ...words,
    slip: words.kind,
    isLineProved: false,
    file: file?.path,
    line,
    source,
    cost: 0,
    checks: [],
    wasReplaced: false,
  };
}
