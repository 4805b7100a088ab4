import vm from 'node:vm';
import { expect, test } from 'vitest';
import { ROOT } from '../../node/paths.js';
import { eslintInBrowser } from './eslint-in-browser.js';
import { bundle } from './workbench-bundles.js';

test('ESLint runs where there is nothing of Node', { timeout: 120_000 }, async () => {
  const contents = `import { runRules } from './grader/engine/analysis/rules/lint.js';
    import { parseSource } from './grader/engine/model/read.js';
    const source = parseSource('a.ts', 'let a: number;\\nif (a = 1) {} // eslint-disable-line');
    globalThis.found = runRules(source, { 'no-cond-assign': 'error' });`;
  const script = await bundle('', {
    entryPoints: [],
    stdin: { contents, resolveDir: ROOT },
    plugins: [eslintInBrowser(['no-explicit-any'])],
  });
  const scope = { structuredClone, URL };
  vm.runInNewContext(script, scope);
  expect(scope.found).toMatchObject([
    { ruleId: 'no-cond-assign', line: 2, column: 5, endColumn: 10, endLine: 2 },
  ]);
});
