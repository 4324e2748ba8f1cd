// Each listing is turned back into a box of the native library, which must be the one that was typed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { ROOT, runNative, visit } from "./support.js";

const reference = readFileSync(`${ROOT}/docs/openbor-script.md`, "utf8");

/** How a visitor makes each box, and the same box in C. */
const BOXES = {
  "the game's body box": {
    make() {},
    box: "box.solid = CLINCH_SOLID_X; box.min_x = -14; box.max_x = 14; box.max_y = 56;",
  },
  "a heavy body that meets only those in the air": {
    async make(visitor) {
      await visitor.field("solid").selectOption("Solid on X and Z");
      await visitor.field("ground").uncheck();
      await visitor.enter({ minX: -20.25, maxX: 0.1, minZ: -3, weight: 1e10, priority: -2 });
    },
    box: `box.solid = CLINCH_SOLID_XZ; box.min_x = -20.25f; box.max_x = 0.1f; box.max_y = 56; box.min_z = -3;
          box.weight = 1e10f; box.priority = -2; box.permissions &= ~CLINCH_TARGET_ON_GROUND;`,
  },
  "a pull on some frames of the punch": {
    async make(visitor) {
      await visitor.usePushBox();
      await visitor.field("animation").selectOption("punch");
      await visitor.field("down").check();
      await visitor.enter({ firstFrame: 1, lastFrame: 2, "attempt X greater": -0.05, "attempt Y same": 1e-7 });
      await visitor.enter({ "rebound Y same": 0 });
    },
    box: `box.slot = 1; box.animation = PUNCH; box.first_frame = 1; box.last_frame = 2; box.max_x = 100;
          box.max_y = 40; box.attempt[0][1] = 2; box.attempt[0][2] = -0.05f; box.attempt[1][1] = 1e-7f;
          box.rebound[1][1] = 0; box.permissions = CLINCH_TARGET_ALL;`,
  },
  "a push box for every animation": {
    make: (visitor) => visitor.usePushBox(),
    box: `box.slot = 1; box.max_x = 100; box.max_y = 40; box.attempt[0][1] = box.attempt[0][2] = 2;`,
    flags: "DC_SPACE_EVERY_ANIMATION",
  },
  "a body that is off": {
    make: (visitor) => visitor.field("enabled").uncheck(),
    box: "box.enabled = 0; box.solid = CLINCH_SOLID_X; box.min_x = -14; box.max_x = 14; box.max_y = 56;",
  },
};

/** What each script function does to a box, given its arguments. */
const axis = (name) => "xyz".indexOf(name.at(-1));
const strengths = (table) => (name, values) =>
  values.map((value, at) => `box.${table}[${axis(name)}][${at}] = ${value}`);
const members =
  (...names) =>
  (_, values) =>
    names.map((member, at) => `box.${member} = ${values[at]}`);
const FUNCTIONS = {
  start: members("slot"),
  stop: (_, [slot]) => [`box.slot = ${slot}`, "box.enabled = 0"],
  end: () => [],
  setup_bounds: members("min_x", "max_x", "min_y", "max_y", "min_z", "max_z"),
  setup_frames: members("first_frame", "last_frame"),
  setup_target: members("permissions"),
  setup_solid: members("solid"),
  setup_weight: members("weight"),
  setup_priority: members("priority"),
  setup_attempt: strengths("attempt"),
  setup_rebound: strengths("rebound"),
};

/** The reference lists a function whole, or by its ending, with one axis standing for all three. */
function parametersOf(name) {
  const ending = name.replace("setup_", "").replace(/^(attempt|rebound)_.$/, "attempt_x");
  const found = new RegExp(`\`(?:dc_space_${name}|${ending})\\(([a-z_, ]*)\\)\``).exec(reference);
  assert.ok(found, `docs/openbor-script.md has no dc_space_${name}`);
  return found[1].split(", ").filter(Boolean);
}

function statementsOf(line) {
  const [, name, rest] = /^@cmd dc_space_(\w+)((?: (?:-?\d+(?:\.\d+)?|NULL\(\)|[A-Z_|]+))*)$/.exec(line);
  const values = rest.split(" ").slice(1);
  // A start's or a stop's flags may be left out.
  const wanted = parametersOf(name).filter((parameter, at) => parameter !== "flags" || at < values.length);
  assert.equal(values.length, wanted.length, line);
  if (name === "setup_bounds") assert.match(rest, /^( -?\d+){6} DC_SPACE_TEMPLATE_NONE$/);
  return FUNCTIONS[name.replace(/_[xyz]$/, "")](name, values).map((statement) => `${statement};`);
}

const PLAIN = "clinch_box box; clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_PLAIN);";
const DECLARE = "status = clinch_box_declare(world, owner, &box);";

/** What @cmd lines cannot say: they stand in an animation, take whole bounds, and keep nothing of a stop. */
const AS_OPENBOR_HAS_IT = `
  box.animation = CLINCH_EVERY_ANIMATION;
  if (box.slot == 0) box.slot = DC_SPACE_SLOT_BODY;
  box.min_x = floorf(box.min_x);
  box.max_x = ceilf(box.max_x);
  if (!box.enabled) box.solid = 0, box.min_x = box.max_x = box.max_y = 0;\n`;

/** Gives the checksum of a world after each piece of code. */
function checksums(...pieces) {
  const blocks = pieces.map(
    (piece) => `{
      clinch_world *world; clinch_owner owner; clinch_status status; uint64_t sum;
      must(NULL, clinch_world_create(0, &world));
      must(world, clinch_box_set_create(world, &owner));
      ${piece}
      must(world, status);
      must(world, clinch_snapshot_checksum(world, &sum));
      printf("%llx\\n", (unsigned long long)sum);
    }`,
  );
  const headers = ['"actor.h"', '"../../openbor/scripts/dc_space.h"', "<math.h>", "<stdio.h>"];
  const program = `${headers.map((name) => `#include ${name}\n`).join("")} int main(void) { ${blocks.join("")} }`;
  return runNative(program, "actor.c").trim().split("\n");
}

async function copy(visitor, language) {
  await visitor.page.click(`#languages [value=${language}]`);
  await visitor.settle();
  await visitor.page.click("#copy");
  const copied = await visitor.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, await visitor.text("#code"));
  return copied;
}

for (const [name, { make, box, flags }] of Object.entries(BOXES)) {
  test(`${name} is copied as C and as @cmd lines`, async (t) => {
    const visitor = await visit(t, "versus", { permissions: ["clipboard-read", "clipboard-write"] });
    await make(visitor);
    const c = await copy(visitor, "c");
    const lines = (await copy(visitor, "cmd")).split("\n").filter((line) => !line.startsWith("# "));
    assert.match(lines.join(), /^(@cmd dc_space_start .*,@cmd dc_space_end|@cmd dc_space_stop \w+)$/);
    assert.equal(lines[0].split(" ")[3], flags);
    const [fromC, typed, fromCmd, typedForOpenbor, plain] = checksums(
      `${c}\n`,
      PLAIN + box + DECLARE,
      PLAIN + lines.flatMap(statementsOf).join("") + DECLARE,
      PLAIN + box + AS_OPENBOR_HAS_IT + DECLARE,
      PLAIN + DECLARE,
    );
    assert.equal(fromC, typed, c);
    assert.equal(fromCmd, typedForOpenbor, lines.join("\n"));
    assert.notEqual(typed, plain);
  });
}
