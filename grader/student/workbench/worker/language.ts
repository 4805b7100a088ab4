// What the editor asks about the code: TypeScript's language service, and the grader's rules.
import ts from 'typescript';
import { STUDENT_COMPILER_OPTIONS } from '../../../engine/analysis/compiler-options.js';
import { importedModule } from '../../../engine/analysis/imports.js';
import { ruleFindings } from '../../../engine/analysis/rules/all-rules.js';
import type { Expectations } from '../../../engine/analysis/rules/expectations.js';
import { recover } from '../../../engine/analysis/syntax/recover.js';
import { wordsOf } from '../../../engine/finding.js';
import type { Host } from '../../../engine/host.js';
import { parseSource, readModule } from '../../../engine/model/read.js';
import type { SourceFile } from '../../../engine/submission.js';
import type { Cursor, Description, MarginNote, Suggestions } from '../protocol.js';

const { options } = ts.convertCompilerOptionsFromJson(STUDENT_COMPILER_OPTIONS, '/');
const LIBS = '/libs/';
const MAX_NOTES = 100;

export class LanguageTools {
  #files: SourceFile[] = [];
  readonly #service: ts.LanguageService;

  constructor(
    host: Pick<Host, 'readLib'>,
    private readonly expectations: Expectations,
  ) {
    const sourceAt = (name: string): string | undefined =>
      this.#files.find(({ path }) => `/${path}` === name)?.text;
    const readFile = (name: string): string | undefined =>
      name.startsWith(LIBS) ? host.readLib(name.slice(LIBS.length)) : sourceAt(name);
    this.#service = ts.createLanguageService({
      getCompilationSettings: () => options,
      getScriptFileNames: () => this.#files.map(({ path }) => `/${path}`),
      getScriptVersion: (name) => sourceAt(name) ?? '',
      getScriptSnapshot(name) {
        const text = readFile(name);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
      resolveModuleNameLiterals: (specifiers) =>
        specifiers.map(({ text }) => {
          const module = importedModule(text, this.#files);
          const file = this.#files.find((each) => each.module === module);
          return {
            resolvedModule: file && {
              resolvedFileName: `/${file.path}`,
              extension: `.${file.language}`,
            },
          };
        }),
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => `${LIBS}lib.d.ts`,
      fileExists: (name) => readFile(name) !== undefined,
      readFile,
    });
  }

  notes(files: SourceFile[], path: string): MarginNote[] {
    this.#files = files;
    const file = files.find((each) => each.path === path)!;
    const syntaxErrors = this.#service.getSyntacticDiagnostics(`/${path}`);
    // What follows from a syntax error would only bury it.
    if (syntaxErrors.length > 0) return syntaxNotes(file, syntaxErrors).slice(0, MAX_NOTES);
    // As in the grader, JavaScript is not checked for types.
    const typeErrors =
      file.language === 'ts' ? this.#service.getSemanticDiagnostics(`/${path}`) : [];
    return [...typeErrors.map(noteOf), ...this.#ruleNotes(file)].slice(0, MAX_NOTES);
  }

  suggestions({ files, path, offset }: Cursor): Suggestions | undefined {
    this.#files = files;
    const found = this.#service.getCompletionsAtPosition(`/${path}`, offset, {});
    return (
      found && {
        start: found.optionalReplacementSpan?.start ?? offset,
        entries: found.entries
          // A "warning" is any word that occurs in a JavaScript file.
          .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
          .map(({ name, kind, sortText }) => ({ name, kind, rank: parseInt(sortText) || 99 })),
      }
    );
  }

  /** Describes a suggestion, or without one the name under the cursor. */
  description({ files, path, offset }: Cursor, suggestion?: string): Description | undefined {
    this.#files = files;
    const name = `/${path}`;
    const found = suggestion
      ? this.#service.getCompletionEntryDetails(
          name,
          offset,
          suggestion,
          {},
          undefined,
          {},
          undefined,
        )
      : this.#service.getQuickInfoAtPosition(name, offset);
    return (
      found && {
        signature: ts.displayPartsToString(found.displayParts),
        doc: ts.displayPartsToString(found.documentation).replace(/\s*\[MDN Reference\].*/, ''),
      }
    );
  }

  #ruleNotes({ path, text }: SourceFile): MarginNote[] {
    const others = this.#files
      .filter((file) => file.path !== path)
      .map((file) => readModule(parseSource(file.path, file.text)));
    const source = parseSource(path, text);
    return ruleFindings(this.expectations, path, source, others).map((finding) => ({
      ...codeOnLine(source, finding.place?.line ?? 1),
      message: wordsOf(finding).what,
      severity: 'warning',
      source: 'Grading rule',
    }));
  }
}

/** As the checks report them. After a missing brace, TypeScript blames later lines that are right. */
function syntaxNotes({ module, path, text }: SourceFile, errors: ts.Diagnostic[]): MarginNote[] {
  const { findings } = recover(module, text);
  if (findings.length === 0) return errors.map(noteOf);
  const source = parseSource(path, text);
  return findings.map((finding) => ({
    ...codeOnLine(source, finding.place!.line),
    message: `${wordsOf(finding).what}\n${wordsOf(finding).hint}`,
    severity: 'error',
    source: 'Syntax',
  }));
}

function codeOnLine(source: ts.SourceFile, line: number): Pick<MarginNote, 'from' | 'to'> {
  const starts = source.getLineStarts();
  const start = starts[Math.min(line, starts.length) - 1];
  const to = source.getLineEndOfPosition(start);
  return { from: to - source.text.slice(start, to).trimStart().length, to };
}

function noteOf({ start = 0, length = 0, messageText }: ts.Diagnostic): MarginNote {
  const message = ts.flattenDiagnosticMessageText(messageText, '\n');
  return { from: start, to: start + length, message, severity: 'error', source: 'TypeScript' };
}
