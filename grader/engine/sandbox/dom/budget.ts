// What one check may spend of the host's work, on the page and on what is lent to it. Everything is counted, not timed, so that the limits are
// the same on any machine.
import type { Dom } from './dom.js';
import { SubmissionFailure } from '../failures.js';

const LIMITS = {
  operations: [30_000, 'used the page more than # times'],
  nodes: [15_000, 'made more than # elements, attributes and text nodes'],
  characters: [2_000_000, 'moved more than # characters to and from the page'],
  steps: [3_000_000, 'made the page take more than # steps through its nodes'],
  selectors: [50_000, 'gave the page more than # characters of selectors'],
  depth: [100, 'nested elements more than # deep'],
  string: [200_000, 'gave the page a string of more than # characters'],
  attribute: [5000, 'made an attribute of more than # characters'],
  webCalls: [30_000, 'used URL, Response and classes like them more than # times'],
  webObjects: [3000, 'made more than # objects of classes such as URL and Response'],
  webCharacters: [2_000_000, 'moved more than # characters through classes such as Response'],
  formats: [300, 'asked for more than # different locale formats'],
  formatted: [100_000, 'gave a locale method more than # characters'],
} as const;
type Resource = keyof typeof LIMITS;
const SHORT_MESSAGE = 150;

/** jsdom's inner form of a node, and the one tree that links all of those. */
interface InnerNode {
  data?: unknown;
  _localName?: string;
  _attributeList?: { _localName: string; _value: string }[];
}
interface Tree {
  _node(node: InnerNode): unknown;
  initialize(node: InnerNode): unknown;
  appendChild(parent: InnerNode, node: InnerNode): unknown;
  insertBefore(sibling: InnerNode, node: InnerNode): unknown;
  parent(node: InnerNode): InnerNode | null;
  childrenToArray(node: InnerNode): InnerNode[];
}

/** The failure, if this amount is past the limit. */
export function overBudget(resource: Resource, amount: number): SubmissionFailure | undefined {
  const [limit, what] = LIMITS[resource];
  if (amount <= limit) return undefined;
  const where = resource === 'formats' ? '' : ' in one check';
  return new SubmissionFailure(
    `Your code ${what.replace('#', limit.toLocaleString('en'))}${where}, which is far more than the task needs.`,
  );
}

export class Budget {
  /** Once set it stays, so that catching the error gains nothing. */
  exceeded: SubmissionFailure | undefined;
  readonly spent: Partial<Record<Resource, number>> = {};
  readonly #weighed = new WeakSet<InnerNode>();

  #internals: Dom['internals'];
  /** Whether the page is at work for the submission, and not for the test. */
  isPaying = false;

  /** From now on, jsdom's work inside `payFor` is charged. A test's own reading is free. */
  meter({ internals }: Dom): void {
    this.#internals = internals;
    if (internals) meterJsdom(internals.tree as Tree, () => (this.isPaying ? this : undefined));
  }

  /** The wall-clock backstop runs no `finally`. */
  stopPaying(): void {
    this.isPaying = false;
  }

  payFor<T>(work: () => T): T {
    if (this.exceeded) throw this.exceeded;
    const wasPaying = this.isPaying;
    this.isPaying = true;
    try {
      return work();
    } finally {
      this.isPaying = wasPaying;
    }
  }

  spend(resource: Resource, amount = 1): void {
    this.check(resource, (this.spent[resource] = (this.spent[resource] ?? 0) + amount));
  }

  check(resource: Resource, amount: number): void {
    const failure = overBudget(resource, amount);
    if (failure) throw (this.exceeded ??= failure);
  }

  /** A short message is paid for as an operation, which is the clearer limit to be told of. */
  carry({ length }: string): void {
    if (length > SHORT_MESSAGE) this.spend('characters', length);
  }

  /** Charges for a node's text once, as a clone has text that no request carried. */
  weigh(node: InnerNode): void {
    if (this.#weighed.has(node)) return;
    this.#weighed.add(node);
    const text = node._localName ?? node.data;
    this.spend('characters', typeof text === 'string' ? text.length : 0);
    for (const { _localName, _value } of node._attributeList ?? []) {
      this.check('attribute', _value.length);
      this.spend('characters', _localName.length + _value.length);
    }
  }

  weighResult(node: Node): void {
    if (this.#internals) this.weigh(this.#internals.innerNodeOf(node) as InnerNode);
  }
}

/**
 * Counting requests is not enough: a few kilobytes of misnested HTML parse into millions of nodes
 * in one call. So this reaches into jsdom, to where every node is made, linked and visited.
 */
function meterJsdom(tree: Tree, payer: () => Budget | undefined): void {
  const before = (
    method: keyof Tree,
    charge: (budget: Budget, ...nodes: InnerNode[]) => void,
  ): void => {
    const original = Object.getPrototypeOf(tree)[method].bind(tree) as (
      ...nodes: InnerNode[]
    ) => never;
    tree[method] = (...nodes: InnerNode[]) => {
      const paying = payer();
      if (paying) charge(paying, ...nodes);
      return original(...nodes);
    };
  };
  const depth = (node: InnerNode | null): number => (node ? 1 + depth(tree.parent(node)) : 0);
  const height = (node: InnerNode): number =>
    1 + Math.max(0, ...tree.childrenToArray(node).map(height));
  const insert = (budget: Budget, parent: InnerNode | null, node: InnerNode): void => {
    budget.check('depth', depth(parent) + height(node));
    budget.weigh(node);
  };
  before('_node', (budget) => budget.spend('steps'));
  before('initialize', (budget) => budget.spend('nodes'));
  before('appendChild', insert);
  before('insertBefore', (budget, sibling, node) => insert(budget, tree.parent(sibling), node));
}
