# Stryker's mutants that lose no points, each with the reason why that is right. See npm run mutate.

- was: for (let i = this.#cards.length - 1; i > 0; i--) {
  now: for (let i = this.#cards.length - 1; i >= 0; i--) {
  reason: Equivalent. The extra step can only swap the first card with itself.

- was: if (card === undefined) {
  now: if (false) {
  reason: Unspecified. Only a draw from an empty Deck differs, which the handout leaves open.

- was: if (card === undefined) { throw new Error('There is no card left to draw.'); }
  now: if (card === undefined) {}
  reason: Unspecified. Only a draw from an empty Deck differs, which the handout leaves open.

- was: throw new Error('There is no card left to draw.');
  now: throw new Error("");
  reason: Unspecified. The handout asks for no error here, and so for no wording.
