import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../engine/errors.js';
import { ROOT } from './paths.js';
import { SETTINGS_FILE, SETTINGS_SCHEMA, type Settings } from '../engine/settings.js';
import type { SourceFile } from '../engine/submission.js';
import { readText } from './files.js';
import { withNumbers } from './numbers.js';
import { readYaml } from './yaml.js';

export interface Lab {
  name: string;
  settings: Settings;
  /** What students submit, without extensions: one for each file of the solution. */
  modules: string[];
  dirs: Record<'solution' | 'starter' | 'ui' | 'tests' | 'diagrams', string>;
}

export function labNames(): string[] {
  return fs
    .readdirSync(path.join(ROOT, 'solution'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
}

export function moduleNames(labName: string): string[] {
  return fs
    .readdirSync(path.join(ROOT, 'solution', labName))
    .filter((file) => /^[\w-]+\.ts$/.test(file))
    .map((file) => path.basename(file, '.ts'))
    .sort();
}

export function loadLab(name: string): Lab {
  if (!labNames().includes(name)) {
    throw new UsageError(`there is no lab "${name}"; the labs are ${labNames().join(', ')}`);
  }
  const dir = (area: string): string => path.join(ROOT, area, name);
  return {
    name,
    settings: readYaml(path.join(dir('tests'), SETTINGS_FILE), SETTINGS_SCHEMA, {}),
    modules: moduleNames(name),
    dirs: {
      solution: dir('solution'),
      starter: dir('starter'),
      ui: dir('ui'),
      tests: dir('tests'),
      diagrams: dir('diagrams'),
    },
  };
}

/** The lab that `--lab` names, or all of them. */
export function selectLabs(name: string | undefined): Lab[] {
  return (name === undefined ? labNames() : [name]).map(loadLab);
}

export function handoutPath(lab: Lab): string {
  return path.join(lab.dirs.starter, 'README.md');
}

/** With the lab's numbers written into the doc comments. */
export function solutionFiles({ modules, dirs }: Lab): SourceFile[] {
  return modules.map((module) => {
    const file = path.join(dirs.solution, `${module}.ts`);
    const text = withNumbers(dirs.tests, file, readText(file));
    return { module, path: `${module}.ts`, language: 'ts', text };
  });
}
