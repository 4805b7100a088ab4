// Whether two spellings of a name can be one person's.
import { foldedWords } from '../fold.js';

/** What Moodle calls everyone while marking is anonymous. */
const ANONYMOUS = /^participant( \d+)?$/i;

/** Canvas runs a name together, family name first, so every rotation of its words is a key. */
export function nameKeys(name: string): string[] {
  const words = foldedWords(name);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(''));
}

/** A missing name, or one in another alphabet, is no evidence either way. */
export function areComparable(one: string, other: string): boolean {
  const [a, b] = [one, other].map((name) =>
    ANONYMOUS.test(name) ? '' : foldedWords(name).join(''),
  );
  return /\p{L}/u.test(a) && /\p{L}/u.test(b) && /[a-z]/.test(a) === /[a-z]/.test(b);
}

/** Whether one name is all within the other, as when it lacks only a middle name. */
export function isSameName(one: string, other: string): boolean {
  const isWithin = (part: string, whole: string): boolean =>
    wordsFoundIn(part, whole).length === foldedWords(part).length;
  // An LMS may drop the letters that it cannot put in a file's name.
  const plain = other.normalize('NFC').replace(/\P{ASCII}/gu, '');
  return (
    isWithin(one, other) ||
    isWithin(other, one) ||
    [other, plain].some((each) => nameKeys(each).includes(foldedWords(one).join('')))
  );
}

/** The words of `name` that `other` has too. If `other` is run together, they may be anywhere in it. */
export function wordsFoundIn(name: string, other: string): string[] {
  const words = foldedWords(other);
  const isInRun = (word: string): boolean =>
    words.length === 1 &&
    (word.length > 2
      ? words[0].includes(word)
      : word.length === 2 && (words[0].startsWith(word) || words[0].endsWith(word)));
  return foldedWords(name).filter((word) => words.includes(word) || isInRun(word));
}
