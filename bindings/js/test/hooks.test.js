import assert from "node:assert/strict";
import test from "node:test";
import * as clinch from "clinch";
import { BODY_BOX, library, pair, refused } from "./support.js";

const oops = new Error("oops");
const fail = () => {
  throw oops;
};
const throwsOops = (work) => assert.throws(work, (error) => error === oops);

/** As pair(), for an engine that keeps its own structs. */
function ownStructs(hooks) {
  const fighters = [{ x: 0 }, { x: 10 }];
  const world = library.createWorld();
  world.preset(clinch.PRESET_VERSUS);
  world.setHooks({
    readBodies: (users) => users.map((user) => fighters[user]),
    writeBodies(changes) {
      for (const { user, x } of changes) fighters[user].x = x;
    },
    ...hooks,
  });
  const [a, b] = [0, 1].map((index) => world.entityAdd(null, index, index));
  for (const entity of [a, b]) world.boxDeclare(entity, BODY_BOX);
  return { world, fighters, a, b };
}

test("an engine keeps its own bodies and binds", () => {
  const cleared = [];
  const { world, fighters, a, b } = ownStructs({
    readBind: (_, user) => binds[user],
    targetCleared: (...values) => cleared.push(values),
  });
  const binds = [{}, {}];
  world.tick(0);
  assert.deepEqual(fighters, [{ x: -5 }, { x: 15 }]);
  binds[1] = { target: a, config: clinch.BIND_X_TARGET, offsetX: 40 };
  world.tick(1);
  assert.equal(fighters[1].x, 35);
  world.entityRemove(a);
  assert.deepEqual(cleared, [[b, 1]]);
});

test("game hooks get their arguments, as methods of their object", () => {
  class Engine {
    calls = [];
    frames = 9;
    frameCount() {
      return this.frames;
    }
  }
  for (const name of ["otherToSelf", "selfToOther", "enterAnimation", "enterFrame", "remove"]) {
    Engine.prototype[name] = function (...values) {
      this.calls.push([name, ...values]);
    };
  }
  const { world, a, b } = pair();
  const engine = new Engine();
  world.setHooks(engine);
  world.entitySetUser(b, 2 ** 31);
  const config = clinch.BIND_ANIMATION_DEFINED | clinch.BIND_FRAME_DEFINED | clinch.BIND_ANIMATION_REMOVE;
  world.bindSet(b, { target: a, config, animation: 3, frame: 2 });
  world.bindPass();
  assert.deepEqual(engine.calls, [
    ["otherToSelf", a, 0, b, 2 ** 31],
    ["selfToOther", b, 2 ** 31, a, 0],
    ["enterAnimation", b, 2 ** 31, 3],
    ["enterFrame", b, 2 ** 31, 2],
  ]);
  engine.frames = 0;
  world.bindPass();
  assert.deepEqual(engine.calls.at(-1), ["remove", b, 2 ** 31, clinch.REASON_ANIMATION]);
});

test("the library finishes its call before a hook's exception is thrown", () => {
  const { world, bodies, a, b } = pair();
  world.setHooks({ otherToSelf: fail, selfToOther: () => assert.fail("the second exception") });
  world.bindSet(b, { target: a, config: clinch.BIND_X_TARGET, offsetX: 40 });
  // An exception that unwound would leave hooks nested, and the stack a little shorter each time.
  for (let step = 0; step < 5000; step++) throwsOops(() => world.tick(step));
  assert.equal(bodies[1].x, bodies[0].x + 40);
  world.setHooks({});
  world.orderSet([b, a]);
  assert.equal(world.tick(0), clinch.OK);
});

test("a data hook that fails moves and removes nobody", () => {
  const unread = ownStructs({ readBodies: fail });
  throwsOops(() => unread.world.tick(0));
  assert.deepEqual(unread.fighters, [{ x: 0 }, { x: 10 }]);
  assert.throws(() => ownStructs({ readBodies: () => [] }).world.tick(0), /result of readBodies/);

  const { world, bodies, a, b } = pair();
  world.setHooks({ blocking() {} });
  assert.throws(() => world.entityMoveBy(a, -5, 0, 0), /result of blocking/);
  assert.equal(bodies[0].x, 0);
  world.setHooks({ frameCount: fail });
  world.bindSet(b, { target: a, config: clinch.BIND_ANIMATION_DEFINED | clinch.BIND_ANIMATION_REMOVE, animation: 1 });
  throwsOops(() => world.bindPass());
  assert.deepEqual(world.orderGet(), [a, b]);
});

test("a hook may call its own world and another, each with its own hooks and exceptions", () => {
  const [outer, inner] = [pair(), pair()];
  const seen = [];
  inner.world.setHooks({ otherToSelf: fail });
  outer.world.setHooks({
    otherToSelf() {
      throwsOops(() => inner.world.bindPass());
      refused(() => outer.world.orderSet([outer.b, outer.a]), clinch.ERROR_BUSY);
    },
    selfToOther: (follower) => seen.push(outer.world.bindGet(follower).target),
  });
  for (const { world, a, b } of [outer, inner]) world.bindSet(b, { target: a });
  assert.equal(outer.world.bindPass(), clinch.OK);
  assert.deepEqual(seen, [outer.a]);
});

test("a hook may destroy the world", () => {
  const { world, a, b } = pair();
  world.setHooks({ otherToSelf: () => world.destroy() });
  world.bindSet(b, { target: a });
  refused(() => world.tick(0), clinch.ERROR_DESTROYED);
});
