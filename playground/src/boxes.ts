import * as clinch from "../../bindings/js/src/index.js";
import type { Actor, Game } from "./game.js";

export const BODY_SLOT = 0;
export const PUSH_SLOT = 1;

/** The visitor's changes to boxes. They outlast a rewind, so that a moment can be tried again. */
export class Boxes {
  readonly #game: Game;
  readonly #edits = new Map<Actor, Map<number, clinch.Box>>();

  constructor(game: Game) {
    this.#game = game;
  }

  get(actor: Actor, slot: number): clinch.Box {
    return this.#edits.get(actor)?.get(slot) ?? this.#original(actor, slot);
  }

  /** Throws what the library refuses, and then nothing has changed. */
  set(actor: Actor, box: clinch.Box): void {
    this.#game.world.boxDeclare(actor.entity, box);
    this.#edits.set(actor, (this.#edits.get(actor) ?? new Map()).set(box.slot, box));
    this.#declare(actor);
  }

  reset(actor: Actor): void {
    this.#edits.get(actor)?.clear();
    this.#declare(actor);
  }

  /** For after a restore, which brings back the boxes of its time. */
  declareAll(): void {
    for (const actor of this.#edits.keys()) this.#declare(actor);
  }

  /** Starts from the game's own set, or a box that has moved to other frames would stay on its old ones too. */
  #declare(actor: Actor): void {
    const { world } = this.#game;
    world.boxesUse(actor.entity, actor.boxSet);
    for (const box of this.#edits.get(actor)?.values() ?? []) world.boxDeclare(actor.entity, box);
  }

  /** The games have no push box, so the page offers a gust that starts out disabled. */
  #original(actor: Actor, slot: number): clinch.Box {
    if (slot === BODY_SLOT && actor.shape) return actor.shape;
    const box = this.#game.library.boxInit(clinch.BOX_PRESET_PLAIN);
    const halfDepth = this.#game.stage.depth > 0 ? 20 : 0;
    box.attempt[clinch.AXIS_X] = [0, 2, 2];
    return { ...box, slot, enabled: 0, maxX: 100, maxY: 40, minZ: 0 - halfDepth, maxZ: halfDepth };
  }
}
