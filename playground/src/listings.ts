// A box as source code. Each listing leaves out what its starting point has already.

import * as clinch from "../../bindings/js/src/index.js";
import { BODY_SLOT } from "./boxes.js";
import type { Game } from "./game.js";
import { BOUNDS } from "./handles.js";
import { constantName } from "./names.js";

const AXES = ["x", "y", "z"] as const;
const RELATIONS = ["less", "same", "greater"];

/** Each group of two permissions. */
const GROUPS = [
  clinch.TARGET_ANY_PLATFORM,
  clinch.TARGET_ANY_DAMAGE,
  clinch.TARGET_ANY_INVINCIBILITY,
  clinch.TARGET_ANY_VULNERABILITY,
  clinch.TARGET_ANY_TYPE,
  clinch.TARGET_ANY_AIR,
  clinch.TARGET_ANY_DOWN,
];

function namesOfFlags(permissions: number): string[] {
  const flags = Array.from({ length: 31 }, (_, bit) => 1 << bit).filter((flag) => permissions & flag);
  return flags.map((flag) => constantName("TARGET_", flag));
}

/** The shortest decimal that gives the same 32-bit float, with a point and no exponent. */
function decimal(value: number): string {
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== Math.fround(value)) digits++;
  const text = (value + 0).toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: digits });
  return text.includes(".") ? text : `${text}.0`;
}

function cFloat(value: number): string {
  return Number.isInteger(value) && Math.abs(value) < 2 ** 24 ? `${value}` : `${decimal(value)}f`;
}

function cPermissions(permissions: number): string {
  const lacking = namesOfFlags(clinch.TARGET_ALL & ~permissions);
  return ["CLINCH_TARGET_ALL", ...lacking.map((name) => `~CLINCH_${name}`)].join(" & ");
}

/** It starts from the passive preset where it can, which is much shorter. */
function cmdPermissions(permissions: number): string {
  const names =
    (permissions & clinch.TARGET_PASSIVE) === clinch.TARGET_PASSIVE
      ? ["TARGET_PRESET_PASSIVE", ...namesOfFlags(permissions & ~clinch.TARGET_PASSIVE)]
      : GROUPS.map((group) => constantName("TARGET_", permissions & group));
  return names.map((name) => `DC_SPACE_${name}`).join("|");
}

export function asC(game: Game, box: clinch.Box): string {
  const preset = box.solid === clinch.SOLID_NO ? clinch.BOX_PRESET_PLAIN : clinch.BOX_PRESET_BODY;
  const start = game.library.boxInit(preset);
  const lines = [
    "clinch_box box;",
    "clinch_box_init(&box, sizeof box,",
    `                CLINCH_${constantName("BOX_PRESET_", preset)});`,
  ];
  const assign = (name: keyof clinch.Box, text = `${box[name]}`, note = "") => {
    const member = name.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`);
    if (box[name] !== start[name]) lines.push(`box.${member} = ${text};${note}`);
  };
  assign("slot");
  assign("enabled");
  assign("solid", `CLINCH_${constantName("SOLID_", box.solid)}`);
  assign("animation", `${box.animation}`, ` // ${game.animations[box.animation]}`);
  assign("firstFrame");
  assign("lastFrame");
  for (const bound of BOUNDS.flat()) assign(bound, cFloat(box[bound]));
  assign("permissions", cPermissions(box.permissions));
  if (box.solid === clinch.SOLID_NO) {
    for (const table of ["attempt", "rebound"] as const) {
      for (const [axis, row] of box[table].entries()) {
        for (const [relation, value] of row.entries()) {
          if (value === start[table][axis]?.[relation]) continue;
          const cell = `[CLINCH_${constantName("AXIS_", axis)}][${relation}]`;
          lines.push(`box.${table}${cell} = ${cFloat(value)}; // ${RELATIONS[relation]}`);
        }
      }
    }
  } else {
    assign("weight", cFloat(box.weight));
    assign("priority");
  }
  return [...lines, "status = clinch_box_declare(world, owner, &box);"].join("\n");
}

export function asCmd(game: Game, box: clinch.Box): string {
  const slot = box.slot === BODY_SLOT ? "DC_SPACE_SLOT_BODY" : box.slot;
  const where = game.animations[box.animation];
  const hasFrames = box.firstFrame !== 0 || box.lastFrame !== clinch.FRAME_END;
  // A module's box for every animation can have neither frames nor the body's slot.
  const flags = where || hasFrames || box.slot === BODY_SLOT ? [] : ["DC_SPACE_EVERY_ANIMATION"];
  const lines = [where ? `# Before the first frame of the ${where}.` : "# Before an animation's first frame."];
  if (flags.length > 0) lines.push("# Once played, it holds for every animation.");
  const call = (name: string, ...values: (string | number)[]) =>
    lines.push([`@cmd dc_space_${name}`, ...values].join(" "));
  if (!box.enabled) {
    call("stop", slot, ...flags);
    return lines.join("\n");
  }
  const bounds = BOUNDS.flatMap(([least, greatest]) => [Math.floor(box[least]), Math.ceil(box[greatest])]);
  if (!BOUNDS.flat().every((bound) => Number.isInteger(box[bound]))) lines.push("# Bounds are rounded outward.");
  call("start", slot, ...flags);
  call("setup_bounds", ...bounds, "DC_SPACE_TEMPLATE_NONE");
  if (hasFrames) {
    call("setup_frames", box.firstFrame, box.lastFrame === clinch.FRAME_END ? "NULL()" : box.lastFrame);
  }
  call("setup_target", cmdPermissions(box.permissions));
  if (box.solid === clinch.SOLID_NO) {
    for (const [axis, name] of AXES.entries()) {
      const [attempt = [], rebound = []] = [box.attempt[axis], box.rebound[axis]];
      // A module starts with a push on X, so that one is always set.
      if (name === "x" || attempt.some((value) => value !== 0)) call(`setup_attempt_${name}`, ...attempt.map(decimal));
      if (rebound.some((value) => value !== -1)) call(`setup_rebound_${name}`, ...rebound.map(decimal));
    }
  } else {
    call("setup_solid", `DC_SPACE_${constantName("SOLID_", box.solid)}`);
    call("setup_weight", decimal(box.weight));
    if (box.priority !== 0) call("setup_priority", box.priority);
  }
  call("end");
  return lines.join("\n");
}
