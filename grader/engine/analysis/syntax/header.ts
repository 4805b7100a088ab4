/** What the first line of a part declares, and code that declares the same and does no work. */
export function headerOf(
  line: string,
  isMember: boolean,
): { name: string; placeholder: string } | undefined {
  const [, words = '', name, next] =
    /^\s*((?:[\w<>[\]]+ +)*)\*?(#?[\w$]+)\s*([(=:;<{]|$)/.exec(line.slice(0, 300)) ?? [];
  const kept = (...wanted: string[]): string =>
    wanted.flatMap((word) => (words.split(/ +/).includes(word) ? `${word} ` : [])).join('');
  if (!name) return undefined;
  if (!isMember) {
    const start = kept('export', 'function', 'const', 'let', 'var');
    if (!/function|const|let|var/.test(start)) return undefined;
    const isFunction = start.includes('function');
    const value = line.includes('=>') ? '() => { throw 0; }' : 'undefined';
    return { name, placeholder: start + name + (isFunction ? '() { throw 0; }' : ` = ${value};`) };
  }
  if ('(<{'.includes(next || ';') || line.includes('=>')) {
    const parameter = kept('set') && '_';
    return {
      name,
      placeholder: `${kept('static', 'get', 'set')}${name}(${parameter}) { throw 0; }`,
    };
  }
  // A public field would hide a getter of the same name.
  const isSafe = name.startsWith('#') || kept('static');
  return { name, placeholder: isSafe ? `${kept('static')}${name};` : '' };
}
