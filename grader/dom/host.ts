// Performs on jsdom what guest-dom.ts asks for. Any request may be forged: objects go by number,
// only allowed names are looked up, and only text, numbers and booleans are passed on.
import { reportGraderLimit } from '../suite/kit.js';
import { clip } from '../util/text.js';
import { CONSTRUCTIBLE, isAllowedMember, isAllowedType, typesFrom } from './allowed.js';
import { browserMembers } from './browser-names.js';
import { Budget } from './budget.js';
import type { Reply, Request, Value } from './guest-dom.js';
import { interfaceTypes, newDocument, sharedWindow } from './window.js';

type Target = Record<string, unknown>;

const INDEX = /^\d+$/;

/** One check's page. */
export class Host {
  readonly #budget = new Budget();
  readonly #objects: Target[] = [];
  readonly #ids = new Map<object, number>();
  #document: Document | undefined;

  constructor(private readonly body: string) {}

  get document(): Document {
    if (this.#budget.exceeded) throw this.#budget.exceeded;
    return (this.#document ??= newDocument(this.body));
  }

  answer(request: string): string {
    const budget = this.#budget;
    try {
      return budget.payFor(() => {
        budget.spend('operations');
        budget.check('string', request.length);
        budget.spend('characters', request.length);
        const reply = JSON.stringify(this.#perform(JSON.parse(request)));
        budget.spend('characters', reply.length);
        return reply;
      });
    } catch (error) {
      const { name, message } = budget.exceeded ?? (error as Error);
      return JSON.stringify({ error: [name, clip(message, 300)] } satisfies Reply);
    }
  }

  #perform([operation, id, key, values]: Request): Reply {
    const name = String(key);
    const args = values.map((value) => this.#decode(value));
    if (operation === 'global') return this.#global(name);
    if (operation === 'new') {
      if (!CONSTRUCTIBLE.includes(name)) throw new TypeError(`Illegal constructor: ${name}`);
      // Adopted, so that nothing leads to the window's own document.
      return this.#encode(this.document.adoptNode(new (sharedWindow()[name])(...args)));
    }

    const target = this.#object(id);
    const types = typesFrom(Object.getPrototypeOf(target));
    if (operation === 'keys') return { value: Object.keys(target) };
    const isDataset = types.includes('DOMStringMap');
    const isEntry = isDataset || INDEX.test(name);
    const isStyle = types.includes('CSSStyleDeclaration') && typeof target[name] === 'string';
    const isMember = isAllowedMember(types, name) && name in target;
    if (!isEntry && !isStyle && !isMember) return this.#notAllowed(operation, types[0], name);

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

  /** What is left to the guest acts as on any object: a typo is undefined, an expando is kept. */
  #notAllowed(operation: string, type: string, name: string): Reply {
    if (!browserMembers(type).has(name)) return {};
    // No event ever fires, so a handler is kept like an expando.
    if (name.startsWith('on')) return operation === 'get' ? { value: null } : {};
    const limit = graderLacks(`${type}.${name}`);
    if (operation === 'get') throw limit;
    return {};
  }

  /** The document, an element by its id, or an interface with those that it inherits from. */
  #global(name: string): Reply {
    if (name === 'document') return this.#encode(this.document);
    const types = interfaceTypes(name);
    if (types) return { types };
    const element = this.document.getElementById(name);
    if (!element) throw graderLacks(clip(name, 50));
    return this.#encode(element);
  }

  #object(id: number): Target {
    if (!Number.isInteger(id) || !this.#objects[id]) throw new TypeError('Illegal invocation');
    return this.#objects[id];
  }

  #decode(value: Value): unknown {
    if (typeof value !== 'object' || value === null) return value;
    return value.id === undefined ? undefined : this.#object(value.id);
  }

  #encode(value: unknown): Reply {
    if (value === undefined) return { value: {} };
    if (Array.isArray(value)) return { value: value.map(String) };
    if (Object(value) !== value) return { value: value as Value };
    const object = value as Target;
    if (this.#ids.has(object)) return { value: { id: this.#ids.get(object) } };
    const types = typesFrom(Object.getPrototypeOf(object));
    if (!isAllowedType(types)) throw graderLacks(types[0]);
    if (types.includes('Node')) this.#budget.weighResult(value as Node);
    // Nothing is laid out, so a rule that would apply in a browser has no effect here.
    if (types[0] === 'HTMLStyleElement') graderLacks('style sheets');
    this.#ids.set(object, this.#objects.push(object) - 1);
    return { value: { id: this.#ids.get(object) }, types };
  }
}

/** Runs no getter: reading innerHTML is costly. */
function hasMethod(object: object | null, name: string): boolean {
  const found = object && Object.getOwnPropertyDescriptor(object, name);
  if (found) return typeof found.value === 'function';
  return object !== null && hasMethod(Object.getPrototypeOf(object), name);
}

function graderLacks(name: string): Error {
  const message = `Your code uses ${name}, which browsers have but the grader's page does not. That is the grader's limit, not your mistake: do without it, or ask for this to be marked by hand.`;
  reportGraderLimit(message);
  return new Error(message);
}
