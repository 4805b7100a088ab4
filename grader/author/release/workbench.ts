// The whole lab in one HTML file, which needs no network and nothing installed.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn, filesUnder, readText } from '../../node/files.js';
import type { Lab } from '../../node/lab.js';
import { emptyPage, gamePage } from '../../student/play/bundle.js';
import { studentLab } from '../../student/student-lab.js';
import type { Contents, PartName } from '../../student/workbench/contents.js';
import { handoutFiles, handoutHtml } from '../handout/files.js';
import { handoutPath } from '../handout/sections.js';
import { stubPath } from '../stubs/index.js';
import {
  WORKBENCH_DIR,
  bundle,
  domScript,
  workerAssets,
  workerScript,
} from './workbench-bundles.js';

const PAGE_DIR = path.join(WORKBENCH_DIR, 'page');

export async function workbenchHtml(lab: Lab): Promise<string> {
  const contents = await workbenchContents(lab);
  const [style, script, worker, dom] = await Promise.all([
    bundle(path.join(PAGE_DIR, 'style', 'index.css')),
    bundle(path.join(PAGE_DIR, 'main.ts')),
    workerScript(),
    domScript(),
  ]);
  const slots: Record<string, string> = {
    title: lab.settings.title.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`),
    style: `<style>${style}</style>`,
    scripts: [
      packed('contents', JSON.stringify(contents)),
      // After "<!--", an HTML parser can miss the end of the script.
      `<script>${script.replaceAll('<!--', '\\x3C!--')}</script>`,
      packed('worker', worker),
      packed('assets', JSON.stringify(workerAssets())),
      packed('dom', dom),
    ].join('\n'),
  };
  const template = readText(path.join(PAGE_DIR, 'page.html'));
  return template.replace(/(?:<!-- )?\{\{(\w+)\}\}(?: -->)?/g, (_slot, name) => slots[name]);
}

/** All that the workbench holds of one lab. */
export async function workbenchContents(lab: Lab): Promise<Contents> {
  const game = gamePage(lab);
  const stubs = lab.modules.flatMap((module) =>
    lab.settings.languages.map((language) => stubPath(lab, module, language)),
  );
  const given = [
    ...filesIn(lab.dirs.starter, /\.test\.[jt]s$/),
    ...filesUnder(lab.dirs.ui)
      .filter((name) => /(?<!\.test)\.(ts|js|css|html)$/.test(name))
      .map((name) => path.join(lab.dirs.ui, name)),
  ];
  const givenName = (file: string): string =>
    path.relative(file.startsWith(lab.dirs.ui) ? lab.dirs.ui : lab.dirs.starter, file);
  return {
    lab: await studentLab(lab),
    stubs: Object.fromEntries(stubs.map((file) => [path.basename(file), readText(file)])),
    given: Object.fromEntries(given.map((file) => [givenName(file), readText(file)])),
    ...handoutOf(lab),
    diagrams: diagramsOf(lab),
    page: game ?? emptyPage(),
    hasGame: game !== undefined,
  };
}

function handoutOf(lab: Lab): Pick<Contents, 'handout' | 'linked'> {
  if (!fs.existsSync(handoutPath(lab))) return { linked: {} };
  const handout = /<main>([^]*)<\/main>/.exec(handoutHtml(lab))![1];
  const linked = Object.entries(handoutFiles(lab))
    .filter(([name]) => handout.includes(encodeURI(name)))
    .map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
  return { handout, linked: Object.fromEntries(linked) };
}

/** The student's own modules come first, and then the given ones. */
function diagramsOf(lab: Lab): string[] {
  const isGiven = (file: string): number => Number(!lab.modules.includes(path.parse(file).name));
  return filesIn(lab.dirs.diagrams, /\.svg$/)
    .sort((a, b) => isGiven(a) - isGiven(b))
    .map(readText);
}

function packed(name: PartName, text: string): string {
  const base64 = gzipSync(text).toString('base64');
  return `<script type="application/gzip" id="packed-${name}">${base64}</script>`;
}
