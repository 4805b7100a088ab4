// Names that students bring from Python and Java, and what JavaScript has in their place.
import type { Details } from './wording.js';

/** Names that stand alone, as `len` does. */
export const BARE_HABITS = new Map([
  ['len', 'len() belongs to Python. An array or a string has a length, as in items.length.'],
  ['range', 'range() belongs to Python. Count with a loop, as in for (let i = 0; i < 5; i++).'],
  ['True', 'True is how Python writes it. JavaScript writes true.'],
  ['False', 'False is how Python writes it. JavaScript writes false.'],
  ['None', 'None belongs to Python. JavaScript has null.'],
  ['int', 'int() belongs to Python. JavaScript has parseInt() and Math.floor().'],
  ['str', 'str() belongs to Python. JavaScript has String().'],
  ['sum', 'If you meant the sum() of Python: JavaScript adds up with a loop, or with reduce().'],
  ['random', 'If you meant the random module of Python: JavaScript has Math.random().'],
  ['Integer', 'Integer belongs to Java. JavaScript has parseInt(), with nothing before it.'],
  ['ArrayList', 'ArrayList belongs to Java. JavaScript makes an empty array with [].'],
  ['System', 'System belongs to Java. To print in JavaScript, call console.log().'],
]);

/** Names that follow a dot. Each sentence is about an array, unless it says otherwise. */
const MEMBER_HABITS = new Map([
  ['append', 'append() belongs to Python. An array grows with push().'],
  ['extend', 'extend() belongs to Python. An array takes many items with push(...items).'],
  ['insert', 'insert() belongs to Python. An array has splice() and unshift().'],
  ['index', 'index() belongs to Python. An array has indexOf().'],
  ['copy', 'copy() belongs to Python. A spread copies an array, as in [...items].'],
  ['equals', 'equals() belongs to Java. Compare strings and numbers with ===.'],
  ['add', 'A list in Java has add(). An array grows with push().'],
  ['addAll', 'A list in Java has addAll(). An array takes many items with push(...items).'],
  ['remove', 'A list in Java or Python has remove(). An array has splice().'],
  ['get', 'A list in Java has get(). An array is read with brackets, as in items[0].'],
  ['contains', 'A list in Java has contains(). An array or a string has includes().'],
  ['clone', 'A list in Java has clone(). A spread copies an array, as in [...items].'],
  ['size', 'A list in Java has size(). For an array, read its length.'],
  ['isEmpty', 'A list in Java has isEmpty(). For an array, test length === 0.'],
]);

export function memberHabit({ name = '' }: Details): string | undefined {
  return MEMBER_HABITS.get(name);
}
