import { array, type Layout, u32 } from "./layout.js";
import type { Runtime } from "./runtime.js";

/** Most lists and texts fit at the first try. */
const FIRST_CAPACITY = 64;

type Fill = (at: number, capacity: number, total: number) => void;

export interface Place<Value> {
  readonly at: number;
  read(): Value;
}

/** Memory for the arguments and results of one call. */
export class Scratch {
  readonly #blocks: [at: number, size: number][] = [];

  constructor(readonly runtime: Runtime) {}

  /** Runs some work, and then frees all that was allocated. */
  during<Result>(work: (scratch: this) => Result): Result {
    try {
      return work(this);
    } finally {
      for (const [at, size] of this.#blocks) this.runtime.free(at, size);
    }
  }

  allocate(size: number): number {
    const at = this.runtime.allocate(size);
    this.#blocks.push([at, size]);
    return at;
  }

  /** Stores a value, over zeros or over what `initialize` writes, and gives its address. */
  input<Given>(layout: Layout<unknown, Given>, value: Given, name: string, initialize?: (at: number) => void): number {
    const checked = layout.check(value, name);
    const at = this.allocate(layout.size);
    initialize?.(at);
    layout.write(this.runtime.heap, at, checked);
    return at;
  }

  elements<Given>(layout: Layout<unknown, Given>, values: readonly Given[], name: string): number {
    if (!Array.isArray(values)) throw new TypeError(`${name} must be an array`);
    return this.input(array(layout, values.length), values, name);
  }

  output<Value>(layout: Layout<Value, unknown>): Place<Value> {
    const at = this.allocate(layout.size);
    return { at, read: () => layout.read(this.runtime.heap, at) };
  }

  /** A place for a struct that starts with its size. */
  sized<Value>(layout: Layout<Value, unknown>): Place<Value> {
    const place = this.output(layout);
    u32.write(this.runtime.heap, place.at, layout.size);
    return place;
  }

  list<Value>(layout: Layout<Value, unknown>, fill: Fill): Value[] {
    const [at, total] = this.#fetch(layout.size, 0, fill);
    return array(layout, total).read(this.runtime.heap, at);
  }

  text(fill: Fill): string {
    return this.runtime.heap.text(this.#fetch(1, 1, fill)[0]);
  }

  #fetch(stride: number, spare: number, fill: Fill): [at: number, total: number] {
    const total = this.output(u32);
    for (let capacity = FIRST_CAPACITY; ; capacity = total.read() + spare) {
      const at = this.allocate(stride * capacity);
      fill(at, capacity, total.at);
      if (total.read() + spare <= capacity) return [at, total.read()];
    }
  }
}
