import ts from 'typescript';

/** Fits any type, for those that have no empty value. */
export const NO_VALUE = 'undefined as never';

const EMPTY_BY_TYPE: [RegExp, string][] = [
  [/^string$/, "''"],
  [/^number$/, '0'],
  [/^boolean$/, 'false'],
  [/\| null$/, 'null'],
  [/\| undefined$/, 'undefined'],
  [/\[\]$|^(Readonly)?Array</, '[]'],
  [/^(Readonly<)?Record<(string|number),|^\{ \[\w+: (string|number)\]:/, '{}'],
  [/^(Readonly)?Map</, 'new Map()'],
  [/^(Readonly)?Set</, 'new Set()'],
];

/** A value of the declared type that tells nothing, or undefined if the type is not evident. */
export function emptyValue(
  node: ts.PropertyDeclaration | ts.VariableDeclaration,
): string | undefined {
  const type = node.type?.getText().replace(/\s+/g, ' ') ?? typeOfLiteral(node.initializer);
  if (type === undefined) return undefined;
  return EMPTY_BY_TYPE.find(([pattern]) => pattern.test(type))?.[1] ?? NO_VALUE;
}

function typeOfLiteral(value: ts.Expression | undefined): string | undefined {
  if (!value) return undefined;
  if (ts.isStringLiteralLike(value)) return 'string';
  if (!Number.isNaN(Number(value.getText()))) return 'number';
  return ['true', 'false'].includes(value.getText()) ? 'boolean' : undefined;
}
