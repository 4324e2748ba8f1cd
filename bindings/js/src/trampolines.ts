// What the library calls in place of each hook. All the worlds of an instance share them.

import type { Call } from "./call.js";
import { type Callbacks, SIGNATURES } from "./generated/declarations.js";
import * as layouts from "./generated/layouts.js";
import { array, f32, i32, u32, u64 } from "./layout.js";
import type { Runtime } from "./runtime.js";
import { addFunction } from "./table.js";

const ANY_FRAME = 2 ** 31 - 1;
const tables = new WeakMap<Runtime, Record<keyof Callbacks, number>>();

/** The address of each trampoline. */
export function trampolines(runtime: Runtime): Record<keyof Callbacks, number> {
  let addresses = tables.get(runtime);
  if (!addresses) {
    addresses = {} as Record<keyof Callbacks, number>;
    for (const [key, callback] of Object.entries(callbacks(runtime))) {
      const name = key as keyof Callbacks;
      addresses[name] = addFunction(runtime.table, SIGNATURES[name], callback);
    }
    tables.set(runtime, addresses);
  }
  return addresses;
}

// WebAssembly passes every integer as signed, hence each `>>> 0`.
function callbacks(runtime: Runtime): Callbacks {
  const { heap } = runtime;

  /** Gives `undefined` if the hook threw. Only a trap may unwind through the library. */
  function guard<Result>(hook: (call: Call) => Result): Result | undefined {
    const call = runtime.current as Call;
    let result: Result | undefined;
    try {
      result = hook(call);
    } catch (error) {
      call.thrown ??= { error };
    }
    if (runtime.broken) throw runtime.broken;
    return result;
  }

  return {
    readBodies(_context, users, bodies, stride, count) {
      const read = guard(({ link }) => {
        const given = link.hooks.readBodies?.(array(u32, count).read(heap, users >>> 0));
        return array(layouts.body, count).check(given ?? [], "the result of readBodies");
      });
      for (let index = 0; index < count; index++) {
        layouts.body.write(heap, (bodies >>> 0) + index * stride, read?.[index] ?? { x: Number.NaN });
      }
    },
    writeBodies(_context, changes, stride, count) {
      const change = (_: unknown, index: number) => layouts.change.read(heap, (changes >>> 0) + index * stride);
      guard(({ link }) => link.hooks.writeBodies?.(Array.from({ length: count }, change)));
    },
    readBind(_context, entity, user, bind) {
      guard(({ link }) => {
        const given = link.hooks.readBind?.(entity, user >>> 0);
        layouts.bind.write(heap, bind >>> 0, layouts.bind.check(given as object, "the result of readBind"));
      });
    },
    targetCleared(_context, entity, user) {
      guard(({ link }) => link.hooks.targetCleared?.(entity, user >>> 0));
    },
    frameCount(_context, entity, user, animation) {
      const frames = guard(({ link }) => {
        const given = link.hooks.frameCount?.(entity, user >>> 0, animation);
        return i32.check(given as number, "the result of frameCount");
      });
      return frames ?? ANY_FRAME;
    },
    blocking(_context, move, blocker) {
      const free = guard(({ link }) => {
        const given = link.hooks.blocking?.(layouts.move.read(heap, move >>> 0));
        if (typeof given !== "object") return f32.check(given as number, "the result of blocking");
        u64.write(heap, blocker >>> 0, u64.check(given.blocker, "blocker"));
        return f32.check(given.fraction, "fraction");
      });
      return free ?? 0;
    },
    otherToSelf(_context, target, targetUser, follower, followerUser) {
      guard(({ link }) => link.hooks.otherToSelf?.(target, targetUser >>> 0, follower, followerUser >>> 0));
    },
    selfToOther(_context, follower, followerUser, target, targetUser) {
      guard(({ link }) => link.hooks.selfToOther?.(follower, followerUser >>> 0, target, targetUser >>> 0));
    },
    enterAnimation(_context, entity, user, animation) {
      guard(({ link }) => link.hooks.enterAnimation?.(entity, user >>> 0, animation));
    },
    enterFrame(_context, entity, user, frame) {
      guard(({ link }) => link.hooks.enterFrame?.(entity, user >>> 0, frame));
    },
    remove(_context, entity, user, reason) {
      guard(({ link }) => link.hooks.remove?.(entity, user >>> 0, reason));
    },
    find(_context, key, entity, pointers) {
      const found = guard((call) => {
        const given = call.find?.(BigInt.asUintN(64, key), entity);
        if (given) layouts.pointers.write(heap, pointers >>> 0, layouts.pointers.check(given, "the result of find"));
        return given;
      });
      return found ? 1 : 0;
    },
  };
}
