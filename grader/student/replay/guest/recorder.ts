// Runs inside the sandbox, where it is sent as source. It answers the calls that add-steps.ts wrote,
// and sends each step out at once, since the sandbox cannot be asked after a limit has stopped it.
import type { Slot, Step, Thing } from '../recording.js';
import type { Heap } from './heap.js';

/** The scope around this one, the call that made it, and a way to read each of its variables. */
type Scope = [outer: Scope | undefined, owner: Call, variables: [string, () => unknown][]];

interface Call {
  id: number;
  label: string;
  kind: 'constructor' | 'getter' | 'function' | 'module';
  place: number;
  /** The variables that the line at `place` can see. */
  here?: Scope;
  /** For a module: the variables of its top level. */
  scope?: Scope;
  /** What the calls on its present line have returned. */
  results: [name: string, value: unknown][];
  /** Whether its last step was a turn of a loop. */
  isTurning?: boolean;
}

/** Which steps to send: the first `head`, and those from `tailFrom` on. */
export interface Window {
  head: number;
  tailFrom: number;
}

export interface Recorder {
  /** Leaves out all steps until it is called with false. They are not counted either. */
  mute(isMuted: boolean): void;
  /** Sends the last step, and gives the number of steps that the run took. */
  finish(): number;
}

/** `send` gets each Step as JSON, and an empty string when the head of the window is full. */
export function guestRecorder(
  name: string,
  heap: Heap,
  send: (step: string) => string,
  { head, tailFrom }: Window,
): Recorder {
  const MAX_CALLS = 6;
  const MAX_RESULTS = 4;
  /** A run with many objects is slow to record, so its head ends sooner. */
  const MAX_WORK = 1_200_000;
  const { stringify } = JSON;
  const stack: Call[] = [];
  const modules = new Map<string, Call & { variablesId: number }>();
  /** What the check's own calls returned: the last two of each `new`, and of all the others. */
  const checkResults: Call['results'] = [];
  /** By a call's or a module's number: its Thing as it was last sent. */
  const lastSent = new Map<number, string>();
  let [count, leftOut, isMuted, isBusy] = [0, 0, false, false];

  function slotsOf([, , variables]: Scope, isModule = false): Slot[] {
    const slots: Slot[] = [];
    for (const [name, read] of variables) {
      try {
        const value = read();
        const isShown = isModule ? heap.holdsData(value) : name !== 'this' || value !== undefined;
        if (isShown) slots.push({ name, value: heap.valueOf(value) });
      } catch {
        // The line that declares it has not run yet.
      }
    }
    return slots;
  }

  function resultSlots(results: Call['results']): Slot[] {
    return results.map(([name, value]) => ({ name, value: heap.valueOf(value), isResult: true }));
  }

  /** Outermost first. A callback leaves out what the call around it shows already. */
  function variablesOf(call: Call): Slot[] {
    const slots: Slot[] = [];
    for (let scope = call.here; scope && scope !== scope[1].scope; scope = scope[0]) {
      if (scope[1] !== call && stack.includes(scope[1])) break;
      slots.unshift(...slotsOf(scope));
    }
    return slots;
  }

  function note(id: number, thing: Thing): void {
    const text = stringify(thing);
    if (lastSent.get(id) !== text) heap.changed[id] = thing;
    lastSent.set(id, text);
  }

  function sendStep(kind: Step['kind'], result: unknown[]): void {
    const calls = stack.slice(-MAX_CALLS).reverse();
    const value = kind === 'throw' ? String(result[0]) : result.map(heap.valueOf)[0];
    for (const call of calls) {
      const slots = [...variablesOf(call), ...resultSlots(call.results)];
      note(call.id, { shape: 'call', label: call.label, slots });
    }
    for (const { variablesId, label, scope } of modules.values()) {
      if (scope) note(variablesId, { shape: 'module', label, slots: slotsOf(scope, true) });
    }
    note(0, { shape: 'call', label: '', slots: resultSlots(checkResults) });
    heap.scan();
    const step: Step = {
      ...{ kind, value, depth: stack.length, outermost: stack[0]?.id, things: heap.changed },
      calls: calls.map(({ id, place }) => ({ id, place })),
      leftOut: leftOut || undefined,
    };
    send(stringify(step));
    heap.changed = {};
    leftOut = 0;
  }

  function step(kind: Step['kind'], ...result: unknown[]): void {
    // Looking at a Proxy can run the student's code, which must not count as a step.
    if (isMuted || isBusy) return;
    if (heap.work > MAX_WORK && count < head) head = count;
    if (count === head) send('');
    const isWanted = count < head || count >= tailFrom || kind === 'end';
    count++;
    if (!isWanted) return void leftOut++;
    isBusy = true;
    try {
      sendStep(kind, result);
    } catch {
      // The stack is full, or a Proxy threw. The student's code must not see an error of ours.
      leftOut++;
    } finally {
      isBusy = false;
    }
  }

  /** Makes this the innermost call. It is not on the stack if it has been waiting. */
  function moveTo(place: number, call: Call, here = call.here): void {
    if (stack[stack.length - 1] !== call) {
      leave(call);
      stack.push(call);
    }
    call.place = place;
    call.here = here;
  }

  function leave(call: Call): void {
    const index = stack.lastIndexOf(call);
    if (index !== -1) stack.length = index;
  }

  function enter(place: number, label: string, kind: Call['kind']): Call {
    const call: Call = { id: heap.newId(), label, kind, place, results: [] };
    stack.push(call);
    return call;
  }

  const stepper = (kind: Step['kind']) => (place: number, call: Call, here?: Scope) => {
    moveTo(place, call, here);
    step(kind);
    call.results = [];
    call.isTurning = false;
  };
  const at = stepper('line');

  function addResult(call: Call, name: string, value: unknown): void {
    if (call.results.push([name, value]) > MAX_RESULTS) call.results.shift();
  }

  function addCheckResult({ label, kind }: Call, value: unknown): void {
    const made = `new ${label.replace(/\.constructor$/, '')}(…)`;
    const name = kind === 'constructor' ? made : kind === 'getter' ? label : `${label}(…)`;
    const alike = checkResults.filter(([other]) =>
      kind === 'constructor' ? other === name : !other.startsWith('new '),
    );
    if (alike.length >= 2) checkResults.splice(checkResults.indexOf(alike[0]), 1);
    checkResults.push([name, value]);
  }

  const hooks = {
    addClass: heap.addClass,
    enter,
    leave,
    at,
    closes: stepper('close'),
    module(label: string): Call {
      const earlier = modules.get(label);
      if (earlier) leave(earlier);
      const variablesId = earlier?.variablesId ?? heap.newId();
      const call = Object.assign(enter(0, label, 'module'), { variablesId });
      modules.set(label, call);
      return call;
    },
    /** A field's initial value is worked out in a call of its own. */
    field(place: number, label: string, self: unknown): Call {
      const call = enter(place, label, 'function');
      at(place, call, [undefined, call, [['this', () => self]]]);
      return call;
    },
    /** The first turn of a loop shares the step that began the loop. */
    turns(place: number, call: Call, here: Scope): void {
      if (call.place !== place || call.isTurning) at(place, call, here);
      call.isTurning = true;
    },
    gave(call: Call, name: string, isUnused: boolean, value: unknown): unknown {
      if (!isUnused || typeof value === 'object') addResult(call, name, value);
      return value;
    },
    returns(place: number, call: Call, here: Scope, value: unknown): unknown {
      moveTo(place, call, here);
      step('return', value);
      if (stack.length === 1) addCheckResult(call, value);
      else if (call.kind === 'getter') addResult(stack[stack.length - 2], call.label, value);
      return value;
    },
    threw(call: Call, error: unknown): unknown {
      moveTo(call.place, call);
      step('throw', error);
      return error;
    },
    pause(call: Call, value: unknown): unknown {
      leave(call);
      return value;
    },
  };
  Object.defineProperty(globalThis, name, { value: hooks });

  return {
    mute: (wanted) => void (isMuted = wanted),
    finish() {
      // A line typed in the console stays on show, with what its calls returned.
      stack.length = stack[0]?.kind === 'module' ? 1 : 0;
      step('end');
      isMuted = true;
      return count;
    },
  };
}
