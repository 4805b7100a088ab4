// ESLint and typescript-eslint are written for Node. Linting one tree in memory needs little of
// Node, so in the workbench's bundle the rest is replaced with the few lines below.
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Plugin } from 'esbuild';
import { TYPESCRIPT_PREFIX } from '../../engine/analysis/rules/table.js';

const { resolve } = createRequire(import.meta.url);

const TYPESCRIPT_RULES = '@typescript-eslint/eslint-plugin/use-at-your-own-risk/rules';
const PROCESS = 'process-for-eslint';

/** These find and read projects on a disk, which grading never asks for. */
const UNUSED = ['node:fs', 'tinyglobby', '@typescript-eslint/project-service'];

/** Of typescript-eslint's rules, only those among `ruleIds` are bundled. */
export function eslintInBrowser(ruleIds: string[]): Plugin {
  const typescriptRules = ruleIds.flatMap((id) => id.split(TYPESCRIPT_PREFIX)[1] ?? []);
  const required = (beside: string, file: string): string =>
    `require(${JSON.stringify(path.join(resolve(beside), '..', file))})`;
  const getters = typescriptRules.map(
    (name) => `get '${name}'() { return ${required(TYPESCRIPT_RULES, name)}.default; }`,
  );
  const replacements: Record<string, string> = {
    ...Object.fromEntries(UNUSED.map((name) => [name, 'module.exports = {};'])),
    'node:path': `module.exports = { ...${required('pathe', 'index.mjs')} };`,
    // typescript-eslint declares a subclass of each of these, which no rule uses.
    eslint: 'exports.ESLint = exports.Linter = exports.RuleTester = exports.SourceCode = class {};',
    'eslint/use-at-your-own-risk': `exports.builtinRules = ${required('eslint', 'rules')};`,
    [TYPESCRIPT_RULES]: `module.exports = { ${getters.join(', ')} };`,
    [PROCESS]: `const [env, cwd] = [{}, () => '/'];
      export { env as 'process.env', cwd as 'process.cwd' };`,
  };
  const namespace = 'eslint-in-browser';
  return {
    name: namespace,
    setup(build) {
      build.initialOptions.inject = [PROCESS];
      const filter = new RegExp(`^(${Object.keys(replacements).join('|')})$`);
      build.onResolve({ filter }, ({ path }) => ({ path, namespace }));
      build.onLoad({ filter: /^/, namespace }, ({ path }) => ({
        contents: replacements[path],
        resolveDir: '/',
      }));
    },
  };
}
