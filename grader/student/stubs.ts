// The files that a student starts from, in the starter project and in the workbench alike.
import type { Language } from '../engine/settings.js';
import type { SourceFile } from '../engine/submission.js';

/** The text of each stub, by file name. */
export type Stubs = Record<string, string>;

export function startingLanguage(languages: Language[]): Language {
  return languages.includes('ts') ? 'ts' : 'js';
}

/** An editor may have changed the line ends or the indentation, and nothing else. */
export function isStub({ module, language, text }: SourceFile, stubs: Stubs): boolean {
  const words = (source = ''): string => source.trim().split(/\s+/).join(' ');
  return words(text) === words(stubs[`${module}.${language}`]);
}
