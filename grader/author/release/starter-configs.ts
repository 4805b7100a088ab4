// The settings files of the student's project. They are made here, and not kept as files, because
// npm leaves some out of a package and ESLint would take others for the repository's own.
import { STUDENT_COMPILER_OPTIONS } from '../../engine/analysis/compiler-options.js';
import type { Lab } from '../../node/lab.js';
import { manifest } from '../../node/paths.js';

/** What the bundled tools import or start. */
const PACKAGES = [
  '@jridgewell/trace-mapping',
  '@typescript-eslint/parser',
  'eslint',
  'fastest-levenshtein',
  'typescript',
  'vite',
  'vitest',
  'yazl',
];

export const TOOL_CONFIGS: Record<string, string> = Object.fromEntries(
  ['eslint', 'vite', 'vitest'].map((tool) => [
    `${tool}.config.js`,
    `export { default } from './tools/${tool}.js';\n`,
  ]),
);

export function commandsOf({ settings: { languages } }: Lab): string[] {
  const hasChoice = languages.includes('ts') && languages.includes('js');
  return ['test', 'submit', ...(hasChoice ? ['use-js'] : [])];
}

/** These stay writable, since npm, git and editors write to them. */
export function projectSettings(lab: Lab): Record<string, string> {
  const commands = commandsOf(lab).map((name) => [name, `node tools/${name}.js`]);
  return {
    'package.json': json({
      name: lab.name,
      description: lab.settings.title,
      private: true,
      type: 'module',
      engines: { node: '>=20.19' },
      scripts: { start: 'vite', ...Object.fromEntries(commands) },
      dependencies: Object.fromEntries(PACKAGES.map((name) => [name, manifest.dependencies[name]])),
    }),
    '.gitignore': 'node_modules/\nsubmission.zip\n',
    '.npmrc': 'audit=false\nfund=false\n',
    '.vscode/extensions.json': json({ recommendations: ['dbaeumer.vscode-eslint'] }),
    // Some unzip tools drop permissions, so the editor is told as well.
    '.vscode/settings.json': json({
      'files.readonlyInclude': {
        '{checks,tools,ui}/**': true,
        '{*.config.js,tsconfig.json}': true,
      },
    }),
  };
}

export function tsconfig({ modules }: Lab): string {
  const include = modules.flatMap((module) => [`src/${module}.ts`, `src/${module}.js`]);
  return json({ compilerOptions: STUDENT_COMPILER_OPTIONS, include });
}

export function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
