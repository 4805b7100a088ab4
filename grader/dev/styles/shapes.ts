export class ShapeError extends RangeError {
  constructor(readonly side: number) {
    super(`bad side: ${side}`);
    this.name = 'ShapeError';
  }
}

export abstract class Shape {
  abstract area(): number;
  describe(): string {
    return `${this.constructor.name} of ${this.area()}`;
  }
}

export class Square extends Shape {
  tags: string[] = [];
  constructor(public side: number) {
    super();
    if (side < 0) throw new ShapeError(side);
  }
  area(): number {
    return this.side ** 2;
  }
}
