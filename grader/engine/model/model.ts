// The class model: plain data that the stubs, the diagrams and the rules are all made from.

export interface ModuleModel {
  /** The file's name without its extension. */
  name: string;
  classes: ClassModel[];
  /** Top-level functions, of kind `method`, and constants, of kind `field`. */
  functions: Member[];
}

/** Offsets into the source, without the doc comment, and the lines (from 1) that they fall on. */
export interface Span {
  start: number;
  end: number;
  line: number;
  endLine: number;
}

export interface ClassModel {
  name: string;
  /** The doc comment's text, without its markers and `@relation` tags. */
  doc: string;
  parent?: string;
  members: Member[];
  relations: Relation[];
  span: Span;
}

export interface Member {
  /** As it is written: `#cards`, `size`, `constructor`. */
  name: string;
  /** A field that holds a function counts as a method. */
  kind: 'field' | 'getter' | 'setter' | 'method' | 'constructor';
  isStatic: boolean;
  /** `<T>`, or empty. */
  typeParameters: string;
  parameters: Parameter[];
  /** A field's type or a function's return type, as annotated; empty without an annotation. */
  type: string;
  doc: string;
  span: Span;
}

export interface Parameter {
  name: string;
  type: string;
}

/** From a class's `@relation contains Card` tag. */
export interface Relation {
  label: string;
  target: string;
}

export function isPrivate(member: { name: string }): boolean {
  return member.name.startsWith('#');
}

export function classesOf(modules: ModuleModel[]): ClassModel[] {
  return modules.flatMap((module) => module.classes);
}
