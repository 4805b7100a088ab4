export const PATTERNS = { word: /[a-z]+/g, pair: /(?<key>\w+)=(\d+)/ };
export const firstMatch = (text: string, pattern: RegExp): string[] | null => text.match(pattern);
export const evens = (count: number): number[] => Array.from({ length: count }, (_, n) => n * 2);

export function invert(bytes: Uint8Array): Uint8Array {
  const before = bytes.slice();
  bytes.forEach((byte, index) => (bytes[index] = ~byte));
  return before;
}
