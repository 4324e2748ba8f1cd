// These reach under the package's surface, to see the module's memory.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as clinch from "clinch";
import { packaged, pair, refused } from "./support.js";

const { Library } = await import(packaged("library.js"));
const { Runtime } = await import(packaged("runtime.js"));
const module = new WebAssembly.Module(readFileSync(packaged("clinch.wasm")));
setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");

/** An instance that counts the worlds and the blocks that JavaScript has not freed. */
function watched() {
  const { exports } = new WebAssembly.Instance(module);
  const live = { worlds: 0, blocks: 0 };
  const counting = (name, kind, change) => ({
    [name](...values) {
      live[kind] += change;
      return exports[name](...values);
    },
  });
  const runtime = new Runtime({
    exports: {
      ...exports,
      ...counting("clinch_world_create", "worlds", 1),
      ...counting("clinch_world_destroy", "worlds", -1),
      ...counting("clinch_wasm_allocate", "blocks", 1),
      ...counting("clinch_wasm_free", "blocks", -1),
    },
  });
  return { library: new Library(runtime), runtime, memory: exports.memory, live };
}

async function collect() {
  for (let round = 0; round < 10; round++) {
    await setImmediate();
    gc();
  }
}

test("bodies outlast the memory's growth, even in a hook", () => {
  const { library, memory } = watched();
  const { world, bodies } = pair(library);
  memory.grow(1);
  world.setHooks({ blocking: () => Math.sign(memory.grow(1)) });
  const size = memory.buffer.byteLength;
  world.tick(0);
  assert.ok(memory.buffer.byteLength > size);
  assert.deepEqual([bodies[0].x, bodies[1].x], [-5, 15]);
});

test("a call frees its arguments, refused or not", () => {
  const { library, live } = watched();
  const { world, a, b } = pair(library);
  world.boxesDump(a);
  world.explain(a, b, 0);
  world.snapshotRestore(world.snapshotSave());
  refused(() => world.boxDeclare(a, { slot: 99 }), clinch.ERROR_RANGE);
  assert.throws(() => world.entityMoveBy(a, "far", 0, 0), TypeError);
  assert.deepEqual(live, { worlds: 1, blocks: 2 });
  world.destroy();
  assert.equal(live.worlds, 0);
});

test("a world that is dropped is freed with its bodies, though its hooks refer to it", async () => {
  const { library, live } = watched();
  (() => {
    const { world } = pair(library);
    world.setHooks({ remove: () => world.clear() });
    pair(library).world.destroy();
  })();
  await collect();
  assert.deepEqual(live, { worlds: 0, blocks: 0 });
});

test("a world keeps its entities' bodies, and lets go of those that binds remove", async () => {
  const { library, live } = watched();
  const world = library.createWorld();
  const target = world.entityAdd(library.createBody({ x: 42 }), 0);
  world.setHooks({ frameCount: () => 0 });
  for (let key = 1; key <= 1000; key++) {
    const config = clinch.BIND_ANIMATION_DEFINED | clinch.BIND_ANIMATION_REMOVE;
    world.bindSet(world.entityAdd(library.createBody(), key), { target, config, animation: 1 });
    world.bindPass();
  }
  await collect();
  assert.ok(live.blocks >= 1 && live.blocks < 100, `${live.blocks} bodies are left`);
  assert.deepEqual(world.orderGet(), [target]);
  assert.equal(world.entityGet(target).body.x, 42);
});

test("a trap breaks its instance, even from inside a hook, and no other", () => {
  const { library, runtime, memory } = watched();
  const [{ world, a, b }, bystander, elsewhere] = [pair(library), pair(library), pair()];
  const trap = () => runtime.enter("clinch_tick", memory.buffer.byteLength, 0n);
  world.setHooks({ otherToSelf: () => assert.throws(trap), selfToOther: () => assert.fail("the call went on") });
  world.bindSet(b, { target: a });
  assert.throws(
    () => world.tick(0),
    (error) => error.status === clinch.ERROR_BROKEN && error.cause instanceof WebAssembly.RuntimeError,
  );
  refused(() => bystander.world.tick(0), clinch.ERROR_BROKEN, /load\(\) it again/);
  world.destroy();
  assert.equal(elsewhere.world.tick(0), clinch.OK);
});
