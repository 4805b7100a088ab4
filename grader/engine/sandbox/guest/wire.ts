// The JSON that passes between the two sides. The guest numbers its objects upward from 1, and
// the host numbers its own downward from -1. A grade sends thousands of messages, and the guest
// is slow to read and write them, so the usual ones are as short as they can be.

/** One value. An object is spelled out only the first time that it crosses. */
export type Wire =
  | string
  | number
  | boolean
  | null
  /** What has crossed before. Number 0 is `undefined`. */
  | [id: number]
  | ['number' | 'bigint', string]
  | ['symbol', id: number, description: string, isRegistered: boolean]
  /** An object that stays in the guest. `builtin` is its name, if the host has one like it. */
  | ['ref', id: number, Shape, className: string, prototype: Wire, builtin: string]
  /** An object of which each side has its own copy. */
  | ['copy', id: number, kind: string, contents: Wire[], prototype: Wire]
  | ['builtin', name: string]
  /** A check's promise. `follow` is the function that makes it settle its twin. */
  | ['promise', id: number, follow: Wire]
  /** An object of a browser's class that the sandbox lacks, such as a Blob. Using it throws. */
  | ['lacking', id: number, className: string]
  /** Something on the page, as dom/page-host.ts writes it. */
  | ['node', string]
  /** An array that is read once and needs no identity. */
  | ['list', Wire[]];

export type Shape = 'array' | 'function' | 'object' | 'promise';

/** The new contents of a copy that was changed. */
export type Change = [id: number, contents: Wire[]];

/** What the host asks of the guest, or how it answers a callback. */
export type Request = [operation: string, ...args: Wire[]];
export type ToGuest = Request | { request: Request; changes: Change[] };

/**
 * How the guest answers, or a callback that it makes. A `method` will be the same next time.
 * The guest leaves out the outer brackets, and puts any changes on a second line.
 */
export type ToHost = [value: Wire, type?: 'method' | 'threw' | 'call', ...details: Wire[]];
