import { expect, test } from 'vitest';
import { worth } from '../../grader/suite/kit.js';
import { Jar } from '../../solution/jar/jar.js';
import numbers from './numbers.json' with { type: 'json' };

test('Jar.count starts at 0', worth(10, 'Return the field.'), () => {
  expect(new Jar().count, 'For a new jar, count was').toBe(0);
});

test('Jar.add stops when the jar is full', worth(8, 'Compare before you add.'), () => {
  const jar = new Jar();
  for (let tries = 0; tries < numbers.capacity + 2; tries++) jar.add();
  expect(jar.count, 'After too many calls of add(), count was').toBe(numbers.capacity);
});
