import type { Bind, BodyFields, Change, Entity, Move, Pointers } from "./generated/structs.js";

/**
 * The hooks of clinch.h, without their context. If one throws, the library finishes its call, which
 * then throws the first such exception.
 */
export interface Hooks {
  /** Gives a body for each user. If it throws, those bodies are left out as faults. */
  readBodies?(users: number[]): Partial<BodyFields>[];
  writeBodies?(changes: Change[]): void;
  /** If it throws, the entity has no target. */
  readBind?(entity: Entity, user: number): Partial<Bind>;
  targetCleared?(entity: Entity, user: number): void;
  /** If it throws, the entity has the animation, with any frame. */
  frameCount?(entity: Entity, user: number, animation: number): number;
  /** Gives the fraction of the move that is free, and may name the blocker. If it throws, none is. */
  blocking?(move: Move): number | { fraction: number; blocker: bigint };
  otherToSelf?(target: Entity, targetUser: number, follower: Entity, followerUser: number): void;
  selfToOther?(follower: Entity, followerUser: number, target: Entity, targetUser: number): void;
  enterAnimation?(entity: Entity, user: number, animation: number): void;
  enterFrame?(entity: Entity, user: number, frame: number): void;
  remove?(entity: Entity, user: number, reason: number): void;
}

export type FindHook = (key: bigint, entity: Entity) => Partial<Pointers> | undefined;
