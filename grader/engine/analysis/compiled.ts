// What analysis hands to the later stages.
import type { ModuleModel } from '../model/model.js';
import type { Language, RuleName } from '../settings.js';
import type { Script } from './script/script.js';

export interface LineMessage {
  message: string;
  line: number;
}

/** A reason why a file would not load as it is written. The grader reads past it, and charges it. */
export interface Slip extends LineMessage {
  /** The member (`Stack.push`), class, function or module that holds it. */
  subject: string;
  hint: string;
  /** The rule that it costs. It costs the whole-game checks too, unless it is harmless. */
  rule: RuleName;
  isHarmless?: boolean;
  /** The subject's code does not parse, so it throws in place of running. */
  isLeftOut?: boolean;
}

/** Why a file, or one tool's work on it, is not there. */
export interface Obstacle {
  /** For the student. */
  text: string;
  /** For staff, in our own words. */
  flag: string;
}

export interface CompiledModule extends ModuleModel {
  /** The file as the student named it. */
  path: string;
  /** Set if there is no code to grade. The module is then empty. */
  unusable?: Obstacle;
  /** The file as it was submitted. */
  original: string;
  /** The same lines, after its syntax errors have been read past. */
  text: string;
  script: Script;
  slips: Slip[];
  /** All that it imports or refers to, types and unused names included. */
  specifiers: { specifier: string; line: number }[];
}

export interface Reference {
  model: ModuleModel[];
  /** The classes and functions, each after those that it uses. */
  order?: string[];
  /** Absent from a student's copy of a lab, as are the stand-ins. */
  solution?: CompiledModule[];
  /** By module: the solution, in a form whose members work inside a student's classes. */
  standIns?: Record<string, Script>;
}

export interface TypeErrors {
  language: Language;
  asSubmitted: LineMessage[];
  /** Those that remain when the other modules have the solution's types. */
  onItsOwn: LineMessage[];
}

/** `cards.ts:12`, or the path alone. */
export function placeOf(path: string, line: number | undefined): string {
  return line ? `${path}:${line}` : path;
}
