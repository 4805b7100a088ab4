// The JSON that passes between the two sides. The guest numbers its objects upward from 1, and
// the host numbers its own downward from -1.

/** One value. An object is spelled out only the first time that it crosses. */
export type Wire =
  | string
  | number
  | boolean
  | null
  | ['undefined']
  | ['number' | 'bigint', string]
  | ['symbol', id: number, description: string, isRegistered: boolean]
  | ['known', id: number]
  /** An object that stays in the guest. `builtin` is its name, if the host has one like it. */
  | ['ref', id: number, Shape, className: string, prototype: Wire, builtin: string]
  /** An object of which each side has its own copy. */
  | ['copy', id: number, kind: string, contents: Wire[], prototype: Wire]
  | ['builtin', name: string]
  /** Something on the page, as dom/page-host.ts writes it. */
  | ['node', string]
  /** An array that is read once and needs no identity. */
  | ['list', Wire[]];

export type Shape = 'array' | 'function' | 'object' | 'promise';

/** The new contents of a copy that was changed. */
export type Change = [id: number, contents: Wire[]];

/** What the host asks of the guest, or how it answers a callback. */
export type ToGuest = [operation: string, args: Wire[], Change[]];

/** How the guest answers, or a callback that it makes. A `method` will be the same next time. */
export type ToHost = ['value' | 'method' | 'threw' | 'call', values: Wire[], Change[]];
