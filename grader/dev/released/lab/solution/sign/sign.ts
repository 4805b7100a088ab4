/** A word to show on the page. */
export class Sign {
  /** The word. */
  #word: string;

  /** Makes a sign with this word. */
  constructor(word: string) {
    this.#word = word;
  }

  /** The word. */
  get word(): string {
    return this.#word;
  }

  /** A new sign, with the word in capitals. */
  louder(): Sign {
    return new Sign(this.#word.toUpperCase());
  }

  /** Writes the word into the element whose id is `wall`. */
  hang(): void {
    document.getElementById('wall')!.textContent = this.#word;
  }
}
