import { addressOf, type Body } from "./body.js";
import { Call, type Link, messageOf } from "./call.js";
import { SLOTS } from "./generated/constants.js";
import * as layouts from "./generated/layouts.js";
import { Methods } from "./generated/methods.js";
import type { BoxSet, Entity, Explanation } from "./generated/structs.js";
import type { Hooks } from "./hooks.js";
import { array, counter, requireType, u32, u64 } from "./layout.js";
import type { Runtime } from "./runtime.js";
import { trampolines } from "./trampolines.js";

/** What the world holds for an entity. */
export interface EntityInfo {
  key: bigint;
  boxSet: BoxSet;
  /** Null if bodies are read through hooks. */
  body: Body | null;
  user: number;
}

/** Gives what no snapshot holds for an entity, or `undefined` to have the snapshot refused. */
export type Find = (key: bigint, entity: Entity) => { body: Body | null; user?: number; metaData?: number } | undefined;

const FEWEST_BODIES_TO_PRUNE = 64;

// It is not given the link, whose hooks may refer to the world and would keep it alive.
const collected = new FinalizationRegistry<[Runtime, number]>(([runtime, address]) => free(runtime, address));

function free(runtime: Runtime, address: number): void {
  if (!runtime.broken) runtime.enter("clinch_world_destroy", address);
}

/** A set of entities, with their binds, boxes and stage. It is freed by destroy(), or when it is collected. */
export class World extends Methods {
  readonly #link: Link;
  /** Keeps alive each body that the library points to. It may hold those of removed entities too. */
  #bodies = new Map<Entity, Body | null>();
  #pruneAt = FEWEST_BODIES_TO_PRUNE;

  constructor(runtime: Runtime, address: number) {
    const link = { runtime, address, hooks: {} };
    super(link);
    this.#link = link;
    collected.register(this, [runtime, address], this);
  }

  /** Why the latest refused call was refused, or what the latest fault was. */
  get message(): string {
    return messageOf(this.#link);
  }

  /** Frees the world now. Any later call throws ERROR_DESTROYED, except this one. */
  destroy(): void {
    const { runtime, address } = this.#link;
    this.#link.address = 0;
    this.#bodies.clear();
    collected.unregister(this);
    free(runtime, address);
  }

  /** Removes every entity, with no hooks and no events. */
  clear(): void {
    this.#call((call) => call.run("clinch_world_clear"));
    this.#bodies.clear();
  }

  /** Replaces the hooks. They are called as methods of `hooks`, which must not lose one afterwards. */
  setHooks(hooks: Hooks): void {
    requireType(hooks, "object", "hooks");
    const { runtime } = this.#link;
    const addresses: Record<string, number> = {};
    for (const [name, address] of Object.entries(trampolines(runtime))) {
      const hook = hooks[name as keyof Hooks];
      if (hook === undefined || !layouts.hooks.members.has(name)) continue;
      requireType(hook, "function", `hooks.${name}`);
      addresses[name] = address;
    }
    // An instance of a class may have members of its own. In a literal, another name is a slip.
    const stray = Object.keys(hooks).find((name) => !layouts.hooks.members.has(name));
    if (stray && hooks.constructor === Object) throw new TypeError(`there is no hook named ${stray}`);
    const initialize = (at: number) => runtime.enter("clinch_hooks_init", at, layouts.hooks.size);
    this.#call((call) => call.run("clinch_world_set_hooks", call.input(layouts.hooks, addresses, "hooks", initialize)));
    this.#link.hooks = hooks;
  }

  /**
   * Adds an entity. `body` is null in a world with readBodies. `key` names the entity in
   * snapshots, and settles ties. `user` is any 32-bit number, which hooks and events hand back.
   */
  entityAdd(body: Body | null, key: number | bigint, user = 0): Entity {
    const at = addressOf(body, this.#link.runtime);
    const entity = this.#call((call) => {
      const added = call.output(u64);
      call.run("clinch_entity_add", at, u32.check(user, "user"), counter(key, "key"), added.at);
      return added.read();
    });
    this.#bodies.set(entity, body);
    if (this.#bodies.size >= this.#pruneAt) this.#prune();
    return entity;
  }

  /** Removes an entity with its boxes, and clears the target of each of its followers. */
  entityRemove(entity: Entity): void {
    this.#call((call) => call.run("clinch_entity_remove", u64.check(entity, "entity")));
    this.#bodies.delete(entity);
  }

  /** Describes an entity. It is also the way to ask whether a handle is still good. */
  entityGet(entity: Entity): EntityInfo {
    return this.#call((call) => {
      const info = call.sized(layouts.entityInfo);
      call.run("clinch_entity_get", u64.check(entity, "entity"), info.at);
      return { ...info.read(), body: this.#bodies.get(entity) ?? null };
    });
  }

  entitySetUser(entity: Entity, user: number): void {
    this.#call((call) => call.run("clinch_entity_set_user", u64.check(entity, "entity"), u32.check(user, "user")));
  }

  /** Says what each of the actor's slots would do to the target at this step, and changes nothing. */
  explain(actor: Entity, target: Entity, step: number | bigint): Explanation[] {
    return this.#call((call) => {
      const slots = call.output(array(layouts.explanation, SLOTS));
      const pair = [u64.check(actor, "actor"), u64.check(target, "target")] as const;
      call.run("clinch_explain", ...pair, counter(step, "step"), slots.at, layouts.explanation.size, SLOTS);
      return slots.read();
    });
  }

  /** Saves all of the world that affects later results. The host saves its bodies. */
  snapshotSave(): Uint8Array {
    const size = this.snapshotSize();
    return this.#call((call) => {
      const at = call.allocate(size);
      call.run("clinch_snapshot_save", at, size, call.output(u32).at);
      return call.runtime.heap.bytes.slice(at, at + size);
    });
  }

  /** Puts the world back. Without `find`, no entity may have been removed since the snapshot. */
  snapshotRestore(snapshot: Uint8Array, find?: Find): void {
    if (!(snapshot instanceof Uint8Array)) throw new TypeError("a snapshot must be a Uint8Array");
    const { runtime } = this.#link;
    const bodies = new Map<Entity, Body | null>();
    this.#call((call) => {
      const at = call.allocate(snapshot.length);
      runtime.heap.bytes.set(snapshot, at);
      call.find = (key, entity) => {
        const found = find?.(key, entity);
        if (!found) return undefined;
        bodies.set(entity, found.body);
        return { ...found, body: addressOf(found.body, runtime) };
      };
      call.run("clinch_snapshot_restore", at, snapshot.length, find ? trampolines(runtime).find : 0, 0);
    });
    if (find) this.#bodies = bodies;
  }

  #call<Result>(work: (call: Call) => Result): Result {
    return new Call(this.#link).during(work);
  }

  /** Lets go of the bodies of entities that a bind or a restore has removed. */
  #prune(): void {
    const bodies = this.#bodies;
    this.#bodies = new Map(this.orderGet().map((entity) => [entity, bodies.get(entity) ?? null]));
    this.#pruneAt = FEWEST_BODIES_TO_PRUNE + 2 * this.#bodies.size;
  }
}
