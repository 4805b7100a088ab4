// Matchers take some properties at their word: they call `asymmetricMatch` if they find it, and
// believe the answer. The guest's objects never show those, and it cannot put them on a check's.

/** `indexOf` is called on an error's message, and `inspect` on whatever is printed. */
const TRUSTED_BY_MATCHERS =
  /^(asymmetricMatch|\$\$typeof|isEqualNode|_isMockFunction|@@__IMMUTABLE.*|indexOf|inspect)$/;

/** `members` are the names of the solution's members. */
export function isHidden(key: unknown, members: Set<string>): boolean {
  if (typeof key === 'symbol') return /inspect|matcher/i.test(Symbol.keyFor(key) ?? '');
  if (typeof key !== 'string') return true;
  return !members.has(key) && TRUSTED_BY_MATCHERS.test(key);
}

/** The contents of an `Object` or `Error` copy, without the hidden properties. */
export function vettedProperties(contents: unknown[], members: Set<string>): unknown[] {
  return contents.filter((_, index) => {
    return index === 0 || !isHidden(contents[index - ((index - 1) % 4)], members);
  });
}
