// Runs the console's lines again in the sandbox, so that the last of them can be recorded.
import { parse } from 'acorn';
import type { ModuleModel } from '../../engine/model/model.js';
import { Thrown } from '../../engine/sandbox/failures.js';
import { type RunnableLine, consoleLine, lineRunner } from '../console-line.js';
import { CONSOLE_FILE } from './recording.js';
import type { Run } from './tape.js';

/** A line, and what happened when the console ran it. */
export interface TypedLine {
  text: string;
  /** What `Math.random` gave it, so that a shuffle comes out the same again. */
  randomNumbers: number[];
  threw: boolean;
}

type GuestConsole = (line: string, randomNumbers: string) => void;

/** `results` gets, for each line, the error that it ended with in the first run. */
export function consoleRun(
  model: ModuleModel[],
  typed: TypedLine[],
): { run: Run; text: Record<string, string>; results: unknown[] } {
  const lines = typed.map(({ text }) => consoleLine(text) as RunnableLine);
  const results: unknown[] = [];

  const run: Run = async (program, recording) => {
    const { realm, sandbox } = program;
    const scope = realm.evaluate<() => Record<string, unknown>>('() => ({ __proto__: null })')();
    for (const { name: module, classes, functions } of model) {
      for (const { name } of [...classes, ...functions]) {
        attempt(() => (scope[name] = program.exportOf(module, name)));
      }
    }
    const start = `(scope) => (${guestConsole})((${lineRunner})(scope))`;
    const runLine = realm.evaluate<(scope: object) => GuestConsole>(start)(scope);
    let error: unknown;
    for (const [index, line] of lines.entries()) {
      const outerNames = lines.slice(0, index + 1).flatMap(({ names }) => names);
      const tree = parse(line.code, { ecmaVersion: 'latest', locations: true, ranges: true });
      const source = { code: line.code, tree, outerNames, file: CONSOLE_FILE };
      const code = recording?.withSteps({ ...source, lineAt: () => index + 1 }) ?? line.code;
      const args = [{ ...line, code }, typed[index].randomNumbers].map((each) =>
        JSON.stringify(each),
      );
      error = attempt(() => {
        recording?.tape.mute(index < lines.length - 1);
        sandbox.timed(() => runLine(args[0], args[1]));
      });
      if (!recording) results.push(error);
    }
    return error;
  };
  return { run, results, text: { [CONSOLE_FILE]: typed.map(({ text }) => text).join('\n') } };
}

/** Names the first line that did not end in the sandbox as it did in the console. */
export function doubtAbout(typed: TypedLine[], results: unknown[]): string | undefined {
  // An earlier line that only looked at a value, as `game.topCard` does, has left nothing behind.
  const matters = (at: number): boolean =>
    at === typed.length - 1 || /[^\w$.]/.test(typed[at].text);
  const index = typed.findIndex(
    ({ threw }, at) => matters(at) && threw !== (results[at] !== undefined),
  );
  if (index === -1) return undefined;
  const error = results[index];
  const how = error instanceof Thrown ? `threw "${error.message}"` : 'ended differently';
  return (
    `Your lines were run again, away from the page, and there ${typed[index].text} ${how}. ` +
    'So these steps may not be what the console did. The game in play cannot be stepped ' +
    'through: make objects of your own, with new.'
  );
}

function attempt(work: () => unknown): unknown {
  try {
    work();
    return undefined;
  } catch (error) {
    return error;
  }
}

/** Runs inside the sandbox, where it is sent as source. */
function guestConsole(runLine: (line: RunnableLine) => unknown): GuestConsole {
  const { random } = Math;
  return (line, randomNumbers) => {
    const numbers: number[] = JSON.parse(randomNumbers).reverse();
    Math.random = () => numbers.pop() ?? random();
    runLine(JSON.parse(line));
  };
}
