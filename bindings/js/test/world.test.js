import assert from "node:assert/strict";
import test from "node:test";
import * as clinch from "clinch";
import { BODY_BOX, library, pair, refused } from "./support.js";

test("a refusal carries the status and the library's message", () => {
  const { world, a } = pair();
  refused(() => world.boxDeclare(a, { slot: 32 }), clinch.ERROR_RANGE, /^clinch_box_declare: .*slot is 32/);
  refused(() => world.boxDeclare(a, { minX: Number.NaN }), clinch.ERROR_NOT_FINITE, /min_x/);
  refused(() => library.createWorld().entityGet(a), clinch.ERROR_FOREIGN_HANDLE);
  refused(() => library.createWorld(65536), clinch.ERROR_RANGE, /tag 65536/);
  refused(() => library.boxInit(9), clinch.ERROR_UNKNOWN_CONSTANT, /preset 9/);
  assert.equal(library.statusName(clinch.ERROR_RANGE), "CLINCH_ERROR_RANGE");
});

test("a fault is a status, not an exception", () => {
  const { world, bodies } = pair();
  assert.equal(world.tick(0), clinch.OK);
  bodies[0].x = Number.NaN;
  assert.equal(world.tick(1n), clinch.FAULTS);
  assert.match(world.message, /^clinch_tick: entity/);
});

test("a value that WebAssembly would bend is refused, and nothing changes", () => {
  const { world, bodies, a } = pair();
  const before = [world.snapshotChecksum(), bodies[0].copy()];
  const mistakes = [
    [() => world.entityRemove(Number(a)), TypeError, /entity is of type number/],
    [() => world.bindSet(a, { target: 1 }), TypeError, /bind.target/],
    [() => world.entityRemove(a + 2n ** 64n), RangeError, /entity/],
    [() => world.tick(-1), RangeError, /step is -1/],
    [() => world.tick(2 ** 53), RangeError, /step/],
    [() => world.tick(), TypeError, /step is of type undefined/],
    [() => world.boxDeclare(a, { slot: 2 ** 32 }), RangeError, /box.slot/],
    [() => world.boxDeclare(a, { priority: 0.5 }), RangeError, /whole number/],
    [() => world.boxDeclare(a, { min_x: 1 }), TypeError, /no member named min_x/],
    [() => world.boxDeclare(a, null), TypeError, /box is of type null/],
    [() => world.shoveSet(a, { speed: [1, 2] }), TypeError, /array of 3/],
    [() => world.wallsSet([{ x: "1" }]), TypeError, /walls\[0\].x/],
    [() => world.wallsSet({}), TypeError, /walls must be an array/],
    [() => world.entityAdd({ x: 1 }, 9), TypeError, /createBody/],
    [() => world.snapshotRestore("text"), TypeError, /Uint8Array/],
    [() => world.setHooks({ blocked() {} }), TypeError, /no hook named blocked/],
    [() => world.setHooks({ blocking: 1 }), TypeError, /hooks.blocking/],
    [() => bodies[0].assign({ x: 7, frame: 0.5 }), RangeError, /body.frame/],
    [() => Object.assign(bodies[0], { sort_id: 1 }), TypeError, /sort_id/],
    [() => Object.assign(bodies[0].platform, { x: 1 }), TypeError, /read only/],
  ];
  for (const [mistake, { name }, message] of mistakes) assert.throws(mistake, { name, message });
  assert.deepEqual([world.snapshotChecksum(), bodies[0].copy()], before);
});

test("a body belongs to one instance of the library", async () => {
  const stranger = (await clinch.load()).createBody();
  assert.throws(() => pair().world.entityAdd(stranger, 9), /same library/);
});

test("handles, keys and users keep every bit", () => {
  const { world } = pair();
  const body = library.createBody();
  const entity = world.entityAdd(body, 2n ** 64n - 1n, 2 ** 32 - 1);
  assert.notEqual(BigInt(Number(entity)), entity);
  assert.deepEqual(world.entityGet(entity), { key: 2n ** 64n - 1n, boxSet: 0n, body, user: 2 ** 32 - 1 });
  assert.equal(world.entityGet(entity).body, body);
  world.entitySetUser(entity, 5);
  assert.equal(world.entityGet(entity).user, 5);
  world.bindSetProperty(entity, clinch.BIND_PROPERTY_META_TAG, -(2n ** 63n));
  assert.equal(world.bindGet(entity).metaTag, -(2n ** 63n));
  world.clear();
  refused(() => world.entityGet(entity), clinch.ERROR_STALE_HANDLE);
});

test("lists and texts come whole", () => {
  const { world, a, b } = pair();
  const more = Array.from({ length: 200 }, (_, key) => world.entityAdd(library.createBody(), key + 2));
  const order = [...more, b, a];
  world.orderSet(order);
  assert.deepEqual(world.orderGet(), order);
  for (let slot = 1; slot < clinch.SLOTS; slot++) world.boxDeclare(a, { ...BODY_BOX, slot });
  assert.match(world.boxesDump(a), /slot 31.*\n$/s);
  assert.deepEqual(world.boxesActive(b), [{ slot: 0, solid: clinch.SOLID_X, min: [0, 0, 0], max: [20, 50, 0] }]);
});

test("outputs come back as numbers and plain objects", () => {
  const { world, a, b } = pair();
  const slots = world.explain(a, b, 0);
  assert.equal(slots.length, clinch.SLOTS);
  assert.match(library.explanationText(slots[0]), /^slot 0: separates; the target moves by \(5.0, /);
  world.limitsSet(-100, 100, 0, 0);
  world.wallsSet([{ x: 40, z: 10, upperRight: 20, lowerRight: 20, depth: 20, height: 30 }]);
  assert.deepEqual(world.floorUnder(50, 99, 0), { kind: clinch.FLOOR_WALL, surface: 0n, height: 30 });
  assert.equal(world.entityMoveBy(b, 80, 0, 0).cause[clinch.AXIS_X], clinch.CAUSE_WALL);
  world.solidTuningSet(2, 48);
  assert.deepEqual(world.solidTuningGet(), { rate: 2, teleportDistance: 48 });
});

test("a restore finds the body of an entity that was removed", () => {
  const { world, bodies, a } = pair();
  const snapshot = world.snapshotSave();
  world.entityRemove(a);
  refused(() => world.snapshotRestore(snapshot), clinch.ERROR_SNAPSHOT_UNKNOWN_KEY);
  refused(() => world.snapshotRestore(snapshot, () => undefined), clinch.ERROR_SNAPSHOT_UNKNOWN_KEY);
  refused(() => world.snapshotRestore(snapshot.subarray(0, 30)), clinch.ERROR_SNAPSHOT_CORRUPT);
  assert.throws(() => world.snapshotRestore(snapshot, () => ({ body: {} })), /createBody/);
  assert.equal(world.orderGet().length, 1);
  world.snapshotRestore(snapshot, (key) => ({ body: bodies[key], user: 7 }));
  assert.equal(world.entityGet(a).body, bodies[0]);
  assert.equal(world.entityGet(a).user, 7);
  world.tick(0);
  assert.deepEqual([bodies[0].x, bodies[1].x], [-5, 15]);
});

test("a destroyed world refuses every call", () => {
  const { world, bodies } = pair();
  world.destroy();
  world.destroy();
  refused(() => world.tick(0), clinch.ERROR_DESTROYED, /^clinch_tick/);
  assert.equal(bodies[1].x, 10);
});
