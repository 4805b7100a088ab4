// The names that browsers have, which tell a limit of the grader's from a student's typo. jsdom
// lacks too many of them, so they come from the declarations that the student's editor uses.
import { registry } from '../../run/registry.js';

/** Most of window's own, such as `name` and `length`, are likelier to be a missing `this.`. */
const WINDOW_MEMBERS = `customElements getComputedStyle getSelection history innerHeight innerWidth
  localStorage location matchMedia navigator sessionStorage`.split(/\s+/);

let declarations: string | undefined;
const members = new Map<string, Set<string>>();

function domDeclarations(): string {
  return (declarations ??= registry.host!.readLib('lib.dom.d.ts')!);
}

export function browserGlobals(): string[] {
  const declared = domDeclarations().matchAll(/^declare (?:var|namespace) ([A-Z]\w*)/gm);
  return [...Array.from(declared, ([, name]) => name), ...WINDOW_MEMBERS];
}

/** The members of an interface, inherited ones included. */
export function browserMembers(type: string): Set<string> {
  if (!members.has(type)) {
    const pattern = new RegExp(`^interface ${type}\\b(?: extends (.*))? \\{$([^]*?)^\\}`, 'gm');
    const names = [...domDeclarations().matchAll(pattern)].flatMap(([, parents = '', body]) => [
      ...(parents.match(/\w+/g) ?? []).flatMap((parent) => [...browserMembers(parent)]),
      ...Array.from(body.matchAll(/^ {4}(?:readonly |get )?(\w+)/gm), ([, name]) => name),
    ]);
    members.set(type, new Set(names));
  }
  return members.get(type)!;
}
