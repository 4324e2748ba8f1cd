// A pose is in parts of a figure: 1 on X is half its width, ahead of it, and 1 on Y is its height.

import type { Actor } from "./game.js";

export type Joint = readonly [ahead: number, up: number];
type Limb = readonly [bend: Joint, end: Joint];

export interface Pose {
  head: Joint;
  chest: Joint;
  hip: Joint;
  /** The far one, and then the near one. */
  arms: readonly [Limb, Limb];
  legs: readonly [Limb, Limb];
}

function limb(bendX: number, bendY: number, endX: number, endY: number): Limb {
  return [
    [bendX, bendY],
    [endX, endY],
  ];
}

const GUARD: Pose = {
  head: [0.12, 0.88],
  chest: [0.02, 0.68],
  hip: [-0.08, 0.44],
  arms: [limb(0.55, 0.6, 0.8, 0.74), limb(-0.1, 0.53, 0.5, 0.6)],
  legs: [limb(0.42, 0.26, 0.48, 0.05), limb(-0.25, 0.24, -0.62, 0.05)],
};

const TUCKED: Pose = { ...GUARD, legs: [limb(0.65, 0.4, 0.3, 0.18), limb(0.2, 0.28, -0.5, 0.14)] };

const PUNCHING: Pose = {
  ...GUARD,
  head: [0.5, 0.86],
  chest: [0.35, 0.67],
  arms: [limb(0.1, 0.54, 0.6, 0.58), limb(1.3, 0.7, 2.4, 0.7)],
};

const REELING: Pose = {
  head: [-0.65, 0.84],
  chest: [-0.35, 0.66],
  hip: [0.05, 0.43],
  arms: [limb(0.3, 0.7, 0.8, 0.8), limb(0.1, 0.56, 0.7, 0.56)],
  legs: [limb(0.5, 0.28, 0.8, 0.08), limb(0.05, 0.22, -0.4, 0.05)],
};

const FLAILING: Pose = { ...TUCKED, arms: [limb(0.6, 0.82, 0.8, 1), limb(-0.6, 0.82, -0.8, 1)] };

const LYING: Pose = {
  head: [-1.5, 0.16],
  chest: [-0.7, 0.14],
  hip: [0.25, 0.13],
  arms: [limb(-0.5, 0.3, 0, 0.36), limb(-0.9, 0.04, -1.6, 0.02)],
  legs: [limb(0.95, 0.26, 1.55, 0.12), limb(1, 0.12, 1.8, 0.06)],
};

const PUNCH_TICKS = { from: 3, to: 11 };
const TICKS_PER_STRIDE = 24;

function striding(age: number): Pose {
  const turn = (2 * Math.PI * age) / TICKS_PER_STRIDE;
  const leg = (side: number) => {
    const swing = side * Math.sin(turn);
    const lift = Math.max(0, side * Math.cos(turn)) * 0.07;
    return limb(0.15 + 0.42 * swing, 0.25 + lift, 0.68 * swing, 0.05 + lift);
  };
  return { ...GUARD, legs: [leg(1), leg(-1)] };
}

/** Both arms go out to a hand, as far as they can. */
function reaching(pose: Pose, [ahead, up]: Joint): Pose {
  const [x, y] = pose.chest;
  const part = Math.min(1, 1 / Math.hypot((ahead - x) / 3.2, (up - y) / 0.8));
  const [handX, handY] = [x + (ahead - x) * part, y + (up - y) * part];
  const arm = (sag: number) => limb((x + handX) / 2 + sag, (y + handY) / 2 - sag / 4, handX, handY);
  return { ...pose, arms: [arm(-0.15), arm(0.25)] };
}

/** `hand` is where the library has the figure's hand, if its animation declares one. */
export function poseOf({ animation, age, body }: Actor, hand: Joint | undefined): Pose {
  if (hand) return reaching(GUARD, hand);
  switch (animation) {
    case "walk":
      return striding(age);
    case "jump":
      return TUCKED;
    case "punch":
      return age >= PUNCH_TICKS.from && age <= PUNCH_TICKS.to ? PUNCHING : GUARD;
    case "hurt":
      return REELING;
    case "fall":
      return FLAILING;
    case "held":
      return body.frame === 0 ? REELING : LYING;
    case "flung":
      return LYING;
    default:
      return GUARD;
  }
}
