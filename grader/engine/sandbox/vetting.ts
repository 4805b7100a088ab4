// Matchers take some properties at their word: they call `asymmetricMatch` if they find it, and
// believe the answer. The guest's objects never show those, and it cannot put them on a check's.

const BELIEVED = /^(asymmetricMatch|\$\$typeof|isEqualNode|_isMockFunction|@@__IMMUTABLE.*)$/;
/** Matchers call these too, on an error's message and on what they print, but a lab may have them. */
const CALLED = ['indexOf', 'inspect'];

/** `members` are the names of the solution's members. */
export function isHidden(key: unknown, members: Set<string>): boolean {
  if (typeof key === 'symbol') return /inspect|matcher/i.test(Symbol.keyFor(key) ?? '');
  return (
    typeof key !== 'string' || BELIEVED.test(key) || (CALLED.includes(key) && !members.has(key))
  );
}

/** The contents of an `Object` or `Error` copy, without the hidden properties. */
export function vettedProperties(contents: unknown[], members: Set<string>): unknown[] {
  return contents.filter((_, index) => {
    return index === 0 || !isHidden(contents[index - ((index - 1) % 4)], members);
  });
}
