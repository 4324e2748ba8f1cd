import * as clinch from "../../bindings/js/src/index.js";
import type { Pixel, Place } from "./camera.js";
import { forward } from "./figures.js";
import type { Session } from "./session.js";

export const BOUNDS = [
  ["minX", "maxX"],
  ["minY", "maxY"],
  ["minZ", "maxZ"],
] as const;

type Axis = 0 | 1 | 2;

/** A grip on one side of the selected box. */
export interface Handle {
  place: Place;
  axis: Axis;
  /** 0 for the declaration's least bound, and 1 for its greatest. */
  end: 0 | 1;
  /** -1 where the facing mirrors the bound. */
  sign: number;
  cursor: string;
}

export const HANDLE_OUTLINE: Pixel[] = [
  [-3.5, -3.5],
  [3.5, -3.5],
  [3.5, 3.5],
  [-3.5, 3.5],
];

/** There are none while the selected box is not active. */
export function handlesOf({ game, selected, slot }: Session): Handle[] {
  const box = game.world.boxesActive(selected.entity).find((active) => active.slot === slot);
  if (!box) return [];
  const { min, max } = box;
  const [x, y] = [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];
  const sign = forward(selected);
  const handles: Handle[] = [
    { place: [sign > 0 ? min[0] : max[0], y, max[2]], axis: 0, end: 0, sign, cursor: "ew-resize" },
    { place: [sign > 0 ? max[0] : min[0], y, max[2]], axis: 0, end: 1, sign, cursor: "ew-resize" },
    { place: [x, min[1], max[2]], axis: 1, end: 0, sign: 1, cursor: "ns-resize" },
    { place: [x, max[1], max[2]], axis: 1, end: 1, sign: 1, cursor: "ns-resize" },
  ];
  const deep: Handle[] = [
    { place: [max[0], min[1], min[2]], axis: 2, end: 0, sign: 1, cursor: "nesw-resize" },
    { place: [min[0], min[1], max[2]], axis: 2, end: 1, sign: 1, cursor: "nesw-resize" },
  ];
  return game.stage.depth > 0 ? [...handles, ...deep] : handles;
}

/** Gives the function that follows a drag. It keeps to whole units, and stops at the opposite side. */
export function grip(session: Session, { axis, end, sign }: Handle): (travel: Place) => void {
  const [least, greatest] = BOUNDS[axis];
  const bound = BOUNDS[axis][end];
  const start = session.box[bound];
  return (travel) =>
    session.edit((box) => {
      const [from, to] = end ? [box[least], clinch.BOUND_MAX] : [clinch.BOUND_MIN, box[greatest]];
      box[bound] = Math.min(Math.max(Math.round(start + sign * travel[axis]), from), to);
    });
}
