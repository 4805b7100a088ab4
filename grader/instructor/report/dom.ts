/** Strings become text nodes: the page has no other way to show what students wrote. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(
  className: string,
  onClick: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const made = element('button', className, ...children);
  made.addEventListener('click', onClick);
  return made;
}

/** A bar filled to `share`, from 0 to 1. The number is always written beside it. */
export function bar(share: number): HTMLElement {
  const made = element('span', 'bar');
  made.style.setProperty('--share', String(share));
  return made;
}

export function byId<Found extends HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function readJson<Data>(id: string): Data | undefined {
  const json = document.getElementById(id)?.textContent;
  return json ? JSON.parse(json) : undefined;
}
