// The report's script uses this too, so it imports nothing.

/** The letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
};

/** The words of a text, without case, accents, apostrophes or other punctuation. */
export function foldedWords(text: string): string[] {
  const plain = text
    .replace(/['`´‘’′ʹʻʼ]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter);
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}
