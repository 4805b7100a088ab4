// What analysis hands to the later stages.
import type { ClassModel, Member, ModuleModel } from '../model/model.js';
import type { Language } from '../settings.js';

export interface Problem {
  message: string;
  line?: number;
}

export interface SyntaxProblem extends Problem {
  /** The class that is left out because of it. */
  className?: string;
}

export interface CompiledModule {
  name: string;
  /** The file as the student named it. */
  path: string;
  /** Why there is no code to grade, in words for the student. The module is then empty. */
  unusable?: string;
  /** The source, with every part that has a syntax error blanked. */
  text: string;
  /** The body of a function of `MODULE_PARAMETERS`. */
  code: string;
  /** For each line of `code`, its line in the student's file. */
  sourceLines: number[];
  classes: ClassModel[];
  functions: Member[];
  syntaxErrors: SyntaxProblem[];
  /** Imports of anything but the lab's own modules. */
  foreignImports: Problem[];
}

export const MODULE_PARAMETERS = ['exports', 'require', 'module', '__lab'];

export interface Reference {
  model: ModuleModel[];
  solution?: CompiledModule[];
  /** Each class comes after those that it uses. */
  classes?: { name: string; uses: string[]; code: string }[];
}

export interface RuleMessages {
  /** By class, then by rule. */
  classes: Record<string, Record<string, Problem[]>>;
  strictMode: Problem[];
}

export interface TypeErrors {
  language: Language;
  asSubmitted: Problem[];
  /** Those that remain when the other modules have the solution's types. */
  onItsOwn: Problem[];
}

/** `cards.ts:12`, or the path alone. */
export function placeOf(path: string, line: number | undefined): string {
  return line ? `${path}:${line}` : path;
}

export function syntaxErrorText(path: string, { line, message }: Problem): string {
  return `There is a syntax error at ${placeOf(path, line)}: ${message}`;
}
