// These tests run in a project that has installed the package. .ci/web sets that up.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as clinch from "clinch";

export const library = await clinch.load();

export function setting(name) {
  assert.ok(process.env[name], `${name} must be set`);
  return process.env[name];
}

export function projectFile(path) {
  return readFileSync(`${setting("CLINCH_ROOT")}/${path}`, "utf8");
}

/** A file of the installed package that its `exports` keep from users. */
export function packaged(name) {
  return new URL(name, import.meta.resolve("clinch"));
}

export const BODY_BOX = { ...library.boxInit(clinch.BOX_PRESET_BODY), minX: -10, maxX: 10, maxY: 50 };

/** Two solid bodies that overlap by 10, so that a tick leaves them at -5 and 15. */
export function pair(from = library) {
  const world = from.createWorld(65535);
  world.preset(clinch.PRESET_VERSUS);
  const bodies = [0, 10].map((x) => from.createBody({ x }));
  const [a, b] = bodies.map((body, index) => world.entityAdd(body, index, index));
  for (const entity of [a, b]) world.boxDeclare(entity, BODY_BOX);
  return { world, bodies, a, b };
}

export function refused(work, status, message = /./) {
  assert.throws(work, clinch.ClinchError);
  assert.throws(work, { status, message });
}
