// `make header` generates this file. Its comments are those of clinch.h.

import { Call, type Link } from "../call.js";
import { counter, f32, i32, i64, u32, u64 } from "../layout.js";
import * as layouts from "./layouts.js";
import type * as structs from "./structs.js";

/** The calls on a world that follow the header's conventions. One with no result gives its status. */
export class Methods {
  readonly #link: Link;

  constructor(link: Link) {
    this.#link = link;
  }

  /**
   * Replaces an entity's bind with a copy of this one. Nothing moves until the next update. Returns
   * CLINCH_ERROR_HOOK_MISMATCH in a world with read_bind.
   */
  bindSet(entity: structs.Entity, bind: Partial<structs.Bind>): number {
    return new Call(this.#link).during((call) => {
      const initialize = (at: number) => call.runtime.enter("clinch_bind_init", at, layouts.bind.size);
      return call.run("clinch_bind_set", u64.check(entity, "entity"), call.input(layouts.bind, bind, "bind", initialize));
    });
  }

  /**
   * Copies an entity's bind into `bind`, whose `size` must be set. It calls read_bind; without that
   * hook, a query.
   */
  bindGet(entity: structs.Entity): structs.Bind {
    return new Call(this.#link).during((call) => {
      const bind = call.sized(layouts.bind);
      call.run("clinch_bind_get", u64.check(entity, "entity"), bind.at);
      return bind.read();
    });
  }

  /** As clinch_bind_set(), for one CLINCH_BIND_PROPERTY_. A target of 0 ends the bind. */
  bindSetProperty(entity: structs.Entity, property: number, value: bigint): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_bind_set_property", u64.check(entity, "entity"), u32.check(property, "property"), i64.check(value, "value"));
    });
  }

  /** As clinch_bind_get(), for one CLINCH_BIND_PROPERTY_. */
  bindGetProperty(entity: structs.Entity, property: number): bigint {
    return new Call(this.#link).during((call) => {
      const value = call.output(i64);
      call.run("clinch_bind_get_property", u64.check(entity, "entity"), u32.check(property, "property"), value.at);
      return value.read();
    });
  }

  /**
   * Gives the CLINCH_BIND_OVERRIDE_ flags that are in force: none, unless the entity has a target.
   * It calls read_bind; without that hook, a query.
   */
  bindOverrides(entity: structs.Entity): bigint {
    return new Call(this.#link).during((call) => {
      const overrides = call.output(u64);
      call.run("clinch_bind_overrides", u64.check(entity, "entity"), overrides.at);
      return overrides.read();
    });
  }

  /**
   * Lists the entities whose target this one is, in the world's order. With read_bind, it goes by the
   * records that clinch last read in an update or a pass. A query.
   */
  bindFollowers(entity: structs.Entity): structs.Entity[] {
    return new Call(this.#link).during((call) => {
      return call.list(u64, (at, capacity, total) => call.run("clinch_bind_followers", u64.check(entity, "entity"), at, capacity, total));
    });
  }

  /**
   * Opens the declaration of a slot's box on a frame of an animation, for an entity or a shared set.
   * `animation` is not negative; `flags` is 0 or CLINCH_BOX_RESET.
   *
   * The box starts out enabled, with all bounds 0 and every field inherited. It lasts from `frame`
   * until the animation ends or the slot's next version begins. If this animation, frame and slot
   * were already declared, the calls up to clinch_box_end() are checked and do nothing, so a host
   * can repeat them whenever the frame plays. An entity that changes a shared set gets its own copy.
   *
   * Each owner can have one declaration open, and does not push until it is closed. Returns
   * CLINCH_ERROR_DECLARATION_OPEN or CLINCH_ERROR_SEALED. The other clinch_box_ calls, but for
   * clinch_box_stop(), return CLINCH_ERROR_NO_DECLARATION unless one is open.
   */
  boxStart(owner: structs.Owner, animation: number, frame: number, slot: number, flags: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_start", u64.check(owner, "owner"), i32.check(animation, "animation"), i32.check(frame, "frame"), u32.check(slot, "slot"), u32.check(flags, "flags"));
    });
  }

  /**
   * Sets the box, in whole units from its entity's position, both ends included. X is for an entity
   * that faces right. `box_template` is a CLINCH_TEMPLATE_ value.
   */
  boxBounds(owner: structs.Owner, minX: number, maxX: number, minY: number, maxY: number, minZ: number, maxZ: number, boxTemplate: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_bounds", u64.check(owner, "owner"), i32.check(minX, "minX"), i32.check(maxX, "maxX"), i32.check(minY, "minY"), i32.check(maxY, "maxY"), i32.check(minZ, "minZ"), i32.check(maxZ, "maxZ"), u32.check(boxTemplate, "boxTemplate"));
    });
  }

  /** Sets the bounds on one axis. */
  boxAxis(owner: structs.Owner, axis: number, min: number, max: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_axis", u64.check(owner, "owner"), u32.check(axis, "axis"), i32.check(min, "min"), i32.check(max, "max"));
    });
  }

  /**
   * Sets the frames on which the box is active, both included. `first` may be
   * CLINCH_FRAME_DECLARED, and `last` CLINCH_FRAME_END.
   */
  boxFrames(owner: structs.Owner, first: number, last: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_frames", u64.check(owner, "owner"), i32.check(first, "first"), i32.check(last, "last"));
    });
  }

  /** With 0, the declaration stops the slot. With 1 it is a box again. */
  boxEnabled(owner: structs.Owner, enabled: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_enabled", u64.check(owner, "owner"), u32.check(enabled, "enabled"));
    });
  }

  /**
   * Makes the box solid, or not: a CLINCH_SOLID_ value. Two solid boxes that admit each other's
   * entities are parted on every call, whatever the push window. Strengths play no part.
   */
  boxSolid(owner: structs.Owner, solid: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_solid", u64.check(owner, "owner"), u32.check(solid, "solid"));
    });
  }

  /**
   * Sets how far a target is pushed on an axis in each sweep, when its coordinate is less than, the
   * same as, or greater than the actor's. The world starts with -0.05, 0.05, 0.05 on X, and 0 on Y
   * and Z.
   */
  boxAttempt(owner: structs.Owner, axis: number, less: number, same: number, greater: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_attempt", u64.check(owner, "owner"), u32.check(axis, "axis"), f32.check(less, "less"), f32.check(same, "same"), f32.check(greater, "greater"));
    });
  }

  /**
   * Sets the multipliers of a failed push that move the actor instead, by the same three relations.
   * The world starts with -1.
   */
  boxRebound(owner: structs.Owner, axis: number, less: number, same: number, greater: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_rebound", u64.check(owner, "owner"), u32.check(axis, "axis"), f32.check(less, "less"), f32.check(same, "same"), f32.check(greater, "greater"));
    });
  }

  /** Sets which way X strengths point: a CLINCH_REFERENCE_ value. The world starts with FACING. */
  boxReference(owner: structs.Owner, reference: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_reference", u64.check(owner, "owner"), u32.check(reference, "reference"));
    });
  }

  /** Replaces the CLINCH_TARGET_ flags. The world starts with CLINCH_TARGET_ATTACK. */
  boxPermissions(owner: structs.Owner, permissions: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_permissions", u64.check(owner, "owner"), u32.check(permissions, "permissions"));
    });
  }

  /**
   * Admits only targets whose type has a bit of `types`, a 32-bit mask or a CLINCH_TYPES_ value. So 0
   * admits nobody. The world starts with CLINCH_TYPES_UNRESTRICTED.
   */
  boxInclude(owner: structs.Owner, types: number | bigint): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_include", u64.check(owner, "owner"), counter(types, "types"));
    });
  }

  /**
   * Refuses targets whose type has a bit of `types`, even included ones. The world starts with
   * CLINCH_TYPES_UNRESTRICTED.
   */
  boxExclude(owner: structs.Owner, types: number | bigint): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_exclude", u64.check(owner, "owner"), counter(types, "types"));
    });
  }

  /**
   * Sets the weight of a solid box, 0 or more. Of two, the heavier gives less way. The world starts
   * with 1.
   */
  boxWeight(owner: structs.Owner, weight: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_weight", u64.check(owner, "owner"), f32.check(weight, "weight"));
    });
  }

  /**
   * Sets the priority of a solid box. Of two, the higher gives way only for what the lower cannot.
   * The world starts with 0.
   */
  boxPriority(owner: structs.Owner, priority: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_priority", u64.check(owner, "owner"), i32.check(priority, "priority"));
    });
  }

  /**
   * Has these CLINCH_FIELD_ fields inherited again. Inheritance is live: a box sees its entity's and
   * the world's defaults as they are at each sweep.
   */
  boxInherit(owner: structs.Owner, fields: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_inherit", u64.check(owner, "owner"), u32.check(fields, "fields"));
    });
  }

  /** Completes the open declaration, and puts it into effect. If it is refused, it stays open. */
  boxEnd(owner: structs.Owner): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_end", u64.check(owner, "owner"));
    });
  }

  /** Closes the open declaration, and leaves the boxes as they were before its start. */
  boxCancel(owner: structs.Owner): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_cancel", u64.check(owner, "owner"));
    });
  }

  /**
   * Declares that a slot has no box from this frame on. It is a whole declaration, with the
   * arguments and the statuses of clinch_box_start().
   */
  boxStop(owner: structs.Owner, animation: number, frame: number, slot: number, flags: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_stop", u64.check(owner, "owner"), i32.check(animation, "animation"), i32.check(frame, "frame"), u32.check(slot, "slot"), u32.check(flags, "flags"));
    });
  }

  /**
   * With 1, each of an animation's boxes may push the same target in one sweep. With 0, as at first,
   * the lowest slot that selects it keeps it. Returns CLINCH_ERROR_SEALED.
   */
  boxesMultiple(owner: structs.Owner, animation: number, multiple: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_boxes_multiple", u64.check(owner, "owner"), i32.check(animation, "animation"), u32.check(multiple, "multiple"));
    });
  }

  /**
   * The clinch_defaults_ calls set what boxes inherit: from an entity, or with CLINCH_WORLD from the
   * world. They need no open declaration. This one is as clinch_box_attempt().
   */
  defaultsAttempt(entity: structs.Entity, axis: number, less: number, same: number, greater: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_defaults_attempt", u64.check(entity, "entity"), u32.check(axis, "axis"), f32.check(less, "less"), f32.check(same, "same"), f32.check(greater, "greater"));
    });
  }

  /** As clinch_box_rebound(). */
  defaultsRebound(entity: structs.Entity, axis: number, less: number, same: number, greater: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_defaults_rebound", u64.check(entity, "entity"), u32.check(axis, "axis"), f32.check(less, "less"), f32.check(same, "same"), f32.check(greater, "greater"));
    });
  }

  /** As clinch_box_reference(). */
  defaultsReference(entity: structs.Entity, reference: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_defaults_reference", u64.check(entity, "entity"), u32.check(reference, "reference"));
    });
  }

  /** As clinch_box_permissions(). */
  defaultsPermissions(entity: structs.Entity, permissions: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_defaults_permissions", u64.check(entity, "entity"), u32.check(permissions, "permissions"));
    });
  }

  /** As clinch_box_include(). */
  defaultsInclude(entity: structs.Entity, types: number | bigint): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_defaults_include", u64.check(entity, "entity"), counter(types, "types"));
    });
  }

  /** As clinch_box_exclude(). */
  defaultsExclude(entity: structs.Entity, types: number | bigint): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_defaults_exclude", u64.check(entity, "entity"), counter(types, "types"));
    });
  }

  /** As clinch_box_weight(). */
  defaultsWeight(entity: structs.Entity, weight: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_defaults_weight", u64.check(entity, "entity"), f32.check(weight, "weight"));
    });
  }

  /** As clinch_box_priority(). */
  defaultsPriority(entity: structs.Entity, priority: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_defaults_priority", u64.check(entity, "entity"), i32.check(priority, "priority"));
    });
  }

  /**
   * Has an entity inherit these CLINCH_FIELD_ fields from the world again. With CLINCH_WORLD, gives
   * them the values that the world started with.
   */
  defaultsInherit(entity: structs.Entity, fields: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_defaults_inherit", u64.check(entity, "entity"), u32.check(fields, "fields"));
    });
  }

  /**
   * Sets the order in which actors sweep, targets are tested and binds resolve. The list must hold
   * every entity once. Not allowed from any hook.
   */
  orderSet(entities: readonly structs.Entity[]): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_order_set", call.elements(u64, entities, "entities"), entities.length);
    });
  }

  /** Lists the entities in their order. A query. */
  orderGet(): structs.Entity[] {
    return new Call(this.#link).during((call) => {
      return call.list(u64, (at, capacity, total) => call.run("clinch_order_get", at, capacity, total));
    });
  }

  /**
   * Says what a victim's shove would do at this step, or why nothing. It rehearses that shove and then
   * firm solids, with no other shove and no actor's turn, and changes nothing, as clinch_explain().
   * Set the explanation's `size` first. It is refused if the victim's body is not valid.
   */
  shoveExplain(victim: structs.Entity, step: number | bigint): structs.Explanation {
    return new Call(this.#link).during((call) => {
      const explanation = call.sized(layouts.explanation);
      call.run("clinch_shove_explain", u64.check(victim, "victim"), counter(step, "step"), explanation.at);
      return explanation.read();
    });
  }

  /**
   * Says what clinch_bind_update_at() would do at this step: give the step that was just played to
   * learn why a follower is where it is. It calls no game hook, and changes nothing, as
   * clinch_explain(). Set the explanation's `size` first. It is refused if the record, the follower's
   * body or the target's is not valid.
   */
  bindExplain(follower: structs.Entity, step: number | bigint): structs.Explanation {
    return new Call(this.#link).during((call) => {
      const explanation = call.sized(layouts.explanation);
      call.run("clinch_bind_explain", u64.check(follower, "follower"), counter(step, "step"), explanation.at);
      return explanation.read();
    });
  }

  /**
   * Declares a point for an entity or a shared set, in place of any with the same animation, frame and
   * number. Declaring what is there already changes nothing. Points are shared, sealed, dumped and
   * reset with the boxes.
   *
   * Until an animation declares a number, the point for every animation serves; without that, the
   * entity's position does. Returns CLINCH_ERROR_DECLARATION_OPEN or CLINCH_ERROR_SEALED.
   */
  pointDeclare(owner: structs.Owner, point: Partial<structs.Point>): number {
    return new Call(this.#link).during((call) => {
      const initialize = (at: number) => call.runtime.enter("clinch_point_init", at, layouts.point.size);
      return call.run("clinch_point_declare", u64.check(owner, "owner"), call.input(layouts.point, point, "point", initialize));
    });
  }

  /**
   * Gives where an entity's point is on its present frame, in world coordinates, mirrored and scaled.
   * If none of that number is declared there, `found` is 0 and the place is the entity's position. It
   * calls read_bodies; without that hook, a query.
   */
  pointLocate(entity: structs.Entity, number: number): { x: number; y: number; z: number; found: number } {
    return new Call(this.#link).during((call) => {
      const x = call.output(f32);
      const y = call.output(f32);
      const z = call.output(f32);
      const found = call.output(u32);
      call.run("clinch_point_locate", u64.check(entity, "entity"), u32.check(number, "number"), x.at, y.at, z.at, found.at);
      return { x: x.read(), y: y.read(), z: z.read(), found: found.read() };
    });
  }

  /**
   * As clinch_bind_pass(), at this step of the host's clock. In clinch_bind_pass() itself no time
   * passes, unless a hook calls it during a call that has a step.
   */
  bindPassAt(step: number | bigint): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_bind_pass_at", counter(step, "step"));
    });
  }

  /** As clinch_bind_update(), likewise. */
  bindUpdateAt(entity: structs.Entity, step: number | bigint): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_bind_update_at", u64.check(entity, "entity"), counter(step, "step"));
    });
  }

  /**
   * Moves a body as far along a distance as it can go: on X, then Z, then Y, where its `base` stops
   * it. It slides along slanted sides. The checks and the guard don't apply, but CLINCH_BODY_FIXED
   * does. `travel` may be NULL.
   *
   * Those that are linked to it go too, and with firm solids so do its followers and its target, on
   * each axis for which the bind has a _TARGET flag. So don't move a held body, unless its holder is to be dragged along.
   *
   * A platform carries the bodies whose `support` it is, and pushes others out of its way. It stops
   * at one that cannot go, with CLINCH_CAUSE_OBSTACLE.
   */
  entityMoveBy(entity: structs.Entity, dx: number, dy: number, dz: number): structs.Travel {
    return new Call(this.#link).during((call) => {
      const travel = call.sized(layouts.travel);
      call.run("clinch_entity_move_by", u64.check(entity, "entity"), f32.check(dx, "dx"), f32.check(dy, "dy"), f32.check(dz, "dz"), travel.at);
      return travel.read();
    });
  }

  /**
   * Says what a point would come down on: the tallest wall or platform there that is no higher than
   * `y`, or else the ground, unless that has a hole.
   */
  floorUnder(x: number, y: number, z: number): structs.Floor {
    return new Call(this.#link).during((call) => {
      const floor = call.sized(layouts.floor);
      call.run("clinch_floor_under", f32.check(x, "x"), f32.check(y, "y"), f32.check(z, "z"), floor.at);
      return floor.read();
    });
  }

  /**
   * Finds the nearest X and Z at which a body, at its altitude, is within the limits and in no wall
   * or platform, nor over a hole unless it is in the air. It moves nothing, and does not ask the
   * blocking hook. `found` is 0, and the place is the body's own, if a bounded search finds none.
   */
  entityFindPlace(entity: structs.Entity): { x: number; z: number; found: number } {
    return new Call(this.#link).during((call) => {
      const x = call.output(f32);
      const z = call.output(f32);
      const found = call.output(u32);
      call.run("clinch_entity_find_place", u64.check(entity, "entity"), x.at, z.at, found.at);
      return { x: x.read(), z: z.read(), found: found.read() };
    });
  }

  /**
   * Gives a world the settings of a CLINCH_PRESET_, which can be changed one by one afterwards.
   *
   * The options become CHAIN_ORDER, SPARE_BOUND_PAIRS, SWEPT_MOVES, PARTIAL_MOVES, FIRM_SOLIDS and
   * INWARD_MOVES, with LEDGE_GUARD for a brawler. The push window becomes 0, the only check is
   * CLINCH_CHECK_PLATFORM, no type is an obstacle or blocks, and the world's default permissions
   * admit every body that is not down. CLINCH_EVENT_BIND_BROKEN is added to the events that are
   * listed. All else stays.
   */
  preset(preset: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_world_preset", u32.check(preset, "preset"));
    });
  }

  /**
   * Declares a whole box for an entity or a shared set, in place of any that was declared for the
   * same animation, first frame and slot. Declaring what is there already changes nothing.
   *
   * Where an animation's own declaration covers a frame, even with `enabled` 0, it hides the same
   * slot's box for every animation. To take a box away, declare it again with `enabled` 0.
   *
   * Returns CLINCH_ERROR_RANGE for permissions that can admit nobody, CLINCH_ERROR_DECLARATION_OPEN or
   * CLINCH_ERROR_SEALED.
   */
  boxDeclare(owner: structs.Owner, box: Partial<structs.Box>): number {
    return new Call(this.#link).during((call) => {
      const initialize = (at: number) => call.runtime.enter("clinch_box_init", at, layouts.box.size, 0);
      return call.run("clinch_box_declare", u64.check(owner, "owner"), call.input(layouts.box, box, "box", initialize));
    });
  }

  /**
   * Runs the push pass, then the bind pass. It calls data hooks and game hooks. `step` is the host's
   * clock: raise it by 1 in each step of the game. Push windows, dust intervals, shoves and holds go by
   * it. It may start again from 0.
   *
   * This call and the four below begin a new list of events, unless a hook made them. They may return
   * CLINCH_FAULTS or CLINCH_ERROR_HOOK_DEPTH.
   */
  tick(step: number | bigint): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_tick", counter(step, "step"));
    });
  }

  /**
   * Moves each shove's victim, gives each actor its turn in order, and then resolves firm solids. An actor
   * with an open declaration is left out, as a fault. It calls data hooks only.
   */
  pushPass(step: number | bigint): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_push_pass", counter(step, "step"));
    });
  }

  /**
   * One actor takes a step of its shove, sweeps its active boxes if it has not yet in this window, and
   * then parts from solid boxes. With CLINCH_OPTION_FIRM_SOLIDS it does not part: call clinch_solid_pass()
   * after the last actor. Unless a scope is open it reads every body. Returns
   * CLINCH_ERROR_DECLARATION_OPEN. It calls data hooks only.
   */
  pushActor(actor: structs.Entity, step: number | bigint): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_push_actor", u64.check(actor, "actor"), counter(step, "step"));
    });
  }

  /**
   * Updates each bind, in order or with CLINCH_OPTION_CHAIN_ORDER targets first. An entity that a hook
   * adds is visited too. It calls game hooks.
   */
  bindPass(): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_bind_pass");
    });
  }

  /**
   * Updates one entity's bind now, if it has a target: both callbacks, then the animation, the frame,
   * the sort id, the facing and the position. It calls game hooks.
   */
  bindUpdate(entity: structs.Entity): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_bind_update", u64.check(entity, "entity"));
    });
  }

  /**
   * Makes many calls of clinch_push_actor(), or of those under "Walking", fast. Until the scope ends, each
   * reads only its own entity and the bodies named by clinch_scope_changed(), so the host must name every
   * body that it changes.
   * Returns CLINCH_ERROR_SCOPE if one is open.
   */
  scopeBegin(): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_scope_begin");
    });
  }

  /**
   * Says that the host has changed this entity's body, or the bind that it stores for it. Returns
   * CLINCH_ERROR_SCOPE if no scope is open.
   */
  scopeChanged(entity: structs.Entity): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_scope_changed", u64.check(entity, "entity"));
    });
  }

  /** Ends the scope. Returns CLINCH_ERROR_SCOPE if none is open. */
  scopeEnd(): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_scope_end");
    });
  }

  /**
   * Lists the events since the latest tick, pass, actor or update began, oldest first.
   * The `first` oldest are left out, of `count` too, so a small array can take them in turns. A query.
   */
  eventsGet(first: number): structs.Event[] {
    return new Call(this.#link).during((call) => {
      return call.list(layouts.event, (at, capacity, total) => call.run("clinch_events_get", u32.check(first, "first"), at, layouts.event.size, capacity, total));
    });
  }

  /**
   * Gives how many more events that list would have had, but for CLINCH_SETTING_EVENT_CAPACITY or a
   * lack of memory. A query.
   */
  eventsDropped(): number {
    return new Call(this.#link).during((call) => {
      const count = call.output(u32);
      call.run("clinch_events_dropped", count.at);
      return count.read();
    });
  }

  /**
   * Makes an empty set, to declare a model's boxes in once. A later declaration in it reaches every
   * entity that uses it. It lasts until it is released, or the world is destroyed.
   */
  boxSetCreate(): structs.BoxSet {
    return new Call(this.#link).during((call) => {
      const set = call.output(u64);
      call.run("clinch_box_set_create", set.at);
      return set.read();
    });
  }

  /**
   * Promises that a set is finished, so that snapshots can name it by a hash instead of holding it.
   * The world keeps one copy of each different sealed set for good. Returns
   * CLINCH_ERROR_DECLARATION_OPEN.
   */
  boxSetSeal(set: structs.BoxSet): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_set_seal", u64.check(set, "set"));
    });
  }

  /** Gives up a set's handle, and cancels its open declaration. Entities that use it keep the boxes. */
  boxSetRelease(set: structs.BoxSet): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_box_set_release", u64.check(set, "set"));
    });
  }

  /**
   * Has an entity use a shared set in place of its present boxes; with 0, none. Its defaults and its
   * timing stay. Returns CLINCH_ERROR_DECLARATION_OPEN.
   */
  boxesUse(entity: structs.Entity, set: structs.BoxSet): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_boxes_use", u64.check(entity, "entity"), u64.check(set, "set"));
    });
  }

  /**
   * For a model change: takes away an entity's boxes, its defaults, its open declaration and its
   * spent windows. Its bind stays.
   */
  boxesReset(entity: structs.Entity): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_boxes_reset", u64.check(entity, "entity"));
    });
  }

  /**
   * Lists the boxes that are active on an entity's present frame, by slot, for debug drawing. Returns
   * CLINCH_ERROR_DECLARATION_OPEN. It calls read_bodies; without that hook, a query.
   */
  boxesActive(entity: structs.Entity): structs.ActiveBox[] {
    return new Call(this.#link).during((call) => {
      return call.list(layouts.activeBox, (at, capacity, total) => call.run("clinch_boxes_active", u64.check(entity, "entity"), at, layouts.activeBox.size, capacity, total));
    });
  }

  /**
   * Describes an owner's declarations and frame states for people to read, with each inherited field
   * shown as "inherit(value)". As snprintf() does, it writes what fits with a final 0, and gives the
   * whole text's `length`. `buffer` may be NULL if `capacity` is 0. A query.
   */
  boxesDump(owner: structs.Owner): string {
    return new Call(this.#link).during((call) => {
      return call.text((at, capacity, total) => call.run("clinch_boxes_dump", u64.check(owner, "owner"), at, capacity, total));
    });
  }

  /**
   * Gives a victim a shove, in place of any that he has. To cancel his shove, give one straight from
   * clinch_shove_init(); that lists no event. Returns CLINCH_ERROR_RANGE for a shove that would never end.
   *
   * With firm solids, the victim pushes along the bodies in his way whose priority is no higher than
   * his. Where they hold him back, the source recoils as it does when a wall stops him.
   */
  shoveSet(victim: structs.Entity, shove: Partial<structs.Shove>): number {
    return new Call(this.#link).during((call) => {
      const initialize = (at: number) => call.runtime.enter("clinch_shove_init", at, layouts.shove.size);
      return call.run("clinch_shove_set", u64.check(victim, "victim"), call.input(layouts.shove, shove, "shove", initialize));
    });
  }

  /**
   * Copies what is left of a victim's shove into `shove`, whose `size` must be set. If he has none,
   * it is as clinch_shove_init() makes it. A query.
   */
  shoveGet(victim: structs.Entity): structs.Shove {
    return new Call(this.#link).during((call) => {
      const shove = call.sized(layouts.shove);
      call.run("clinch_shove_get", u64.check(victim, "victim"), shove.at);
      return shove.read();
    });
  }

  /** Gives the size that a snapshot would have now. A query. */
  snapshotSize(): number {
    return new Call(this.#link).during((call) => {
      const size = call.output(u32);
      call.run("clinch_snapshot_size", size.at);
      return size.read();
    });
  }

  /**
   * Gives a hash of what a snapshot would hold now, for peers to compare. It is also a snapshot's last
   * eight bytes, little-endian. Bodies are not in it. A query.
   */
  snapshotChecksum(): bigint {
    return new Call(this.#link).during((call) => {
      const checksum = call.output(u64);
      call.run("clinch_snapshot_checksum", checksum.at);
      return checksum.read();
    });
  }

  /**
   * Resolves all solid boxes together, as a push pass does after its actors: for a host that calls
   * clinch_push_actor() instead. Call it once in a step, since each call applies the rate. It does
   * nothing without CLINCH_OPTION_FIRM_SOLIDS. It begins a new list of events, may return
   * CLINCH_FAULTS, and calls data hooks only.
   */
  solidPass(): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_solid_pass");
    });
  }

  /**
   * Sets two distances. An overlap that nobody walked into, such as a landing's or a spawn's, shrinks
   * by at most `rate` in a pass. A body that has gone further than `teleport_distance` on any axis
   * since the last pass counts as teleported. For each, 0 means no limit, as at first.
   */
  solidTuningSet(rate: number, teleportDistance: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_solid_tuning_set", f32.check(rate, "rate"), f32.check(teleportDistance, "teleportDistance"));
    });
  }

  /** Reads what clinch_solid_tuning_set() sets. A query. */
  solidTuningGet(): { rate: number; teleportDistance: number } {
    return new Call(this.#link).during((call) => {
      const rate = call.output(f32);
      const teleportDistance = call.output(f32);
      call.run("clinch_solid_tuning_get", rate.at, teleportDistance.at);
      return { rate: rate.read(), teleportDistance: teleportDistance.read() };
    });
  }

  /**
   * Says that the host has put a body somewhere else, and not moved it there: the next pass lets it
   * be on any side of the others.
   */
  entityTeleported(entity: structs.Entity): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_entity_teleported", u64.check(entity, "entity"));
    });
  }

  /**
   * Sets where pushes may end: strictly between the X limits, and between the Z limits or on them.
   * At first they are the least and greatest floats. Binds ignore them.
   */
  limitsSet(minX: number, maxX: number, minZ: number, maxZ: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_limits_set", f32.check(minX, "minX"), f32.check(maxX, "maxX"), f32.check(minZ, "minZ"), f32.check(maxZ, "maxZ"));
    });
  }

  /**
   * Replaces the walls with a copy of these. A wall blocks movers that are below its height.
   * `walls` may be NULL if `count` is 0.
   */
  wallsSet(walls: readonly Partial<structs.Footprint>[]): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_walls_set", call.elements(layouts.footprint, walls, "walls"), walls.length);
    });
  }

  /**
   * Replaces the holes in the ground with a copy of these, for the ledge guard, shoves and the calls under
   * "Walking". There may be as many as walls, and their heights mean nothing. `holes` may be NULL if `count` is 0.
   */
  holesSet(holes: readonly Partial<structs.Footprint>[]): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_holes_set", call.elements(layouts.footprint, holes, "holes"), holes.length);
    });
  }

  /**
   * Gives the height of the tallest wall at a point that is no higher than `ceiling`, or 0 if there
   * is none: with a body's Y as the ceiling, its base. A query.
   */
  wallsHeight(x: number, z: number, ceiling: number): number {
    return new Call(this.#link).during((call) => {
      const height = call.output(f32);
      call.run("clinch_walls_height", f32.check(x, "x"), f32.check(z, "z"), f32.check(ceiling, "ceiling"), height.at);
      return height.read();
    });
  }

  /** Changes a CLINCH_SETTING_. Returns CLINCH_ERROR_UNSUPPORTED for a SIMD path that the CPU lacks. */
  settingSet(setting: number, value: number): number {
    return new Call(this.#link).during((call) => {
      return call.run("clinch_setting_set", u32.check(setting, "setting"), u32.check(value, "value"));
    });
  }

  /** Reads a CLINCH_SETTING_. A query. */
  settingGet(setting: number): number {
    return new Call(this.#link).during((call) => {
      const value = call.output(u32);
      call.run("clinch_setting_get", u32.check(setting, "setting"), value.at);
      return value.read();
    });
  }
}
