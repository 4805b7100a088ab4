import type { Contents } from '../contents.js';
import { highlighted } from './highlight.js';

const TYPES: Record<string, string> = {
  html: 'text/html',
  svg: 'image/svg+xml',
  png: 'image/png',
  jpg: 'image/jpeg',
  pdf: 'application/pdf',
};

/** The handout is the lab author's own HTML. No link in it leads this tab away from the work. */
export function showHandout(pane: HTMLElement, { handout = '', linked }: Contents): void {
  pane.innerHTML = `<article class="handout">${handout}</article>`;
  for (const code of pane.querySelectorAll('code:is(.language-ts, .language-js)')) {
    code.replaceChildren(...highlighted(code.textContent));
  }
  for (const link of pane.querySelectorAll<HTMLAnchorElement>('a[href]:not([href^="#"])')) {
    link.target = '_blank';
    const [, path, hash] = /^(?:\.\/)?([^#?]*)[^#]*(.*)/.exec(link.getAttribute('href')!)!;
    const name = Object.keys(linked).find((each) => encodeURI(each) === path);
    if (!name) continue;
    const type = TYPES[name.split('.').at(-1)!];
    const bytes = Uint8Array.from(atob(linked[name]), (byte) => byte.charCodeAt(0));
    link.href = URL.createObjectURL(new Blob([bytes], { type })) + hash;
    if (!type) link.download = name.split('/').at(-1)!;
  }
}
