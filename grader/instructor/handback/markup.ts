export interface Markup {
  source: string;
}

type Content = Markup | string | number | false | undefined | Content[];

/** HTML from a template. Whatever is put into it stays text, unless it is itself `markup`. */
export function markup(pieces: TemplateStringsArray, ...contents: Content[]): Markup {
  return { source: String.raw({ raw: pieces }, ...contents.map(sourceOf)) };
}

function sourceOf(content: Content): string {
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.source;
  return String(content).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
