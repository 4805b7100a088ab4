/** Adds to the list under `key`, starting one if need be. */
export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (lists.has(key)) lists.get(key)!.push(value);
  else lists.set(key, [value]);
}
