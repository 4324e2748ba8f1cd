import * as clinch from "../../bindings/js/src/index.js";
import type { Place } from "./camera.js";
import type { Actor, Game, Role } from "./game.js";
import type { Pen } from "./pen.js";
import { type Joint, poseOf } from "./poses.js";
import { drawCrate, drawPlatform } from "./scenery.js";

/** The points of examples/games/actor.h. */
export const POINTS = { hand: 1, grip: 2 };

const OUTLINE = "#0d1017";

/** The near side's colour, the far side's and the skin's. A crowd is dull, so that players stand out. */
const CLOTHES: Partial<Record<Role, [string, string, string]>> = {
  player: ["#4d8dff", "#3565bd", "#f0c9a0"],
  rival: ["#f0624d", "#b04536", "#d9a97c"],
  ally: ["#3fbf8f", "#2c8a67", "#c8956a"],
  thug: ["#6f6580", "#524a60", "#9d93a8"],
  brute: ["#96573f", "#6e3f2e", "#ad8f80"],
};

export function forward({ body }: Actor): number {
  return body.facing === clinch.FACING_LEFT ? -1 : 1;
}

export function positionOf({ body }: Actor): Place {
  return [body.x, body.y, body.z];
}

/** A fireball that is neither held nor flying waits out of play. */
export function isInPlay(actor: Actor): boolean {
  return actor.role !== "fireball" || actor.animation !== "stand";
}

function drawFighter(pen: Pen, game: Game, actor: Actor, [near, far, skin]: [string, string, string]): void {
  const { body, shape } = actor;
  if (!shape) return;
  const ahead = shape.maxX * forward(actor);
  const height = shape.maxY;
  const point = game.world.pointLocate(actor.entity, POINTS.hand);
  const pose = poseOf(actor, point.found ? [(point.x - body.x) / ahead, (point.y - body.y) / height] : undefined);
  const place = ([x, y]: Joint): Place => [body.x + x * ahead, body.y + y * height, body.z];
  const girth = shape.maxX * pen.camera.scale;
  const alpha = actor.animation === "fall" ? Math.max(0, 1 + body.y / height) : 1;
  const stroke = (joints: readonly Joint[], width: number, colour: string) => {
    pen.line(joints.map(place), { stroke: OUTLINE, width: width * girth + 2, alpha });
    pen.line(joints.map(place), { stroke: colour, width: width * girth, alpha });
  };
  const ball = (joint: Joint, radius: number, fill: string) =>
    pen.ellipse(place(joint), radius, radius, { fill, stroke: OUTLINE, alpha });
  const head = 0.115 * height * pen.camera.scale;

  stroke([pose.chest, ...pose.arms[0]], 0.34, far);
  ball(pose.arms[0][1], 0.22 * girth, skin);
  stroke([pose.hip, ...pose.legs[0]], 0.44, far);
  stroke([pose.hip, ...pose.legs[1]], 0.44, near);
  stroke([pose.hip, pose.chest], 0.85, near);
  ball(pose.head, head, skin);
  pen.ellipse(place([pose.head[0] + 0.25, pose.head[1] + 0.01]), head / 7, head / 5, { fill: OUTLINE, alpha });
  stroke([pose.chest, ...pose.arms[1]], 0.34, near);
  ball(pose.arms[1][1], 0.24 * girth, skin);
}

function drawFireball(pen: Pen, actor: Actor): void {
  const { scale } = pen.camera;
  pen.ellipse(positionOf(actor), 11 * scale, 9 * scale, { fill: "#ff7a2f55" });
  pen.ellipse(positionOf(actor), 7 * scale, 6 * scale, { fill: "#ff9d3d" });
  pen.ellipse(positionOf(actor), 4 * scale, 3.5 * scale, { fill: "#fff2b0" });
}

function drawShadow(pen: Pen, game: Game, { body, shape }: Actor): void {
  const floor = game.world.floorUnder(body.x, body.y, body.z);
  if (!shape || floor.kind === clinch.FLOOR_HOLE || body.y < floor.height) return;
  const radius = shape.maxX * pen.camera.scale;
  pen.ellipse([body.x, floor.height, body.z], radius * 1.15, radius * 0.35, { fill: "#00000055" });
}

/** What the actors stand on. */
export function drawFloor(pen: Pen, game: Game): void {
  for (const actor of game.actors) if (actor.role === "ferry") drawPlatform(pen, actor);
  for (const actor of game.actors) drawShadow(pen, game, actor);
}

export function drawActors(pen: Pen, game: Game): void {
  const inView = game.actors.filter((actor) => isInPlay(actor) && pen.camera.sees(positionOf(actor)));
  for (const actor of inView.sort((a, b) => a.body.z - b.body.z)) {
    const clothes = CLOTHES[actor.role];
    if (clothes) drawFighter(pen, game, actor, clothes);
    if (actor.role === "crate") drawCrate(pen, actor);
    if (actor.role === "fireball") drawFireball(pen, actor);
  }
}
