import type * as clinch from "../../bindings/js/src/index.js";
import type { Boxes } from "./boxes.js";
import type { Game, SavedGame } from "./game.js";

export const TICKS_PER_SECOND = 60;
const MOST_MOMENTS = 20 * TICKS_PER_SECOND + 1;

/** The game after a tick, with that tick's buttons and events. */
export interface Moment {
  step: number;
  saved: SavedGame;
  pads: number[];
  events: clinch.Event[];
}

/** The past is snapshots. What has been rewound is only buttons, which are played again. */
export class Timeline {
  /** Oldest first. The last is the present. */
  readonly past: Moment[] = [];
  /** The next tick's are last. */
  #rewound: number[][] = [];
  readonly #game: Game;
  readonly #boxes: Boxes;

  constructor(game: Game, boxes: Boxes) {
    this.#game = game;
    this.#boxes = boxes;
    this.#record([]);
  }

  get first(): number {
    return this.#game.step - this.past.length + 1;
  }

  get last(): number {
    return this.#game.step + this.#rewound.length;
  }

  get replays(): boolean {
    return this.#rewound.length > 0;
  }

  /** Plays a tick on new buttons, and forgets those that were rewound. */
  play(pads: number[]): void {
    this.#rewound = [];
    this.#tick(pads);
  }

  /** Goes as near to a step as it can. */
  seek(step: number): void {
    while (this.#game.step < step && this.replays) this.#tick(this.#rewound.pop() as number[]);
    const undone = this.past.splice(Math.max(step - this.first, 0) + 1);
    if (undone.length === 0) return;
    this.#rewound.push(...undone.reverse().map((moment) => moment.pads));
    this.#game.restore((this.past.at(-1) as Moment).saved);
    this.#boxes.declareAll();
  }

  #tick(pads: number[]): void {
    this.#game.tick(pads);
    this.#record(pads);
    if (this.past.length > MOST_MOMENTS) this.past.shift();
  }

  #record(pads: number[]): void {
    const game = this.#game;
    this.past.push({ step: game.step, saved: game.save(), pads, events: game.world.eventsGet(0) });
  }
}
