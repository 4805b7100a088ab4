// Which of several files with a module's name is the student's work?
import fs from 'node:fs';
import path from 'node:path';
import type { Lab } from '../lab.js';
import type { Found } from './scan.js';

export interface Candidate extends Omit<Found, 'content'> {
  text: string;
}

export interface Choice {
  /** More than one when they differ and there is no good ground to choose. */
  best: Candidate[];
  /** Other work that lost on weaker grounds, which the student should hear of. */
  passedOver: Candidate[];
}

type Ground = (candidate: Candidate) => boolean;

const BUILD_FOLDER = /(^|\/)(dist|build|out|coverage)\//i;
const ASIDE_FOLDER = /(^|\/)(old|backups?|bak|archive|tests?|__tests__)\//i;
const SOURCE_FOLDER = /(^|\/)src\/[^/]+$/i;

export function choose(candidates: Candidate[], lab: Lab, module: string): Choice {
  if (candidates.length < 2) return { best: candidates, passedOver: [] };
  const stubs = [`${module}.ts`, `js/${module}.js`]
    .map((name) => path.join(lab.dirs.starter, name))
    .filter((file) => fs.existsSync(file))
    .map((file) => squeezed(fs.readFileSync(file, 'utf8')));
  const isWork: Ground = ({ text }) => !stubs.includes(squeezed(text));
  // Untouched stubs score alike, so any of them will do.
  if (!candidates.some(isWork)) return { best: candidates.slice(0, 1), passedOver: [] };
  const classes = [...solutionOf(lab, module).matchAll(/^export class (\w+)/gm)];
  const declaration = new RegExp(`class\\s+(${classes.map(([, name]) => name).join('|')})\\b`);

  const work = narrow(candidates, [
    ({ path, language }) => !(language === 'js' && BUILD_FOLDER.test(path)),
    isWork,
    // Another lab may give out a file of the same name.
    ({ text }) => declaration.test(text),
    ({ language }) => lab.settings.languages.includes(language),
  ]).filter((candidate, _, rest) => !rest.some((source) => isCompiledFrom(candidate, source)));
  const outermost = Math.min(...work.map(({ zipDepth }) => zipDepth));
  const best = distinct(
    narrow(work, [
      ({ zipDepth }) => zipDepth === outermost,
      ({ path }) => !ASIDE_FOLDER.test(path),
      ({ path }) => SOURCE_FOLDER.test(path),
      ({ isExact }) => isExact,
    ]),
  );
  return { best, passedOver: distinct([...best, ...work]).slice(best.length) };
}

export function solutionOf(lab: Lab, module: string): string {
  return fs.readFileSync(path.join(lab.dirs.solution, `${module}.ts`), 'utf8');
}

function isCompiledFrom(output: Candidate, source: Candidate): boolean {
  const isBeside = path.posix.dirname(output.path) === path.posix.dirname(source.path);
  return output.language === 'js' && source.language === 'ts' && isBeside;
}

/** Applies each ground in turn, unless it would leave nothing. */
function narrow(candidates: Candidate[], grounds: Ground[]): Candidate[] {
  return grounds.reduce(
    (left, ground) => (left.some(ground) ? left.filter(ground) : left),
    candidates,
  );
}

function distinct(candidates: Candidate[]): Candidate[] {
  const texts = candidates.map(({ text }) => squeezed(text));
  return candidates.filter((_, index) => texts.indexOf(texts[index]) === index);
}

/** An editor may have changed the indentation and nothing else. */
function squeezed(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
