import * as clinch from "../../bindings/js/src/index.js";
import { byId, colour, make, setChildren } from "./dom.js";
import type { Game } from "./game.js";
import { inWords } from "./names.js";
import type { Session } from "./session.js";

interface Look {
  colour: string;
  /** Of its ring, in pixels. Each kind has its own, so that none hides another. */
  radius: number;
  hasPosition: boolean;
}

export const EVENT_KINDS = new Map<number, Look>([
  [clinch.EVENT_CONTACT, { colour: "contact", radius: 13, hasPosition: true }],
  [clinch.EVENT_REACTION, { colour: "shove", radius: 17, hasPosition: true }],
  [clinch.EVENT_BLOCKED, { colour: "blocked", radius: 21, hasPosition: true }],
  [clinch.EVENT_OVERLAP, { colour: "overlap", radius: 25, hasPosition: false }],
  [clinch.EVENT_BIND_BROKEN, { colour: "ended", radius: 29, hasPosition: false }],
  [clinch.EVENT_SHOVE_ENDED, { colour: "shove", radius: 29, hasPosition: false }],
]);

const MOST_LINES = 30;
/** An event that comes again within this many ticks goes on the same line. */
const GAP = 10;

function describe(game: Game, event: clinch.Event): string {
  const [entity, other] = [event.entity, event.other].map((handle) => game.actorOf(handle)?.name);
  const axes = ["X", "Y", "Z"].filter((_, axis) => event.axes & (1 << axis)).join(" and ");
  switch (event.kind) {
    case clinch.EVENT_CONTACT:
      return `${other}'s slot ${event.slot} selects ${entity}`;
    case clinch.EVENT_REACTION:
      return `${entity} recoils from ${other} on ${axes}`;
    case clinch.EVENT_BLOCKED:
      return `${entity} falls short on ${axes}: ${inWords("CAUSE_", event.code)}${other ? `, with ${other}` : ""}`;
    case clinch.EVENT_OVERLAP:
      return `${entity} overlaps ${other ?? "others"}: ${inWords("OVERLAP_", event.code)}`;
    case clinch.EVENT_BIND_BROKEN:
      return `${entity} leaves ${other}: ${inWords("REASON_", event.code)}`;
    case clinch.EVENT_SHOVE_ENDED:
      return other ? `${entity}, shoved by ${other}` : `${entity}`;
    default:
      return `${entity}: ${inWords("ERROR_", event.code)}`;
  }
}

interface Line {
  kind: number;
  text: string;
  first: number;
  last: number;
}

/** The latest events, newest first. */
function latest({ game, timeline, selected }: Session, ofEverybody: boolean, withContacts: boolean): Line[] {
  const lines: Line[] = [];
  const open = new Map<string, Line>();
  for (const { step, events } of timeline.past.toReversed()) {
    for (const event of events) {
      if (!ofEverybody && event.entity !== selected.entity && event.other !== selected.entity) continue;
      if (!withContacts && event.kind === clinch.EVENT_CONTACT) continue;
      const key = [event.kind, event.entity, event.other, event.code, event.slot, event.axes].join();
      const line = open.get(key);
      if (line && line.first - step <= GAP) {
        line.first = step;
        continue;
      }
      if (lines.length === MOST_LINES) return lines;
      const fresh = { kind: event.kind, text: describe(game, event), first: step, last: step };
      open.set(key, fresh);
      lines.push(fresh);
    }
  }
  return lines;
}

export function showEvents(session: Session): void {
  const isOn = (id: string) => byId(id, HTMLInputElement).checked;
  const items = latest(session, isOn("all-events"), isOn("contacts")).map(({ kind, text, first, last }) => {
    const name = make("b", {}, `${inWords("EVENT_", kind)} `);
    name.style.color = colour(EVENT_KINDS.get(kind)?.colour ?? "blocked");
    return make("li", {}, make("small", {}, first < last ? `${first}–${last} ` : `${last} `), name, text);
  });
  const none = make("li", {}, "None yet.");
  setChildren(byId("events", HTMLOListElement), items.length > 0 ? items : [none]);
}
