import { css } from '@codemirror/lang-css';
import { html } from '@codemirror/lang-html';
import { javascript } from '@codemirror/lang-javascript';
import type { LanguageSupport } from '@codemirror/language';
import { type Highlighter, highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { element } from './dom.js';

/** editor.css colors these classes. */
export const highlighter: Highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.self, tags.tagName], class: 'code-keyword' },
  { tag: [tags.string, tags.regexp, tags.attributeValue], class: 'code-string' },
  { tag: [tags.number, tags.bool, tags.null, tags.color], class: 'code-number' },
  { tag: [tags.typeName, tags.className], class: 'code-type' },
  { tag: [tags.propertyName, tags.attributeName], class: 'code-member' },
  { tag: tags.comment, class: 'code-comment' },
]);

export function languageOf(fileName: string): LanguageSupport {
  if (fileName.endsWith('.css')) return css();
  if (fileName.endsWith('.html')) return html();
  return javascript({ typescript: fileName.endsWith('.ts') });
}

/** TypeScript or JavaScript, in color, for outside the editor. */
export function highlighted(code: string): (Node | string)[] {
  const pieces: (Node | string)[] = [];
  highlightCode(
    code,
    languageOf('.ts').language.parser.parse(code),
    highlighter,
    (text, classes) => pieces.push(classes ? element('span', { class: classes }, text) : text),
    () => pieces.push('\n'),
  );
  return pieces;
}
