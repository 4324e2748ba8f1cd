import * as clinch from "../../bindings/js/src/index.js";
import { BODY_SLOT, PUSH_SLOT } from "./boxes.js";
import { byId, make, setChildren } from "./dom.js";
import type { Session } from "./session.js";

const NOTHING_TO_SAY = [clinch.VERDICT_UNBOUND, clinch.VERDICT_NO_SHOVE];

/** Shows, in the library's words, what the next tick would do. */
export function showExplanations({ game, boxes, selected, target }: Session): void {
  const { world, library, step } = game;
  const slots = world.explain(selected.entity, target.entity, step);
  const titled = (title: string, slot: number) => (boxes.get(selected, slot).enabled ? title : `${title} (off)`);
  const rows = new Map([
    [titled("Body", BODY_SLOT), slots[BODY_SLOT]],
    [titled("Push box", PUSH_SLOT), slots[PUSH_SLOT]],
  ]);
  for (const { name, entity } of [selected, target]) {
    rows.set(`${name}'s bind`, world.bindExplain(entity, step));
    rows.set(`${name}'s shove`, world.shoveExplain(entity, step));
  }
  const children = [...rows].flatMap(([title, explanation]) => {
    if (!explanation || NOTHING_TO_SAY.includes(explanation.verdict)) return [];
    const withoutSubject = library.explanationText(explanation).replace(/^[^:]*: /, "");
    return [make("dt", {}, `${title} `), make("dd", {}, withoutSubject)];
  });
  setChildren(byId("answers", HTMLDListElement), children);
}
