// What Vitest has and grading does not. It is refused when the lab loads, not on a student's work.
import { type TestTree, moduleRequiredBy } from './test-tree.js';

/** Names, as `TestTree.nameOf` gives them or as they are imported, and what to do without them. */
const REFUSED: [names: string, advice: string][] = [
  [
    `vi.mock vi.doMock vi.unmock vi.doUnmock vi.hoisted vi.importActual vi.importMock vi.mockObject
    vi.resetModules vi.stubEnv`,
    "A submission's modules cannot be replaced. Pass a vi.fn() to it, or use vi.stubGlobal.",
  ],
  [
    `toMatchSnapshot toMatchInlineSnapshot toMatchFileSnapshot toThrowErrorMatchingSnapshot
    toThrowErrorMatchingInlineSnapshot`,
    'Write the expected value in the test, with toEqual.',
  ],
  ['test.extend test.override test.scoped aroundEach aroundAll', 'Use beforeEach and afterEach.'],
  ['expect.poll', 'Use vi.waitFor.'],
  ['test.only describe.only', 'It would leave out all the other tests.'],
  [
    'timers timers/promises fs/promises http https net child_process worker_threads',
    'A check cannot wait for anything outside it. The global setTimeout works, on a virtual clock.',
  ],
];

const ADVICE = new Map(
  REFUSED.flatMap(([names, advice]) => names.split(/\s+/).map((name) => [name, advice])),
);
const SYNONYMS = new Map(Object.entries({ it: 'test', suite: 'describe', vitest: 'vi' }));

/** The first use of something that grading lacks, and its line in the bundle. */
export function unsupportedIn(tree: TestTree): { line: number; text: string } | undefined {
  for (const node of tree.nodes) {
    const name = moduleRequiredBy(node)?.replace(/^node:/, '') ?? shortened(tree.nameOf(node));
    const advice = ADVICE.get(name);
    if (advice)
      return { line: node.loc!.end.line, text: `${name} cannot be used when grading. ${advice}` };
  }
  return undefined;
}

/** `it.concurrent.only` becomes `test.only`, and `expect().not.toBe` becomes `toBe`. */
function shortened(name = ''): string {
  const [first, ...rest] = name.split('.');
  if (rest.length === 0) return first;
  const isMatcher = first === 'expect()' || (first === 'expect' && rest[0] === 'soft()');
  return isMatcher ? rest.at(-1)! : `${SYNONYMS.get(first) ?? first}.${rest.at(-1)}`;
}
