import type { Stage } from "./game.js";

export type Place = readonly [x: number, y: number, z: number];
export type Pixel = readonly [x: number, y: number];

/** How far a step toward the camera goes on the screen, beside a step on X or Y. */
const DEPTH_LEFT = 0.4;
const DEPTH_DOWN = 0.72;

/** What must be in view, in the stage's units. */
const FLAT = { headroom: 215, foreground: 26, sides: 24 };
const DEEP = { headroom: 112, foreground: 10, sides: 44 };
const LEAST_DEEP_WIDTH = 520;
const WIDEST_FIGURE = 80;

/** The part of the view's width that is kept between the one it follows and each side. */
const LEAD = 0.3;

/** An oblique view: X and Y are to scale, and Z runs down and to the left. */
export class Camera {
  /** Pixels to a unit. */
  scale = 1;
  width = 0;
  height = 0;
  #centre = 0;
  #horizon = 0;

  constructor(readonly stage: Stage) {}

  /** Fits the view, and scrolls as little as keeps an X in sight. */
  aim(width: number, height: number, x: number): void {
    const { stage } = this;
    const room = stage.depth > 0 ? DEEP : FLAT;
    const whole = stage.width + 2 * room.sides;
    const below = stage.depth * DEPTH_DOWN + room.foreground;
    this.width = width;
    this.height = height;
    this.scale = Math.min(height / (room.headroom + below), width / (stage.depth > 0 ? LEAST_DEEP_WIDTH : whole));
    this.#horizon = height - below * this.scale;
    const span = width / this.scale;
    const centre = clamp(this.#centre, x, span * (0.5 - LEAD));
    this.#centre = clamp(centre, stage.width / 2, Math.max(0, whole - span) / 2);
  }

  project([x, y, z]: Place): Pixel {
    const across = x - this.#centre - DEPTH_LEFT * (z - this.stage.depth / 2);
    return [this.width / 2 + across * this.scale, this.#horizon + (DEPTH_DOWN * z - y) * this.scale];
  }

  /** Whether a figure that stands here may be in view. */
  sees(place: Place): boolean {
    return Math.abs(this.project(place)[0] - this.width / 2) < this.width / 2 + WIDEST_FIGURE * this.scale;
  }

  /** How far a pointer's motion goes along X, along Y, or along Z. */
  unproject([right, down]: Pixel): Place {
    const depth = (down * DEPTH_DOWN - right * DEPTH_LEFT) / (DEPTH_DOWN ** 2 + DEPTH_LEFT ** 2);
    return [right / this.scale, -down / this.scale, depth / this.scale];
  }
}

function clamp(value: number, middle: number, reach: number): number {
  return Math.min(Math.max(value, middle - reach), middle + reach);
}
