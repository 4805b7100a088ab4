// Instances in matchers, an error class, and subclasses that the test defines.
import { describe, expect, it, vi } from 'vitest';
import { Shape, ShapeError, Square } from './shapes.js';

describe(Square, () => {
  it('compares by its fields', () => {
    expect(new Square(2)).toEqual({ side: 2, tags: [] });
    expect(new Square(2)).toStrictEqual(new Square(2));
    expect(new Square(2)).not.toStrictEqual({ side: 2, tags: [] });
    expect(new Square(2)).toMatchObject({ side: expect.any(Number), tags: expect.any(Array) });
    expect(structuredClone([new Square(2)])).toStrictEqual([{ side: 2, tags: [] }]);
    expect(JSON.stringify(new Square(2))).toMatch(/"side":2/);
  });
  it('refuses a negative side', () => {
    expect.assertions(4);
    expect(() => new Square(-1)).toThrow(ShapeError);
    expect(() => new Square(-1)).toThrow(new ShapeError(-1));
    try {
      new Square(-3);
    } catch (error) {
      expect(error).toBeInstanceOf(RangeError);
      expect(error).toMatchObject({ side: 3 - 6, name: 'ShapeError' });
    }
  });
  it('has an area that can be spied on', () => {
    const square = new Square(3);
    const onOne = vi.spyOn(square, 'area');
    expect(square.describe()).toBe('Square of 9');
    expect(onOne).toHaveReturnedWith(9);
    const onAll = vi.spyOn(Square.prototype, 'area').mockReturnValue(1);
    expect(new Square(3).describe()).toBe('Square of 1');
    onAll.mockRestore();
    const other = Object.assign(new Square(1), { area: vi.fn() });
    other.describe();
    expect(other.area).toHaveBeenCalled();
    expect(new Square(3).area()).toBe(9);
  });
});

it('describes a shape that it has never met', () => {
  class Strip extends Shape {
    #length;
    width = 2;
    constructor(length) {
      super();
      this.#length = length;
    }
    area() {
      return this.#length * this.width;
    }
    describe() {
      return `${super.describe()}!`;
    }
  }
  expect(new Strip(4).describe()).toBe('Strip of 8!');
  expect(new Strip(4)).toBeInstanceOf(Shape);
  expect(new Strip(4)).toBeInstanceOf(Strip);
});
