// What Vitest has and grading does not. It is refused when the lab loads, not on a student's work.
import type { TestFile } from './tests.js';

const REFUSED: [pattern: RegExp, why: string][] = [
  [
    /\b(vi\.(?:mock|doMock|unmock|doUnmock|hoisted|importActual|importMock|mockObject|resetModules|stubEnv))\(/,
    "A submission's modules cannot be replaced. Pass a vi.fn() to it, or use vi.stubGlobal.",
  ],
  [/\.(to\w*Snapshot)\(/, 'Write the expected value in the test, with toEqual.'],
  [
    /\b((?:test|it)\.(?:extend|override|scoped)|aroundEach|aroundAll)\)?\(/,
    'Use beforeEach and afterEach.',
  ],
  [/\b(expect\.poll)\(/, 'Use vi.waitFor.'],
  [/\b((?:test|it|describe|suite)\.only)\b/, 'It would leave out all the other tests.'],
  [
    /require\("((?:node:)?(?:timers(?:\/promises)?|fs\/promises|https?|net|child_process|worker_threads))"\)/,
    'A check cannot wait for anything outside it. The global setTimeout works, on a virtual clock.',
  ],
];

export function unsupportedIn({
  name,
  code,
  places,
}: TestFile): { place: string; text: string } | undefined {
  for (const [pattern, why] of REFUSED) {
    const found = pattern.exec(code);
    if (!found) continue;
    const line = code.slice(0, found.index).split('\n').length;
    return {
      place: places?.[line - 1] || name,
      text: `${found[1]} cannot be used when grading. ${why}`,
    };
  }
  return undefined;
}
