// How values lie in the module's memory. WebAssembly wraps or truncates what does not fit its
// type, so each value is checked first.

import type { Heap } from "./heap.js";

export interface Layout<Value, Given = Value> {
  readonly size: number;
  /** Throws a TypeError or a RangeError if the value does not fit. */
  check(value: Given, name: string): Given;
  read(heap: Heap, at: number): Value;
  /** The value must have been checked. */
  write(heap: Heap, at: number, value: Given): void;
}

export function requireType(value: unknown, type: string, name: string): void {
  const actual = value === null ? "null" : typeof value;
  if (actual !== type) throw new TypeError(`${name} is of type ${actual}: it must be of type ${type}`);
}

function whole<Value extends number | bigint>(least: Value, greatest: Value) {
  return (value: Value, name: string): Value => {
    requireType(value, typeof least, name);
    if (value >= least && value <= greatest && Number.isInteger(Number(value))) return value;
    throw new RangeError(`${name} is ${value}: it must be a whole number from ${least} to ${greatest}`);
  };
}

export const u16: Layout<number> = {
  size: 2,
  check: whole<number>(0, 2 ** 16 - 1),
  read: (heap, at) => heap.view.getUint16(at, true),
  write: (heap, at, value) => heap.view.setUint16(at, value, true),
};

export const i32: Layout<number> = {
  size: 4,
  check: whole(-(2 ** 31), 2 ** 31 - 1),
  read: (heap, at) => heap.view.getInt32(at, true),
  write: (heap, at, value) => heap.view.setInt32(at, value, true),
};

export const u32: Layout<number> = {
  size: 4,
  check: whole<number>(0, 2 ** 32 - 1),
  read: (heap, at) => heap.view.getUint32(at, true),
  write: (heap, at, value) => heap.view.setUint32(at, value, true),
};

export const i64: Layout<bigint> = {
  size: 8,
  check: whole(-(2n ** 63n), 2n ** 63n - 1n),
  read: (heap, at) => heap.view.getBigInt64(at, true),
  write: (heap, at, value) => heap.view.setBigInt64(at, value, true),
};

export const u64: Layout<bigint> = {
  size: 8,
  check: whole<bigint>(0n, 2n ** 64n - 1n),
  read: (heap, at) => heap.view.getBigUint64(at, true),
  write: (heap, at, value) => heap.view.setBigUint64(at, value, true),
};

export const f32: Layout<number> = {
  size: 4,
  check(value, name) {
    requireType(value, "number", name);
    return value;
  },
  read: (heap, at) => heap.view.getFloat32(at, true),
  write: (heap, at, value) => heap.view.setFloat32(at, value, true),
};

/** Checks a 64-bit argument that can never be a handle, and so may come as a number. */
export function counter(value: number | bigint, name: string): bigint {
  if (typeof value !== "number") return u64.check(value, name);
  return BigInt(whole<number>(0, Number.MAX_SAFE_INTEGER)(value, name));
}

export function array<Value, Given>(element: Layout<Value, Given>, length: number): Layout<Value[], readonly Given[]> {
  return {
    size: element.size * length,
    check(values, name) {
      if (!Array.isArray(values) || values.length !== length) {
        throw new TypeError(`${name} must be an array of ${length}`);
      }
      return Array.from(values, (value, index) => element.check(value, `${name}[${index}]`));
    },
    read: (heap, at) => Array.from({ length }, (_, index) => element.read(heap, at + index * element.size)),
    write(heap, at, values) {
      for (const [index, value] of values.entries()) element.write(heap, at + index * element.size, value);
    },
  };
}

export type Member = readonly [offset: number, layout: Layout<unknown>];

/** A struct as a plain object. Members that are not given are not written. */
export class Struct<Value> implements Layout<Value, Partial<Value>> {
  readonly members: ReadonlyMap<string, Member>;

  constructor(
    readonly size: number,
    members: Record<keyof Value, Member>,
  ) {
    this.members = new Map(Object.entries(members));
  }

  check(value: Partial<Value>, name: string): Partial<Value> {
    requireType(value, "object", name);
    const checked: Record<string, unknown> = {};
    for (const key in value) {
      const member = this.members.get(key);
      if (!member) throw new TypeError(`${name} has no member named ${key}`);
      if (value[key] !== undefined) checked[key] = member[1].check(value[key], `${name}.${key}`);
    }
    return checked as Partial<Value>;
  }

  read(heap: Heap, at: number): Value {
    const value: Record<string, unknown> = {};
    for (const [key, [offset, layout]] of this.members) value[key] = layout.read(heap, at + offset);
    return value as Value;
  }

  write(heap: Heap, at: number, value: Partial<Value>): void {
    for (const [key, [offset, layout]] of this.members) {
      const given = value[key as keyof Value];
      if (given !== undefined) layout.write(heap, at + offset, given);
    }
  }
}
