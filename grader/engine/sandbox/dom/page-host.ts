// Performs on jsdom what guest-dom.ts asks for. Any request may be forged: objects go by number,
// only allowed names are looked up, and only text, numbers and booleans are passed on.
import { registry } from '../../run/registry.js';
import { clip } from '../../text.js';
import { CONSTRUCTIBLE, isAllowedMember, isAllowedType, typesFrom } from './allowed.js';
import { browserMembers } from './browser-names.js';
import { Budget } from './budget.js';
import type { Reply, Request, Value } from '../guest/dom.js';
import type { Dom } from './dom.js';

interface Known {
  target: Record<string, unknown>;
  types: string[];
}

const INDEX = /^\d+$/;
const TAKES_SELECTOR = ['querySelector', 'querySelectorAll', 'matches', 'closest'];
const TAKES_CSS = ['style', 'setAttribute', 'Attr', 'CSSStyleDeclaration'];

/** One check's page. */
export class Host {
  readonly #budget = new Budget();
  readonly #objects: Known[] = [];
  readonly #ids = new Map<object, number>();
  #dom: Dom | undefined;

  constructor(private readonly body: string) {}

  get document(): Document {
    if (this.#budget.exceeded) throw this.#budget.exceeded;
    return this.#open().document;
  }

  /** The document, an interface such as `HTMLElement`, or an element by its id. */
  global(name: string): unknown {
    const { window, document } = this.#open();
    if (name === 'document') return document;
    const type = Object.getOwnPropertyDescriptor(window, name)?.value;
    const found = isAllowedType(typesFrom(type?.prototype)) ? type : document.getElementById(name);
    if (!found) throw graderLacks(clip(name, 50));
    return found;
  }

  answer(request: string): string {
    const budget = this.#budget;
    try {
      return budget.payFor(() => {
        budget.spend('operations');
        budget.check('string', request.length);
        budget.carry(request);
        const reply = JSON.stringify(this.#perform(JSON.parse(request)));
        budget.carry(reply);
        return reply;
      });
    } catch (error) {
      const { name, message } = budget.exceeded ?? (error as Error);
      return JSON.stringify({ error: [name, clip(message, 300)] } satisfies Reply);
    }
  }

  #open(): Dom {
    this.#dom ??= registry.host!.newDom(this.body);
    Budget.meter(this.#dom);
    return this.#dom;
  }

  #perform([operation, id, key, values]: Request): Reply {
    const name = String(key);
    const args = values.map((value) => this.#decode(value));
    if (operation === 'global') return this.#encode(this.global(name));
    if (operation === 'new') {
      if (!CONSTRUCTIBLE.includes(name)) throw new TypeError(`Illegal constructor: ${name}`);
      // Adopted, so that nothing leads to the window's own document.
      return this.#encode(this.document.adoptNode(new (this.#open().window[name])(...args)));
    }

    const { target, types } = this.#known(id);
    if (operation === 'keys') return { value: Object.keys(target) };
    const isDataset = types.includes('DOMStringMap');
    const isEntry = isDataset || INDEX.test(name);
    const isStyle = types.includes('CSSStyleDeclaration') && typeof target[name] === 'string';
    const isMember = isAllowedMember(types, name) && name in target;
    if (!isEntry && !isStyle && !isMember) return this.#notAllowed(operation, types[0], name);

    this.#chargeParsing(types, name, args.filter((arg) => typeof arg === 'string').join('').length);
    const isMethod = !isEntry && hasMethod(target, name);
    const isSettable = isEntry ? isDataset : !isMethod;
    if (operation === 'takes') return { value: isSettable };
    if (operation === 'set' && isSettable) {
      const value = isDataset ? String(args[0]) : args[0];
      if (!Reflect.set(target, name, value)) throw new TypeError(`${name} can only be read`);
    }
    if (operation === 'delete' && isDataset) delete target[name];
    if (operation === 'call' && isMethod) {
      return this.#encode(Reflect.apply(target[name] as () => unknown, target, args));
    }
    if (operation !== 'get' || (isEntry && !Object.hasOwn(target, name))) return {};
    return isMethod ? { isMethod } : this.#encode(target[name]);
  }

  /** A parsed selector is far bigger than its text, and jsdom caches CSS values for good. */
  #chargeParsing(types: string[], name: string, length: number): void {
    if (TAKES_SELECTOR.includes(name)) this.#budget.spend('selectors', length);
    if ([name, ...types].some((each) => TAKES_CSS.includes(each))) {
      this.#budget.check('attribute', length);
    }
  }

  /** What is left to the guest acts as on any object: a typo is undefined, an expando is kept. */
  #notAllowed(operation: string, type: string, name: string): Reply {
    if (!browserMembers(type).has(name)) return {};
    // No event ever fires, so a handler is kept like an expando.
    if (name.startsWith('on')) return operation === 'get' ? { value: null } : {};
    const limit = graderLacks(`${type}.${name}`);
    if (operation === 'get') throw limit;
    return {};
  }

  #known(id: number): Known {
    if (!Number.isInteger(id) || !this.#objects[id]) throw new TypeError('Illegal invocation');
    return this.#objects[id];
  }

  #decode(value: Value): unknown {
    if (typeof value !== 'object' || value === null) return value;
    return value.id === undefined ? undefined : this.#known(value.id).target;
  }

  #encode(value: unknown): Reply {
    if (value === undefined) return { value: {} };
    if (Array.isArray(value)) return { value: value.map(String) };
    if (typeof value === 'function') return { types: typesFrom(value.prototype) };
    if (Object(value) !== value) return { value: value as Value };
    const object = value as Known['target'];
    if (this.#ids.has(object)) return { value: { id: this.#ids.get(object) } };
    const types = typesFrom(Object.getPrototypeOf(object));
    if (!isAllowedType(types)) throw graderLacks(types[0]);
    if (types.includes('Node')) this.#budget.weighResult(value as Node);
    this.#ids.set(object, this.#objects.push({ target: object, types }) - 1);
    return { value: { id: this.#ids.get(object) }, types };
  }
}

/** Runs no getter: reading innerHTML is costly. */
function hasMethod(object: object | null, name: string): boolean {
  const found = object && Object.getOwnPropertyDescriptor(object, name);
  if (found) return typeof found.value === 'function';
  return object !== null && hasMethod(Object.getPrototypeOf(object), name);
}

export function graderLacks(name: string): Error {
  const message = `Your code uses ${name}, which browsers have but the grader's page does not. That is the grader's limit, not your mistake: do without it, or ask for this to be marked by hand.`;
  registry.graderLimit ??= message;
  return new Error(message);
}
