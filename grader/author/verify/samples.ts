// The submissions that a lab keeps to prove itself on, apart from its known bugs.
import fs from 'node:fs';
import path from 'node:path';
import type { Submission } from '../../engine/submission.js';
import { type Lab, solutionFiles } from '../../node/lab.js';
import { shown } from '../../node/paths.js';
import type { Language } from '../../engine/settings.js';
import { stubPath } from '../stubs/index.js';
import { withoutTypes } from '../stubs/signature.js';
import { UsageError } from '../../engine/errors.js';
import { TODO_COMMENT, stubMessage } from '../../engine/todo.js';
import { filesIn, readText } from '../../node/files.js';

const STUB_STARTS = [TODO_COMMENT, `throw new Error('${stubMessage('')}`];

export interface Sample {
  /** How a message refers to it. */
  name: string;
  /** Text by file name, one file for each of the lab's modules. */
  files: Record<string, string>;
}

export function solutionIn(lab: Lab, language: Language): Sample {
  const files = solutionFiles(lab).map(({ module, text }) => [
    `${module}.${language}`,
    language === 'js' ? `${withoutTypes(text)}\n` : text,
  ]);
  return { name: `${shown(lab.dirs.solution)} as .${language}`, files: Object.fromEntries(files) };
}

/** Each folder of `tests/<lab>/right/` whose languages the lab accepts. */
export function rightVariants(lab: Lab): Sample[] {
  const isAccepted = (file: string): boolean => lab.settings.languages.includes(languageOf(file));
  return filesIn(path.join(lab.dirs.tests, 'right'), /^[^.]/)
    .filter((dir) => fs.statSync(dir).isDirectory())
    .map((dir) => {
      const files = lab.modules.map((module) => {
        const found = filesIn(dir, new RegExp(`^${module}\\.[jt]s$`));
        if (found.length === 1) return found[0];
        throw new UsageError(`${shown(dir)} must hold either ${module}.ts or ${module}.js`);
      });
      return sampleOf(shown(dir), files);
    })
    .filter(({ files }) => Object.keys(files).every(isAccepted));
}

/** The committed stubs, in each language that has them all. */
export function stubs(lab: Lab): Sample[] {
  return lab.settings.languages.flatMap((language) => {
    const files = lab.modules.map((module) => stubPath(lab, module, language));
    const name = `${shown(lab.dirs.starter)} as .${language}`;
    return files.every((file) => fs.existsSync(file)) ? [sampleOf(name, files)] : [];
  });
}

/** The stubs, less their throws and TODO comments: every member is there, and does nothing. */
export function idleStubs(lab: Lab): Sample[] {
  const isKept = (line: string): boolean =>
    !STUB_STARTS.some((start) => line.trim().startsWith(start));
  return stubs(lab).map(({ name, files }) => ({
    name: `${name}, with methods that do nothing,`,
    files: Object.fromEntries(
      Object.entries(files).map(([file, text]) => [
        file,
        text.split('\n').filter(isKept).join('\n'),
      ]),
    ),
  }));
}

export function submissionOf(sample: Sample): Submission {
  const files = Object.entries(sample.files).map(([file, text]) => ({
    module: path.parse(file).name,
    path: file,
    language: languageOf(file),
    text,
  }));
  return { files, unusable: {}, notes: [] };
}

export function sampleOf(name: string, files: string[]): Sample {
  const texts = files.map((file) => [path.basename(file), readText(file)]);
  return { name, files: Object.fromEntries(texts) };
}

function languageOf(file: string): Language {
  return file.endsWith('.js') ? 'js' : 'ts';
}
