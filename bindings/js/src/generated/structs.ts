// `make header` generates this file. Its comments are those of clinch.h.

/** An entity's handle. 0n is none. */
export type Entity = bigint;
/** The handle of a set of box definitions that entities can share. 0n is none. */
export type BoxSet = bigint;
/** Whose boxes a call is about. */
export type Owner = Entity | BoxSet;

/** How an entity follows another. Each entity has one, all 0 at first. */
export interface Bind {
  /** A CLINCH_DIRECTION_ rule. The OpenBOR dialects accept any number. */
  direction: number;
  /** The entity to follow. At 0 the bind does nothing, and keeps its other members. */
  target: Entity;
  /** CLINCH_BIND_ flags. */
  config: bigint;
  /** For X_TARGET or X_LEVEL. */
  offsetX: number;
  /** For Y_TARGET or Y_LEVEL. */
  offsetY: number;
  /** For Z_TARGET or Z_LEVEL. */
  offsetZ: number;
  /** The follower's sort id is the target's plus this, whatever the flags. */
  sortId: number;
  /** For ANIMATION_DEFINED. */
  animation: number;
  /** For FRAME_DEFINED. */
  frame: number;
  /** The host's own number. */
  metaTag: bigint;
  /** The host's own pointer. */
  metaData: number;
  /**
   * Any number that the host picks. A hold's time starts again when its target or this changes, so
   * raise it to grab the same target anew. It comes back in CLINCH_EVENT_BIND_BROKEN. A bind with
   * this or any later member not 0 is a hold: see "Holds".
   */
  serial: bigint;
  /** Added to `offset_x`, which is whole. */
  fineX: number;
  /** Added to `offset_y`. */
  fineY: number;
  /** Added to `offset_z`. */
  fineZ: number;
  /**
   * The target's point that the offsets start from, on each axis that has a TARGET flag in `config`,
   * and whose pose applies. 0 is its position.
   */
  targetPoint: number;
  /** The follower's point that is put there. 0 is its position. */
  followerPoint: number;
  /** The bind ends as soon as it has placed the follower in this many steps. 0 for no end. */
  duration: number;
  /** The follower gets to its place, from where it was, in this many steps. 0 for at once. */
  easeSteps: number;
  /** CLINCH_BREAK_ flags. */
  breaks: number;
}

/** A wall or a platform: OpenBOR's trapezoid, edges included. This struct will never grow. */
export interface Footprint {
  /** What the four corners are measured from. */
  x: number;
  /** The front edge. */
  z: number;
  /** The back left corner, from `x`. */
  upperLeft: number;
  /** The front left corner, from `x`. */
  lowerLeft: number;
  /** The back right corner, from `x`. */
  upperRight: number;
  /** The front right corner, from `x`. */
  lowerRight: number;
  /** The back edge is at `z - depth`. Not negative; at 0 the footprint holds no point. */
  depth: number;
  /** A wall's top, or a platform's top above its entity. */
  height: number;
}

/** A box that is active on an entity's current frame, in world coordinates. */
export interface ActiveBox {
  /** Its slot. */
  slot: number;
  /** A CLINCH_SOLID_ value. */
  solid: number;
  /** Its least coordinates, by CLINCH_AXIS_ value. */
  min: [number, number, number];
  /** Its greatest coordinates. */
  max: [number, number, number];
}

/** Something that happened during a call. Members that its kind does not mention are 0. */
export interface Event {
  /** A CLINCH_EVENT_ value. */
  kind: number;
  /** The cause, reason or error. */
  code: number;
  /** Whom it happened to. */
  entity: Entity;
  /** The other party. */
  other: Entity;
  /** What was in the way: see CLINCH_CAUSE_. */
  blocker: bigint;
  /** The host pointer that `entity` had at the time, even if the host has freed it since. */
  user: number;
  /** For DUST, CONTACT, BLOCKED, REACTION and OVERLAP, where `entity` was: before a contact, after a move. */
  position: [number, number, number];
  /** For the same kinds, the slot of the box. */
  slot: number;
  /** One bit for each axis concerned: 1 << CLINCH_AXIS_X, and so on. */
  axes: number;
  /** For BIND_BROKEN, the bind's `serial`. */
  serial: bigint;
  /**
   * For BIND_BROKEN of a hold, the follower's speed, by CLINCH_AXIS_ value: how far it went in the
   * latest step in which it was neither frozen nor fixed. 0 if that was the hold's first step.
   */
  motion: [number, number, number];
}

/**
 * What one of an actor's slots would do to a target, a shove to its victim, or a bind to its
 * follower. Arrays go by CLINCH_AXIS_ value.
 */
export interface Explanation {
  /** The slot. */
  slot: number;
  /** A CLINCH_VERDICT_ value. */
  verdict: number;
  /** For PERMISSION, TAKEN, BIND_ENDS and BIND_REMOVES. */
  detail: number;
  /** For OUTSIDE: the first axis that misses. */
  axis: number;
  /** For OUTSIDE: negative if the target is below the box's range, positive if above. */
  distance: number;
  /** The move that the box, the shove or the bind asks for. For a solid box, the overlap to remove. */
  request: [number, number, number];
  /** How far the box's target moves; or the victim; or the follower. */
  targetMoves: [number, number, number];
  /** How far the actor moves in reaction; or the shove's source; or the holder who steps back. */
  actorMoves: [number, number, number];
  /** The CLINCH_CAUSE_ that cuts `target_moves` short. */
  cause: [number, number, number];
  /** What that cause names. */
  blocker: [bigint, bigint, bigint];
  /** For a shove or a bind: CLINCH_NOTE_ flags. */
  notes: number;
  /** For a hold that places its follower: the steps that it has counted by then. */
  steps: number;
  /** Likewise, its `target_point`. */
  targetPoint: number;
  /** Likewise, its `follower_point`. */
  followerPoint: number;
}

/**
 * What clinch did to a body. Members that it did not write hold what it read, so a host may
 * copy them all.
 */
export interface Change {
  /** The entity's host pointer. */
  user: number;
  /** CLINCH_CHANGED_ flags. */
  changed: number;
  /** As in clinch_body. */
  x: number;
  /** As in clinch_body. */
  y: number;
  /** As in clinch_body. */
  z: number;
  /** As in clinch_body. */
  facing: number;
  /** As in clinch_body. */
  sortId: number;
  /** As in clinch_body. */
  animation: number;
  /** As in clinch_body. */
  frame: number;
}

/** A move that the blocking hook is asked about. */
export interface Move {
  /** 1 if anything on the path blocks the move; 0 if only its end counts. */
  swept: number;
  /** The mover. */
  entity: Entity;
  /** Its host pointer. */
  user: number;
  /** Where the move starts, by CLINCH_AXIS_ value. */
  from: [number, number, number];
  /** Where it would end. */
  to: [number, number, number];
}

/**
 * How clinch reaches an engine that has structs and scripts of its own. Every hook is optional.
 *
 * A data hook only reads, writes or answers. It may make the calls that are marked "A query",
 * and may destroy the world; any other call returns CLINCH_ERROR_BUSY.
 *
 * A game hook may run anything and make any call, except that setting the order and restoring
 * a snapshot return CLINCH_ERROR_BUSY. Afterwards clinch reads the bind and both bodies again.
 */
export interface Hooks {
  /** The first argument of every hook. */
  context: number;
  /**
   * Data hook. Fills in the body of each of `users`. Reach the bodies with CLINCH_AT(): they
   * start as clinch_body_init() leaves them. It comes with write_bodies, in place of plain bodies.
   */
  readBodies: number;
  /** Data hook. Applies the changes. Reach them with CLINCH_AT(). */
  writeBodies: number;
  /**
   * Data hook, for a host that stores binds itself. Fills in the entity's current record,
   * which starts as clinch_bind_init() leaves it. It comes with target_cleared.
   */
  readBind: number;
  /** Data hook. clinch has cleared the target of this entity's bind. */
  targetCleared: number;
  /**
   * Data hook. Returns the frames in this animation of the entity, or 0 if it has no such
   * animation. `animation` is not negative, and may be far beyond the host's tables.
   */
  frameCount: number;
  /**
   * Data hook, asked about each move that clinch's own blockers allow, with all earlier moves
   * written. Returns 1 if the move is free. Otherwise it returns the fraction of the move at
   * which the mover may safely stop, which can be 0, and may name the blocker with any number.
   */
  blocking: number;
  /** Game hook. The first callback of a bind update, on behalf of the target. */
  otherToSelf: number;
  /**
   * Game hook. The second callback, on behalf of the follower. If the first cleared the
   * target, `target` is 0 and `target_user` is NULL.
   */
  selfToOther: number;
  /** Game hook. Starts an animation. Without it, clinch writes the animation and frame 0. */
  enterAnimation: number;
  /** Game hook. Goes to a frame. Without it, clinch writes the frame. */
  enterFrame: number;
  /**
   * Game hook. A bind removes its follower, for a CLINCH_REASON_. The handle is still valid;
   * clinch removes it afterwards, unless the hook has.
   */
  remove: number;
}

/** How a move went. Arrays go by CLINCH_AXIS_ value. Set `size` before the call. */
export interface Travel {
  /** The part of the distance that was not travelled. */
  remaining: [number, number, number];
  /** The CLINCH_CAUSE_ that stopped it. */
  cause: [number, number, number];
  /** What that cause names. */
  blocker: [bigint, bigint, bigint];
}

/** What is under a point. Set `size` before the call. */
export interface Floor {
  /** A CLINCH_FLOOR_ value. */
  kind: number;
  /** What the kind names. */
  surface: bigint;
  /** Its altitude: for a body there, the `base`. */
  height: number;
}

/** A place on a model, such as a hand or a neck, from one frame on. */
export interface Point {
  /** Not negative, or CLINCH_EVERY_ANIMATION. */
  animation: number;
  /** It lasts from this frame until the animation declares the same number again. */
  frame: number;
  /** From 1 to CLINCH_LAST_POINT. */
  number: number;
  /** From the position of an entity that faces right. It mirrors with the facing. */
  x: number;
  /** From the position. */
  y: number;
  /** From the position. */
  z: number;
  /** CLINCH_POSE_ flags. */
  pose: number;
  /** For CLINCH_POSE_FRAME. Not negative. */
  followerFrame: number;
  /** For CLINCH_POSE_DIRECTION. A CLINCH_DIRECTION_ rule. */
  direction: number;
  /** For CLINCH_POSE_SORT_ID. */
  sortId: number;
}

/**
 * A whole box. The members from `attempt` to `priority` are as the clinch_box_ call of the same
 * name has them.
 */
export interface Box {
  /** Not negative, or CLINCH_EVERY_ANIMATION. */
  animation: number;
  /** The first frame on which it is active. */
  firstFrame: number;
  /** The last, or CLINCH_FRAME_END. */
  lastFrame: number;
  /** Less than CLINCH_SLOTS. */
  slot: number;
  /** 1 for a box. With 0 the slot has no box on these frames. */
  enabled: number;
  /** A CLINCH_SOLID_ value. */
  solid: number;
  /** With 1, it may move a body into a hole or off a ledge in spite of CLINCH_OPTION_LEDGE_GUARD. */
  ignoresLedgeGuard: number;
  /**
   * From the position of an entity that faces right. Each bound is from CLINCH_BOUND_MIN to
   * CLINCH_BOUND_MAX, and may be a fraction.
   */
  minX: number;
  /** No less than `min_x`. */
  maxX: number;
  /** As `min_x`. */
  minY: number;
  /** No less than `min_y`. */
  maxY: number;
  /** As `min_x`. */
  minZ: number;
  /** No less than `min_z`. */
  maxZ: number;
  /**
   * How far a target is pushed in each sweep, as `[axis][less, same, greater]`: by CLINCH_AXIS_ value,
   * and then by whether the target's coordinate is less than, the same as or greater than the actor's.
   * On X, `reference` says which way is greater and positive.
   */
  attempt: [[number, number, number], [number, number, number], [number, number, number]];
  /** What a failed push is multiplied by to move the actor instead, also as `[axis][less, same, greater]`. */
  rebound: [[number, number, number], [number, number, number], [number, number, number]];
  /** A 32-bit mask, or a CLINCH_TYPES_ value. */
  include: bigint;
  /** Likewise. */
  exclude: bigint;
  /** A CLINCH_REFERENCE_ value. */
  reference: number;
  /** CLINCH_TARGET_ flags, with at least one of each opposite pair, such as IN_AIR and ON_GROUND. */
  permissions: number;
  /** 0 or more. */
  weight: number;
  /** Any number. */
  priority: number;
  /** CLINCH_FIELD_ flags. These fields come from the entity's and the world's defaults instead. */
  inherit: number;
}

/** Knockback. It needs an end: a count of steps, or a least speed with a decay below 1. */
export interface Shove {
  /** 0 or CLINCH_SHOVE_ADD. */
  flags: number;
  /** How far the victim is to go in the next step, by CLINCH_AXIS_ value. It does not mirror. */
  speed: [number, number, number];
  /** What the speed is multiplied by after each step, from 0 to 1. */
  decay: number;
  /** It ends after this many steps. 0 for no count. */
  steps: number;
  /** It ends once the speed is below this on every axis. */
  minSpeed: number;
  /** Who is moved the other way by what the victim cannot travel on X and Z, or 0. */
  source: Entity;
  /** What that distance is multiplied by. It is not negative. */
  sourceMultiplier: number;
}

/**
 * The facts about an entity that clinch reads. It writes only the position, `facing`,
 * `sort_id`, `animation`, `frame` and `support`. A body with a number that is not finite, an
 * unknown flag, or a negative margin, scale or platform depth is left out of a call, and reported
 * as a fault.
 */
export interface BodyFields {
  /** Position, rightward. */
  x: number;
  /** Position, upward. */
  y: number;
  /** Position, toward the camera. */
  z: number;
  /** A CLINCH_FACING_ value. */
  facing: number;
  /** Drawing order. */
  sortId: number;
  /** The animation that plays. */
  animation: number;
  /** Its frame, from 0. */
  frame: number;
  /** CLINCH_BODY_ flags. */
  flags: number;
  /** Type bits, numbered as the host likes. */
  type: number;
  /** The types that it can damage. */
  canDamage: number;
  /** The altitude of the ground under it. No push takes it lower. */
  base: number;
  /** How far it rises above `y`, for platforms overhead. */
  height: number;
  /** An obstacle blocks it when nearer than this on X, and nearer than `reach_z` on Z. */
  reachX: number;
  /** See `reach_x`. */
  reachZ: number;
  /** The platform that it stands on, or 0. A push on Y clears it. */
  support: Entity;
  /** With CLINCH_BODY_PLATFORM, its footprint from its position. It does not mirror. */
  platform: Footprint;
  /**
   * An entity that it is one body with, as in a grab that the host runs, or 0. Either of the two
   * may name the other. A push on either moves both, and what stops either stops both. A handle
   * that is not good counts as 0.
   */
  link: Entity;
  /** How far short of the X limits its position stops, so that its sprite stays in view. */
  margin: number;
  /**
   * What its points, and the offsets of the binds that follow it, are multiplied by. Its boxes
   * are not. 0 is as 1.
   */
  scale: number;
  /** The teams or factions that it belongs to, as bits numbered as the host likes. */
  groups: number;
  /**
   * Unless this is 0, it can damage only a target that has one of these bits in `groups`, and
   * a type in `can_damage` too.
   */
  canDamageGroups: number;
}

/** What the world holds for an entity. It has no _init function: set `size`, and then ask. */
export interface EntityInfo {
  /** The key given to clinch_entity_add(). */
  key: bigint;
  /** The shared set that it uses, or 0 if it has its own boxes, or none. */
  boxSet: BoxSet;
  /** NULL if bodies are read through hooks. */
  body: number;
  /** The host's pointer. */
  user: number;
}

/** An entity's addresses, which no snapshot holds. All are NULL until the host fills them in. */
export interface Pointers {
  /** Stays NULL if bodies are read through hooks. */
  body: number;
  /** The host's pointer. */
  user: number;
  /** The meta_data of the entity's bind. */
  metaData: number;
}
