import * as layouts from "./generated/layouts.js";
import type { BodyFields, Footprint } from "./generated/structs.js";
import type { Runtime } from "./runtime.js";

/** A body in the library's memory. Its members are read and written there, however the memory grows. */
export interface Body extends BodyFields {
  /** A frozen copy: assign a whole footprint to change it. */
  platform: Readonly<Footprint>;
  /** Its members as a plain object, to save for a rollback. */
  copy(): BodyFields;
  /** Sets the members that are given, or none if one of them is bad. */
  assign(fields: Partial<BodyFields>): void;
}

const collected = new FinalizationRegistry<[Runtime, number]>(([runtime, at]) => runtime.free(at, layouts.body.size));

class BodyInMemory {
  readonly #runtime: Runtime;
  readonly #at: number;

  constructor(runtime: Runtime, at: number) {
    this.#runtime = runtime;
    this.#at = at;
    Object.preventExtensions(this);
  }

  static {
    for (const [name, [offset, layout]] of layouts.body.members) {
      const label = `body.${name}`;
      Object.defineProperty(BodyInMemory.prototype, name, {
        enumerable: true,
        get(this: BodyInMemory) {
          return Object.freeze(layout.read(this.#runtime.heap, this.#at + offset));
        },
        set(this: BodyInMemory, value: unknown) {
          layout.write(this.#runtime.heap, this.#at + offset, layout.check(value, label));
        },
      });
    }
  }

  static addressOf(body: unknown, runtime: Runtime): number {
    if (body instanceof BodyInMemory && body.#runtime === runtime) return body.#at;
    throw new TypeError("a body must come from createBody(), of the same library as its world");
  }

  copy(): BodyFields {
    return layouts.body.read(this.#runtime.heap, this.#at);
  }

  assign(fields: Partial<BodyFields>): void {
    layouts.body.write(this.#runtime.heap, this.#at, layouts.body.check(fields, "body"));
  }
}

/** Its memory is freed when it is collected. A world keeps the bodies of its entities from that. */
export function createBody(runtime: Runtime): Body {
  const at = runtime.allocate(layouts.body.size);
  const body = new BodyInMemory(runtime, at);
  collected.register(body, [runtime, at]);
  runtime.enter("clinch_body_init", at, layouts.body.size);
  return body as unknown as Body;
}

/** 0 for no body. */
export function addressOf(body: Body | null, runtime: Runtime): number {
  return body === null ? 0 : BodyInMemory.addressOf(body, runtime);
}
