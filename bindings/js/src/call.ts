import { ClinchError } from "./error.js";
import { ERROR_DESTROYED } from "./generated/constants.js";
import type { FindHook, Hooks } from "./hooks.js";
import type { Functions, Runtime } from "./runtime.js";
import { Scratch } from "./scratch.js";

type AfterWorld<Name extends keyof Functions> =
  Parameters<Functions[Name]> extends [number, ...infer Rest] ? Rest : never;

/** A world as its calls know it. */
export interface Link {
  readonly runtime: Runtime;
  /** 0 once it is destroyed. */
  address: number;
  hooks: Hooks;
}

/** One call on a world. */
export class Call extends Scratch {
  /** The hook of a restore. */
  find: FindHook | undefined;
  /** The first exception of a hook, which waits here for the library to return. */
  thrown: { error: unknown } | undefined;

  constructor(readonly link: Link) {
    super(link.runtime);
  }

  /** Calls a function on the world, and returns its status unless that is a refusal. */
  run<Name extends keyof Functions>(name: Name, ...values: AfterWorld<Name>): number {
    const { runtime, link } = this;
    if (link.address === 0) throw destroyed(name);
    const outer = runtime.current;
    runtime.current = this;
    let status: number;
    try {
      status = runtime.enter(name, ...([link.address, ...values] as never)) as number;
    } finally {
      runtime.current = outer;
    }
    if (this.thrown) throw this.thrown.error;
    if (status >= 0) return status;
    throw link.address === 0 ? destroyed(name) : new ClinchError(status, messageOf(link));
  }
}

export function messageOf({ runtime, address }: Link): string {
  return address === 0 ? "" : runtime.heap.text(runtime.enter("clinch_world_message", address) >>> 0);
}

function destroyed(name: string): ClinchError {
  return new ClinchError(ERROR_DESTROYED, `${name}: the world was destroyed`);
}
