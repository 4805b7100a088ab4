// Mermaid reads its own syntax, then HTML, then Markdown into a label. Names and types get past
// all three as entity codes, such as #123; for a brace.

const NAMED: Record<string, string> = { '<': 'lt', '>': 'gt' };
const STAND_IN_BASE = 0xe000;

/** Leaves alone only what means nothing to Mermaid, so that the source stays readable. */
export function escapeLabel(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/\p{C}/gu, '\ufffd')
    .replace(
      /[!"$%&()*+\-/;<>@\\^`{}~]|\[(?!\])|_(?![A-Za-z\d])|(?<!^)#/g,
      (character) => `#${NAMED[character] ?? character.charCodeAt(0)};`,
    );
}

/**
 * Without HTML labels, Mermaid would draw the codes themselves. So it lays out one private-use
 * character for each, and `restoreCharacters` puts the real ones into the finished SVG.
 */
export function withStandIns(mermaid: string): string {
  return mermaid.replace(/#(\d+|lt|gt);/g, (_, code: string) => {
    const named = Object.keys(NAMED).find((character) => NAMED[character] === code);
    return String.fromCharCode(STAND_IN_BASE + (named?.charCodeAt(0) ?? Number(code)));
  });
}

export function restoreCharacters(svg: string): string {
  return svg.replace(
    /[\ue000-\ue07f]/g,
    (standIn) => `&#${standIn.charCodeAt(0) - STAND_IN_BASE};`,
  );
}
