class Branch {
  left: Branch | null = null;
  right: Branch | null = null;
  word: string;

  constructor(word: string) {
    this.word = word;
  }
}

/** A binary search tree of words, in the order of a dictionary. */
export class WordTree {
  /** @internal */
  #root: Branch | null = null;

  /** Adds `word`, unless the tree has it already. */
  insert(word: string): void {
    this.#root = inserted(this.#root, word);
  }

  /** The words in alphabetical order, whatever their case or accents. */
  inOrder(): string[] {
    return wordsUnder(this.#root);
  }
}

function inserted(branch: Branch | null, word: string): Branch {
  if (branch === null) return new Branch(word);
  const order = word.localeCompare(branch.word);
  if (order < 0) branch.left = inserted(branch.left, word);
  if (order > 0) branch.right = inserted(branch.right, word);
  return branch;
}

function wordsUnder(branch: Branch | null): string[] {
  return branch ? [...wordsUnder(branch.left), branch.word, ...wordsUnder(branch.right)] : [];
}
