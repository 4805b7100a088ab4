import { Unreadable } from './limits.js';

/** How files that are not source code begin, read as Latin-1. */
const SIGNATURES: [RegExp, string][] = [
  [/^%PDF-/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif))/s, 'an image'],
  [/^\{\\rtf/, 'a rich text (RTF) document'],
  [/^PK\W\W.*(\[Content_Types\]|word\/|mimetype)|^\xd0\xcf/s, 'a word processor document'],
  [/^PK\p{Cc}{2}/u, 'a zip'],
];
const WEB_PAGE = /^\s*<(!doctype html|html)/i;
const CLASS_DECLARATION = /\bclass \w+( extends \w+)? ?\{/;

export function decodeSource(bytes: Buffer): string | Unreadable {
  const start = bytes.toString('latin1', 0, 100);
  const text = decodeText(bytes);
  const kind =
    SIGNATURES.find(([signature]) => signature.test(start))?.[1] ??
    // Classes inside a page's <script> are graded.
    (WEB_PAGE.test(start) && !CLASS_DECLARATION.test(text) ? 'a web page' : undefined) ??
    (text.includes('\0') ? 'a binary file' : undefined);
  if (kind) {
    return new Unreadable(
      `is ${kind}, not source code. Submit the plain text file from your editor`,
    );
  }
  return text.trim() === ''
    ? new Unreadable('is empty. Save it in your editor, and submit it again')
    : text;
}

/** The text, with no byte order mark and with `\n` line ends. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}

/** Without a byte order mark, UTF-16 shows in the zero half of its first, ASCII, character. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
