// What the library knows of the scene, drawn over it. Each of these has a line in the legend.

import * as clinch from "../../bindings/js/src/index.js";
import type { Pixel, Place } from "./camera.js";
import { colour } from "./dom.js";
import { EVENT_KINDS } from "./events.js";
import { isInPlay, POINTS, positionOf } from "./figures.js";
import type { Actor, Game } from "./game.js";
import type { Pen } from "./pen.js";
import type { Session } from "./session.js";

/** How many ticks an event's ring takes to fade. */
const RING_TICKS = 12;
/** A shove's arrow is as long as this many steps at its speed. */
const ARROW_STEPS = 4;

const DIAMOND: Pixel[] = [
  [0, -5],
  [5, 0],
  [0, 5],
  [-5, 0],
];

const CROSS: Pixel[] = [
  [0, 0],
  [-7, 0],
  [7, 0],
  [0, 0],
  [0, -7],
  [0, 7],
];

/** The values of the legend's ticked boxes. */
type Layers = ReadonlySet<string>;

function layerOf(box: clinch.ActiveBox): string {
  return box.solid === clinch.SOLID_NO ? "ordinary" : "solid";
}

function drawBox(pen: Pen, box: clinch.ActiveBox, isSelected: boolean, alpha: number): void {
  const { min, max } = box;
  const stroke = colour(layerOf(box));
  const dash = box.solid === clinch.SOLID_NO ? [5, 4] : [];
  const face = (z: number): Place[] => [
    [min[0], min[1], z],
    [max[0], min[1], z],
    [max[0], max[1], z],
    [min[0], max[1], z],
  ];
  if (max[2] > min[2]) {
    const behind = { stroke, dash, alpha: alpha * 0.5 };
    pen.polygon(face(min[2]), behind);
    for (const [x, y] of face(0))
      pen.line(
        [
          [x, y, min[2]],
          [x, y, max[2]],
        ],
        behind,
      );
  }
  if (isSelected) pen.polygon(face(max[2]), { fill: stroke, alpha: 0.12 });
  pen.polygon(face(max[2]), { stroke, dash, alpha, width: isSelected ? 2 : 1 });
}

function pointOf(game: Game, entity: clinch.Entity, number: number): Place {
  const { x, y, z } = game.world.pointLocate(entity, number);
  return [x, y, z];
}

function drawPoints(pen: Pen, game: Game, actor: Actor): void {
  for (const [name, number] of Object.entries(POINTS)) {
    const { x, y, z, found } = game.world.pointLocate(actor.entity, number);
    if (!found) continue;
    pen.mark([x, y, z], DIAMOND, { fill: colour("point"), stroke: "#0d1017" });
    pen.label([x, y, z], name, colour("point"), number === POINTS.hand ? [9, -9] : [-9, -9]);
  }
}

/** From the target's position to its point, and from the follower's point to its position. */
function drawBind(pen: Pen, game: Game, follower: Actor): void {
  const bind = game.world.bindGet(follower.entity);
  const target = game.actorOf(bind.target);
  if (!target) return;
  const ends = [bind.targetPoint, bind.followerPoint];
  const points = [target, follower].map((actor, end) =>
    ends[end] ? pointOf(game, actor.entity, ends[end]) : positionOf(actor),
  );
  pen.line([positionOf(target), ...points, positionOf(follower)], { stroke: colour("bind"), width: 2.5, dash: [0, 6] });
}

function drawShove(pen: Pen, game: Game, { entity, body, shape }: Actor): void {
  const length = game.world.shoveGet(entity).speed[clinch.AXIS_X] * ARROW_STEPS;
  if (length === 0) return;
  const y = body.y + (shape?.maxY ?? 0) / 2;
  const tip: Place = [body.x + length, y, body.z];
  pen.line([[body.x, y, body.z], tip], { stroke: colour("shove"), width: 3 });
  pen.mark(
    tip,
    [
      [0, -6],
      [9 * Math.sign(length), 0],
      [0, 6],
    ],
    { fill: colour("shove") },
  );
}

/** An event that goes on for many ticks has one ring, that of its latest. */
function drawEvents(pen: Pen, { game, timeline }: Session): void {
  const drawn = new Set<string>();
  for (const { step, events } of timeline.past.slice(-RING_TICKS).reverse()) {
    const age = (game.step - step) / RING_TICKS;
    for (const { kind, entity, position } of events) {
      const look = EVENT_KINDS.get(kind);
      const actor = game.actorOf(entity);
      const key = `${kind} ${entity}`;
      if (!look || !actor || drawn.has(key)) continue;
      drawn.add(key);
      const radius = look.radius + 12 * age;
      const style = { stroke: colour(look.colour), width: 2, alpha: 1 - age };
      pen.ellipse(look.hasPosition ? position : positionOf(actor), radius, radius * 0.4, style);
    }
  }
}

function drawBoxesAndPositions(pen: Pen, session: Session, layers: Layers, actors: Actor[], alpha: number): void {
  for (const actor of actors) {
    for (const box of session.game.world.boxesActive(actor.entity)) {
      const isSelected = actor === session.selected && box.slot === session.slot;
      if (layers.has(layerOf(box))) drawBox(pen, box, isSelected, alpha);
    }
    if (layers.has("positions")) pen.mark(positionOf(actor), CROSS, { stroke: colour("position"), width: 1.5, alpha });
  }
}

/** What goes behind the figures, where it does not clutter a crowd. */
export function drawUnderlays(pen: Pen, session: Session, layers: Layers): void {
  const { game, selected, target } = session;
  const others = game.actors.filter((actor) => isInPlay(actor) && actor !== selected && actor !== target);
  drawBoxesAndPositions(pen, session, layers, others, 0.55);
  if (layers.has("events")) drawEvents(pen, session);
}

export function drawOverlays(pen: Pen, session: Session, layers: Layers): void {
  const { game, selected, target } = session;
  drawBoxesAndPositions(pen, session, layers, [target, selected].filter(isInPlay), 1);
  for (const actor of game.actors.filter(isInPlay)) {
    if (layers.has("binds")) drawBind(pen, game, actor);
    if (layers.has("shoves")) drawShove(pen, game, actor);
    if (layers.has("points")) drawPoints(pen, game, actor);
  }
  const { body, shape, name } = selected;
  pen.label([body.x, body.y + (shape?.maxY ?? 0), body.z], name, "#ffffff", [0, -14]);
  if (target !== selected && isInPlay(target)) pen.label(positionOf(target), target.name, "#c5cde0", [0, 18]);
}
