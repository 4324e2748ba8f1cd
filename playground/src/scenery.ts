import type { Footprint } from "../../bindings/js/src/index.js";
import type { Place } from "./camera.js";
import type { Actor, Stage } from "./game.js";
import type { Pen } from "./pen.js";

const CAPTION = "#aab4cb";
const GRID = 40;
/** Taller walls are drawn cut off, so as to hide nobody. */
const TALLEST_WALL = 44;
const PIT_DEPTH = 60;
/** How far the ground is drawn before and behind the Z limits. */
const FLAT_VERGE = 40;
const DEEP_VERGE = 12;

/** Back left, back right, front right, front left. */
function corners(print: Footprint, y: number, x = 0, z = 0): [Place, Place, Place, Place] {
  const left = x + print.x;
  const front = z + print.z;
  return [
    [left + print.upperLeft, y, front - print.depth],
    [left + print.upperRight, y, front - print.depth],
    [left + print.lowerRight, y, front],
    [left + print.lowerLeft, y, front],
  ];
}

function middle(places: Place[]): Place {
  const mean = (axis: 0 | 1 | 2) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return [mean(0), mean(1), mean(2)];
}

/** The upright face over an edge. */
function face(from: Place, to: Place, height: number): Place[] {
  return [from, to, [to[0], to[1] + height, to[2]], [from[0], from[1] + height, from[2]]];
}

function drawSkyline(pen: Pen, width: number, z: number): void {
  const { context, camera } = pen;
  const sky = context.createLinearGradient(0, 0, 0, camera.project([0, 0, z])[1]);
  sky.addColorStop(0, "#121830");
  sky.addColorStop(1, "#33304f");
  context.fillStyle = sky;
  context.fillRect(0, 0, camera.width, camera.height);
  for (let x = -500, house = 0; x < width + 500; house++) {
    const across = 44 + ((house * 17) % 38);
    const fill = house % 2 ? "#1d2139" : "#22253f";
    pen.polygon(face([x, 0, z], [x + across, 0, z], 38 + ((house * 29) % 55)), { fill });
    x += across;
  }
}

function drawGround(pen: Pen, { width, depth }: Stage, back: number, front: number): void {
  const { context, camera } = pen;
  context.fillStyle = "#1c202d";
  context.fillRect(0, camera.project([0, 0, back])[1], camera.width, camera.height);
  const across = (z: number): [Place, Place] => [
    [0, 0, z],
    [width, 0, z],
  ];
  const along = (x: number): Place[] => [
    [x, 0, back],
    [x, 0, front],
  ];
  pen.polygon([...across(back), ...across(front).reverse()], { fill: "#343b4e" });
  for (let x = 0; x <= width; x += GRID) pen.line(along(x), { stroke: "#3f475d" });
  for (let z = 0; z <= depth; z += GRID) pen.line(across(z), { stroke: "#3f475d" });
  for (let x = 0; x <= width; x += 2 * GRID) pen.label([x, 0, Math.min(front - 6, depth + 24)], `${x}`, "#7f8aa5");
}

function drawHole(pen: Pen, hole: Footprint): void {
  const rim = corners(hole, 0);
  pen.context.save();
  pen.polygon(rim, { fill: "#05060a" });
  pen.context.clip();
  pen.polygon(face(rim[0], rim[1], -PIT_DEPTH / 2), { fill: "#141824" });
  pen.polygon(face(rim[3], rim[0], -PIT_DEPTH / 2), { fill: "#0d1019" });
  pen.context.restore();
  pen.polygon(rim, { stroke: "#b79b3e", width: 2, dash: [6, 7] });
  pen.label(middle([rim[2], rim[3]]), "hole", CAPTION, [0, 10]);
}

function drawBlock(pen: Pen, base: Place[], height: number, [side, top]: [string, string]): Place {
  const lid = base.map(([x, y, z]): Place => [x, y + height, z]);
  for (const edge of [0, 3, 1, 2]) {
    pen.polygon(face(base[edge] as Place, base[(edge + 1) % 4] as Place, height), { fill: side, stroke: top });
  }
  pen.polygon(lid, { fill: top });
  return middle(lid);
}

export function drawStage(pen: Pen, stage: Stage): void {
  const verge = stage.depth > 0 ? DEEP_VERGE : FLAT_VERGE;
  const [back, front] = [-verge, stage.depth + verge];
  drawSkyline(pen, stage.width, back);
  drawGround(pen, stage, back, front);
  for (const hole of stage.holes) drawHole(pen, hole);
  for (const [index, wall] of stage.walls.entries()) {
    const top = drawBlock(pen, corners(wall, 0), Math.min(wall.height, TALLEST_WALL), ["#414a66", "#586488"]);
    pen.label(top, `wall ${index}`, CAPTION);
  }
  if (stage.walls.length > 0) return;
  for (const x of [0, stage.width]) {
    pen.polygon(face([x, 0, back], [x, 0, front], 130), { fill: "#58648855", stroke: "#586488" });
    pen.label([x, 100, 0], "limit", CAPTION);
  }
}

export function drawPlatform(pen: Pen, { body }: Actor): void {
  const base = corners(body.platform, body.y, body.x, body.z);
  pen.label(drawBlock(pen, base, body.platform.height, ["#4d3d29", "#8a6f48"]), "platform", "#e8d9bd");
}

export function drawCrate(pen: Pen, { body, shape }: Actor): void {
  if (!shape) return;
  const [left, right] = [body.x + shape.minX, body.x + shape.maxX];
  const [back, front] = [body.z + shape.minZ, body.z + shape.maxZ];
  const base: [Place, Place, Place, Place] = [
    [left, body.y, back],
    [right, body.y, back],
    [right, body.y, front],
    [left, body.y, front],
  ];
  drawBlock(pen, base, shape.maxY, ["#8a5f2e", "#c49250"]);
  pen.line([base[3], [right, body.y + shape.maxY, front]], { stroke: "#c49250", width: 2 });
  pen.line([base[2], [left, body.y + shape.maxY, front]], { stroke: "#c49250", width: 2 });
}
