// One of the C games of examples/games, with the JavaScript package on the same world.

import * as layouts from "../../bindings/js/src/generated/layouts.js";
import * as clinch from "../../bindings/js/src/index.js";
import { array, u32 } from "../../bindings/js/src/layout.js";
import { Library } from "../../bindings/js/src/library.js";
import { Runtime } from "../../bindings/js/src/runtime.js";
import { World } from "../../bindings/js/src/world.js";

export type GameName = "versus" | "brawler";
export type Role = "player" | "rival" | "ally" | "thug" | "brute" | "crate" | "fireball" | "ferry";

/** In the order of button_flag() in wasm/exports.c. */
export const BUTTONS = ["left", "right", "up", "down", "jump", "punch", "grab", "cast"] as const;
export type Button = (typeof BUTTONS)[number];

/** What wasm/exports.c defines. */
interface Exports {
  game_open(brawls: number): number;
  game_tick(): void;
  game_pads(): number;
  game_pad_count(): number;
  game_bots_press(): number;
  game_state(): number;
  game_state_size(): number;
  game_step(): number;
  stage_width(): number;
  stage_depth(): number;
  stage_walls(): number;
  stage_wall_count(): number;
  stage_holes(): number;
  stage_hole_count(): number;
  actor_count(): number;
  actor_body(index: number): number;
  actor_entity(index: number): bigint;
  actor_role(index: number): number;
  actor_age(index: number): number;
  actor_weight(index: number): number;
  animation_name(animation: number): number;
  button_flag(button: number): number;
}

export interface Stage {
  width: number;
  depth: number;
  walls: clinch.Footprint[];
  holes: clinch.Footprint[];
}

export interface Actor {
  readonly index: number;
  readonly entity: clinch.Entity;
  readonly role: Role;
  readonly name: string;
  /** The boxes and points that the game gave it, or 0n. */
  readonly boxSet: clinch.BoxSet;
  /** The body box that the game gave it, which is also the size of its figure. */
  readonly shape: clinch.Box | undefined;
  /** These three are as of the latest tick or restore. */
  body: clinch.BodyFields;
  animation: string;
  age: number;
}

export interface SavedGame {
  state: Uint8Array;
  snapshot: Uint8Array;
}

const EVENTS =
  clinch.EVENT_CONTACT |
  clinch.EVENT_BLOCKED |
  clinch.EVENT_REACTION |
  clinch.EVENT_BIND_BROKEN |
  clinch.EVENT_OVERLAP |
  clinch.EVENT_SHOVE_ENDED;

/** The same dice at each start, so that the bots open alike. */
function dice(): (bound: number) => number {
  let state = 7;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % bound;
  };
}

export class Game {
  readonly library: Library;
  readonly world: World;
  readonly stage: Stage;
  readonly actors: Actor[];
  readonly player: Actor;
  readonly animations: string[] = [];
  readonly #runtime: Runtime;
  readonly #exports: Exports;

  static async open(module: WebAssembly.Module, name: GameName): Promise<Game> {
    let game: Game | undefined;
    const exit = () => {
      throw new Error(`the game has stopped: ${game?.world.message}`);
    };
    game = new Game(await WebAssembly.instantiate(module, { page: { exit, roll: dice() } }), name);
    return game;
  }

  private constructor(
    instance: WebAssembly.Instance,
    readonly name: GameName,
  ) {
    const exports = instance.exports as unknown as Exports;
    this.#exports = exports;
    this.#runtime = new Runtime(instance);
    const { heap } = this.#runtime;
    this.library = new Library(this.#runtime);
    this.world = new World(this.#runtime, exports.game_open(Number(name === "brawler")));
    this.world.settingSet(clinch.SETTING_EVENTS, EVENTS);
    this.stage = {
      width: exports.stage_width(),
      depth: exports.stage_depth(),
      walls: array(layouts.footprint, exports.stage_wall_count()).read(heap, exports.stage_walls()),
      holes: array(layouts.footprint, exports.stage_hole_count()).read(heap, exports.stage_holes()),
    };
    while (exports.animation_name(this.animations.length)) {
      this.animations.push(heap.text(exports.animation_name(this.animations.length)));
    }
    const roles = Array.from({ length: exports.actor_count() }, (_, at) => heap.text(exports.actor_role(at)) as Role);
    this.actors = roles.map((role, index) => this.#meet(index, role, nameOf(roles, index)));
    this.player = this.actors[0] as Actor;
  }

  /** The step that the next tick will have. */
  get step(): number {
    return this.#exports.game_step();
  }

  actorOf(entity: clinch.Entity): Actor | undefined {
    return this.actors.find((actor) => actor.entity === entity);
  }

  pad(buttons: Button[]): number {
    return buttons.reduce((pad, button) => pad | this.#exports.button_flag(BUTTONS.indexOf(button)), 0);
  }

  /** What the bots would press for each player in the next tick. */
  botPads(): number[] {
    return array(u32, this.#exports.game_pad_count()).read(this.#runtime.heap, this.#exports.game_bots_press());
  }

  tick(pads: number[]): void {
    array(u32, pads.length).write(this.#runtime.heap, this.#exports.game_pads(), pads);
    this.#exports.game_tick();
    this.#readActors();
  }

  save(): SavedGame {
    const at = this.#exports.game_state();
    const state = this.#runtime.heap.bytes.slice(at, at + this.#exports.game_state_size());
    return { state, snapshot: this.world.snapshotSave() };
  }

  restore({ state, snapshot }: SavedGame): void {
    this.world.snapshotRestore(snapshot);
    this.#runtime.heap.bytes.set(state, this.#exports.game_state());
    this.#readActors();
  }

  #present(index: number): Pick<Actor, "body" | "animation" | "age"> {
    const body = layouts.body.read(this.#runtime.heap, this.#exports.actor_body(index));
    return { body, animation: this.animations[body.animation] ?? "stand", age: this.#exports.actor_age(index) };
  }

  #readActors(): void {
    for (const actor of this.actors) Object.assign(actor, this.#present(actor.index));
  }

  #meet(index: number, role: Role, name: string): Actor {
    const entity = this.#exports.actor_entity(index);
    const present = this.#present(index);
    const { x, y, z } = present.body;
    const [active] = this.world.boxesActive(entity);
    const shape = active && {
      ...this.library.boxInit(clinch.BOX_PRESET_BODY),
      solid: active.solid,
      weight: this.#exports.actor_weight(index),
      minX: active.min[0] - x,
      maxX: active.max[0] - x,
      minY: active.min[1] - y,
      maxY: active.max[1] - y,
      minZ: active.min[2] - z,
      maxZ: active.max[2] - z,
    };
    return { index, entity, role, name, boxSet: this.world.entityGet(entity).boxSet, shape, ...present };
  }
}

/** Such as "Rival", or "Thug 3" where there are several. */
function nameOf(roles: Role[], index: number): string {
  const role = roles[index] as Role;
  const count = (among: Role[]) => among.filter((other) => other === role).length;
  const title = role.charAt(0).toUpperCase() + role.slice(1);
  return count(roles) > 1 ? `${title} ${count(roles.slice(0, index + 1))}` : title;
}
