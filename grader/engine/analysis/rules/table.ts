// Our rules, and the rules that one lab names. To add a rule, write its file and list it here.
import type { ModuleModel } from '../../model/model.js';
import type { Settings } from '../../settings.js';
import { classShape } from './class-shape.js';
import { namedExports } from './named-exports.js';
import { privateFields } from './private-fields.js';
import type { OurRule } from './rule.js';
import { strictMode } from './strict-mode.js';

/** By name in lab.yml, in the order of the rubric. */
export const OUR_RULES: Record<string, OurRule> = {
  'private-fields': privateFields,
  'named-exports': namedExports,
  'class-shape': classShape,
  'strict-mode': strictMode,
};

export const OUR_PREFIX = 'classlab/';
export const TYPESCRIPT_PREFIX = '@typescript-eslint/';

/** ESLint's own take TypeScript's types for mistakes, so typescript-eslint's run in their place. */
const CONFUSED_BY_TYPES = ['no-unused-vars', 'no-redeclare'];

/** A rule of ESLint or of typescript-eslint, as lab.yml sets it. With 0 points, it is advice. */
export interface StockRule {
  name: string;
  /** The rule that runs. */
  id: string;
  points: number;
  options: unknown[];
  /** The modules that it is limited to. */
  files?: string[];
}

/** What the rules expect of a submission. */
export interface Expectations {
  /** The names of those of ours that are worth points. */
  ours: string[];
  stock: StockRule[];
  modules: ModuleModel[];
}

export function expectationsOf(modules: ModuleModel[], settings: Settings): Expectations {
  const ours = Object.keys(OUR_RULES).filter((name) => pointsOf(settings, name) > 0);
  return { ours, stock: stockRulesOf(settings), modules };
}

export function pointsOf({ rules }: Settings, name: string): number {
  const setting = rules[name] ?? 0;
  return typeof setting === 'number' ? setting : setting.points;
}

export function stockRulesOf({ rules }: Settings): StockRule[] {
  return Object.entries(rules)
    .filter(([name]) => !Object.hasOwn(OUR_RULES, name))
    .map(([name, setting]) => ({
      name,
      id: CONFUSED_BY_TYPES.includes(name) ? TYPESCRIPT_PREFIX + name : name,
      options: [],
      ...(typeof setting === 'number' ? { points: setting } : setting),
    }));
}

export function stockRulesOn({ stock }: Expectations, module: string): StockRule[] {
  return stock.filter(({ files }) => files?.includes(module) ?? true);
}

/** The page that explains a stock rule, with examples. */
export function pageOf(name: string): string {
  return name.startsWith(TYPESCRIPT_PREFIX)
    ? `https://typescript-eslint.io/rules/${name.slice(TYPESCRIPT_PREFIX.length)}`
    : `https://eslint.org/docs/latest/rules/${name}`;
}
