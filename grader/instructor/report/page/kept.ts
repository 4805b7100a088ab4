// What the browser keeps for this lab. Each thing has an entry of its own, so that two tabs do not
// write over each other. The prefix and the entries' shapes are stored data: keep them readable.
import { data } from './class-data.js';
import { byId } from './dom.js';

const PREFIX = `classlab-marking/1/${data.lab.name}/`;

export function recall<Value>(name: string): Value | undefined {
  return withStorage(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null') ?? undefined);
}

export function recallAll<Value>(start: string): Value[] {
  const keys = withStorage(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .flatMap((key) => recall<Value>(key.slice(PREFIX.length)) ?? []);
}

/** Without a value, it forgets. */
export function keep(name: string, value?: unknown): void {
  withStorage(() =>
    value === undefined
      ? localStorage.removeItem(PREFIX + name)
      : localStorage.setItem(PREFIX + name, JSON.stringify(value)),
  );
}

export function onOtherTab<Value>(
  start: string,
  listener: (name: string, value?: Value) => void,
): void {
  addEventListener('storage', ({ key }) => {
    const name = key?.slice(PREFIX.length) ?? '';
    if (key?.startsWith(PREFIX + start)) listener(name.slice(start.length), recall<Value>(name));
  });
}

/** False once the browser has refused, as it does when its storage is full or turned off. */
export function isKeeping(): boolean {
  return byId('not-kept').hidden === true;
}

function withStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    byId('not-kept').hidden = false;
    return undefined;
  }
}
