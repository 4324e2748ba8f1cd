// `make header` generates this file. Its comments are those of clinch.h.

import { array, f32, i32, i64, Struct, u16, u32, u64 } from "../layout.js";
import type * as structs from "./structs.js";

export const bind = new Struct<structs.Bind>(104, {
  direction: [4, i32],
  target: [8, u64],
  config: [16, u64],
  offsetX: [24, i32],
  offsetY: [28, i32],
  offsetZ: [32, i32],
  sortId: [36, i32],
  animation: [40, i32],
  frame: [44, i32],
  metaTag: [48, i64],
  metaData: [56, u32],
  serial: [64, u64],
  fineX: [72, f32],
  fineY: [76, f32],
  fineZ: [80, f32],
  targetPoint: [84, u32],
  followerPoint: [88, u32],
  duration: [92, u32],
  easeSteps: [96, u32],
  breaks: [100, u32],
});

export const footprint = new Struct<structs.Footprint>(32, {
  x: [0, f32],
  z: [4, f32],
  upperLeft: [8, f32],
  lowerLeft: [12, f32],
  upperRight: [16, f32],
  lowerRight: [20, f32],
  depth: [24, f32],
  height: [28, f32],
});

export const activeBox = new Struct<structs.ActiveBox>(32, {
  slot: [0, u32],
  solid: [4, u32],
  min: [8, array(f32, 3)],
  max: [20, array(f32, 3)],
});

export const event = new Struct<structs.Event>(80, {
  kind: [0, u32],
  code: [4, i32],
  entity: [8, u64],
  other: [16, u64],
  blocker: [24, u64],
  user: [32, u32],
  position: [36, array(f32, 3)],
  slot: [48, u16],
  axes: [50, u16],
  serial: [56, u64],
  motion: [64, array(f32, 3)],
});

export const explanation = new Struct<structs.Explanation>(112, {
  slot: [4, u32],
  verdict: [8, u32],
  detail: [12, u32],
  axis: [16, u32],
  distance: [20, f32],
  request: [24, array(f32, 3)],
  targetMoves: [36, array(f32, 3)],
  actorMoves: [48, array(f32, 3)],
  cause: [60, array(u32, 3)],
  blocker: [72, array(u64, 3)],
  notes: [96, u32],
  steps: [100, u32],
  targetPoint: [104, u32],
  followerPoint: [108, u32],
});

export const change = new Struct<structs.Change>(36, {
  user: [0, u32],
  changed: [4, u32],
  x: [8, f32],
  y: [12, f32],
  z: [16, f32],
  facing: [20, u32],
  sortId: [24, i32],
  animation: [28, i32],
  frame: [32, i32],
});

export const move = new Struct<structs.Move>(48, {
  swept: [4, u32],
  entity: [8, u64],
  user: [16, u32],
  from: [20, array(f32, 3)],
  to: [32, array(f32, 3)],
});

export const hooks = new Struct<structs.Hooks>(56, {
  context: [8, u32],
  readBodies: [12, u32],
  writeBodies: [16, u32],
  readBind: [20, u32],
  targetCleared: [24, u32],
  frameCount: [28, u32],
  blocking: [32, u32],
  otherToSelf: [36, u32],
  selfToOther: [40, u32],
  enterAnimation: [44, u32],
  enterFrame: [48, u32],
  remove: [52, u32],
});

export const travel = new Struct<structs.Travel>(56, {
  remaining: [4, array(f32, 3)],
  cause: [16, array(u32, 3)],
  blocker: [32, array(u64, 3)],
});

export const floor = new Struct<structs.Floor>(24, {
  kind: [4, u32],
  surface: [8, u64],
  height: [16, f32],
});

export const point = new Struct<structs.Point>(48, {
  animation: [4, i32],
  frame: [8, i32],
  number: [12, u32],
  x: [16, f32],
  y: [20, f32],
  z: [24, f32],
  pose: [28, u32],
  followerFrame: [32, i32],
  direction: [36, i32],
  sortId: [40, i32],
});

export const box = new Struct<structs.Box>(168, {
  animation: [4, i32],
  firstFrame: [8, i32],
  lastFrame: [12, i32],
  slot: [16, u32],
  enabled: [20, u32],
  solid: [24, u32],
  ignoresLedgeGuard: [28, u32],
  minX: [32, f32],
  maxX: [36, f32],
  minY: [40, f32],
  maxY: [44, f32],
  minZ: [48, f32],
  maxZ: [52, f32],
  attempt: [56, array(array(f32, 3), 3)],
  rebound: [92, array(array(f32, 3), 3)],
  include: [128, u64],
  exclude: [136, u64],
  reference: [144, u32],
  permissions: [148, u32],
  weight: [152, f32],
  priority: [156, i32],
  inherit: [160, u32],
});

export const shove = new Struct<structs.Shove>(48, {
  flags: [4, u32],
  speed: [8, array(f32, 3)],
  decay: [20, f32],
  steps: [24, u32],
  minSpeed: [28, f32],
  source: [32, u64],
  sourceMultiplier: [40, f32],
});

export const body = new Struct<structs.BodyFields>(128, {
  x: [4, f32],
  y: [8, f32],
  z: [12, f32],
  facing: [16, u32],
  sortId: [20, i32],
  animation: [24, i32],
  frame: [28, i32],
  flags: [32, u32],
  type: [36, u32],
  canDamage: [40, u32],
  base: [44, f32],
  height: [48, f32],
  reachX: [52, f32],
  reachZ: [56, f32],
  support: [64, u64],
  platform: [72, footprint],
  link: [104, u64],
  margin: [112, f32],
  scale: [116, f32],
  groups: [120, u32],
  canDamageGroups: [124, u32],
});

export const entityInfo = new Struct<structs.EntityInfo>(32, {
  key: [8, u64],
  boxSet: [16, u64],
  body: [24, u32],
  user: [28, u32],
});

export const pointers = new Struct<structs.Pointers>(12, {
  body: [0, u32],
  user: [4, u32],
  metaData: [8, u32],
});
