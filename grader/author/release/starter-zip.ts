// The student's download: a small project that needs nothing of this repository.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { handoutFiles } from '../handout/files.js';
import type { Lab } from '../../node/lab.js';
import { ROOT } from '../../node/paths.js';
import { readLabModel } from '../../node/solution.js';
import { pageName } from '../../student/play/server.js';
import { expectationsOf } from '../../engine/analysis/rules/config.js';
import { stubPath } from '../stubs/index.js';
import { readText } from '../../node/files.js';
import { TOOL_CONFIGS, commandsOf, json, projectSettings, tsconfig } from './starter-configs.js';
import type { LabFacts } from '../../student/project/project.js';
import { type ZipEntry, zipFiles } from '../../node/zip.js';

type Files = Record<string, string | Uint8Array>;

const READ_ONLY = 0o444;
const NOTICE = 'Given, and read-only. Your work goes in src/.';

export async function starterZip(lab: Lab): Promise<Buffer> {
  const facts = factsOf(lab);
  const language = lab.settings.languages.includes('ts') ? 'ts' : 'js';
  const stubs = lab.modules.map((module) => `${module}.${language}`);
  const editable: Files = {
    ...Object.fromEntries(stubs.map((name) => [`src/${name}`, facts.stubs[name]])),
    ...projectSettings(lab),
  };
  const given: Files = {
    ...copyOf(lab.dirs.ui, `ui/${lab.name}`, (name) => !name.endsWith('.test.ts')),
    ...copyOf(path.join(ROOT, 'ui', 'shared'), 'ui/shared', (name) => !name.endsWith('.test.ts')),
    ...copyOf(lab.dirs.starter, 'checks', (name) => name.endsWith('.test.ts')),
    ...(await bundledTools(lab)),
    ...TOOL_CONFIGS,
    'tools/lab.json': json(facts),
    'tsconfig.json': tsconfig(lab),
  };
  return zipFiles([
    ...entriesOf(editable),
    ...entriesOf(given, READ_ONLY).map(withNotice),
    ...entriesOf(handoutFiles(lab), READ_ONLY),
  ]);
}

function factsOf(lab: Lab): LabFacts {
  const { title, languages } = lab.settings;
  const stubs = lab.modules.flatMap((module) =>
    languages.map((language) => [
      `${module}.${language}`,
      readText(stubPath(lab, module, language)),
    ]),
  );
  return {
    title,
    page: `ui/${lab.name}/${pageName(lab)}`,
    languages,
    expectations: expectationsOf(readLabModel(lab), lab.settings),
    stubs: Object.fromEntries(stubs),
  };
}

function copyOf(dir: string, target: string, isWanted: (name: string) => boolean): Files {
  const names = fs.readdirSync(dir, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    names
      .filter((name) => isWanted(name) && !path.basename(name).startsWith('.'))
      .filter((name) => fs.statSync(path.join(dir, name)).isFile())
      .map((name) => [
        `${target}/${name.replaceAll(path.sep, '/')}`,
        fs.readFileSync(path.join(dir, name)),
      ]),
  );
}

async function bundledTools(lab: Lab): Promise<Files> {
  const { outputFiles } = await build({
    absWorkingDir: path.join(ROOT, 'grader', 'student', 'project'),
    entryPoints: ['eslint', 'vite', 'vitest', ...commandsOf(lab)].map((name) => `./${name}.ts`),
    outdir: 'tools',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    write: false,
  });
  return Object.fromEntries(
    outputFiles.map((file) => [`tools/${path.basename(file.path)}`, file.text]),
  );
}

function entriesOf(files: Files, mode?: number): ZipEntry[] {
  return Object.entries(files).map(([path, content]) => ({ path, content, mode }));
}

function withNotice(entry: ZipEntry): ZipEntry {
  const notice = {
    // Given code imports the student's modules as if they sat beside it, which an editor flags.
    '.ts': `// ${NOTICE}\n// @ts-nocheck\n`,
    '.js': `// ${NOTICE}\n`,
    '.css': `/* ${NOTICE} */\n`,
    '.html': `<!-- ${NOTICE} -->\n`,
  }[path.extname(entry.path)];
  return notice ? { ...entry, content: notice + Buffer.from(entry.content).toString() } : entry;
}
