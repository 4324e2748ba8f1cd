// The scene of bindings/scene/scene.c, for Node.js and for a browser.

import * as clinch from "clinch";

const [THROWER, VICTIM] = [0, 1];
const [GRAB_STEP, SAVE_STEP, ROLLBACK_STEP, END_STEP] = [20, 25, 40, 60];

class Hash {
  value = 0;

  mix(word) {
    this.value = (Math.imul(this.value, 31) + word) >>> 0;
  }

  mixWide(wide) {
    this.mix(Number(BigInt.asUintN(32, wide)));
    this.mix(Number(wide >> 32n));
  }

  mixFloat(number) {
    this.mix(new Uint32Array(Float32Array.of(number).buffer)[0]);
  }
}

/** Gives the hash, as 8 hex digits. */
export async function playScene() {
  const library = await clinch.load();
  const hash = new Hash();
  const world = library.createWorld(65535);
  const bodies = [-60, 0, 90].map((x) => library.createBody({ x }));
  world.preset(clinch.PRESET_VERSUS);
  world.settingSet(clinch.SETTING_EVENTS, clinch.EVENT_BLOCKED | clinch.EVENT_BIND_BROKEN | clinch.EVENT_SHOVE_ENDED);
  world.setHooks({
    blocking: (move) => (move.to[clinch.AXIS_X] <= 110 ? 1 : { fraction: 0, blocker: move.entity }),
    selfToOther(follower, index, target) {
      bodies[index].frame += 1;
      hash.mixWide(follower);
      hash.mixWide(target);
    },
  });
  const bodyBox = { ...library.boxInit(clinch.BOX_PRESET_BODY), minX: -12.5, maxX: 12.5, maxY: 60 };
  const fighters = bodies.map((body, index) => {
    const fighter = world.entityAdd(body, index, index);
    world.boxDeclare(fighter, bodyBox);
    return fighter;
  });
  const wind = { ...library.boxInit(clinch.BOX_PRESET_PLAIN), slot: 1, maxX: 200 };
  wind.attempt[clinch.AXIS_X][2] = 0.3;
  world.boxDeclare(fighters[THROWER], wind);
  world.pointDeclare(fighters[THROWER], { x: 30, y: 20 });
  const hold = {
    target: fighters[THROWER],
    config: clinch.BIND_XYZ_TARGET,
    targetPoint: 1,
    easeSteps: 3,
    duration: 10,
  };

  function play(first, end) {
    for (let step = first; step < end; step++) {
      if (step < GRAB_STEP) bodies[THROWER].x += 3;
      if (step === GRAB_STEP) world.bindSet(fighters[VICTIM], hold);
      world.tick(step);
      for (const { kind, entity, other, blocker } of world.eventsGet(0)) {
        hash.mix(kind);
        hash.mixWide(entity);
        hash.mixWide(blocker);
        if (kind !== clinch.EVENT_BIND_BROKEN) continue;
        world.shoveSet(entity, { speed: [12, 0, 0], decay: 0.9, steps: 15, source: other });
      }
      for (const body of bodies) {
        hash.mixFloat(body.x);
        hash.mixFloat(body.y);
        hash.mix(body.frame);
      }
      hash.mixWide(world.snapshotChecksum());
    }
  }

  play(0, SAVE_STEP);
  const snapshot = world.snapshotSave();
  const saved = bodies.map((body) => body.copy());
  play(SAVE_STEP, ROLLBACK_STEP);
  world.snapshotRestore(snapshot);
  for (const [index, body] of bodies.entries()) body.assign(saved[index]);
  play(SAVE_STEP, END_STEP);
  world.destroy();
  return hash.value.toString(16).padStart(8, "0");
}
