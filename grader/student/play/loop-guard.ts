// An endless loop would freeze the tab, and the guide and live reload with it.
import ts from 'typescript';
import { parseSource } from '../../engine/model/read.js';

// It takes both limits, so that neither a slow machine nor a pause in the debugger trips it.
const GUARD = `
var $turns, $since;
function $guardLoop() {
  if (!$turns) {
    [$turns, $since] = [0, Date.now()];
    setTimeout(() => ($turns = 0));
  }
  if (++$turns > 100_000 && Date.now() - $since > 2000) throw new Error('A loop ran on and on.');
}
`;

/** Makes each loop of compiled code throw once it has run too long. No line moves. */
export function guardLoops(code: string): string {
  const insertions: [offset: number, text: string][] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isIterationStatement(node, false)) {
      insertions.push([node.statement.pos, ' { $guardLoop();'], [node.statement.end, ' }']);
    }
    node.forEachChild(visit);
  };
  visit(parseSource('compiled.js', code));
  insertions.sort(([a], [b]) => b - a);
  return (
    insertions.reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code) +
    GUARD
  );
}
