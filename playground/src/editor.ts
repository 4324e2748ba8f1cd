import * as clinch from "../../bindings/js/src/index.js";
import { PUSH_SLOT } from "./boxes.js";
import { byId, make, setText } from "./dom.js";
import { BOUNDS } from "./handles.js";
import type { Session } from "./session.js";

type Box = clinch.Box;
type NumberMember = { [Key in keyof Box]: Box[Key] extends number ? Key : never }[keyof Box];

/** One number of a box. */
interface Field {
  name: string;
  get(box: Box): number;
  set(box: Box, value: number): void;
}

function member(name: NumberMember): Field {
  return { name, get: (box) => box[name], set: (box, value) => Object.assign(box, { [name]: value }) };
}

function cell(table: "attempt" | "rebound", axis: 0 | 1 | 2, relation: 0 | 1 | 2): Field {
  return {
    name: `${table} ${"XYZ"[axis]} ${RELATIONS[relation]}`,
    get: (box) => box[table][axis][relation],
    set: (box, value) => box[table][axis].splice(relation, 1, value),
  };
}

function permission(name: string, flag: number): Field {
  return {
    name,
    get: (box) => Number((box.permissions & flag) !== 0),
    set: (box, on) => Object.assign(box, { permissions: on ? box.permissions | flag : box.permissions & ~flag }),
  };
}

const RELATIONS = ["less", "same", "greater"];
/** What each key adds to a field's number. Escape just puts that back. */
const NUDGES: Record<string, number> = { ArrowUp: 1, ArrowDown: -1, Escape: 0 };
const THREE = [0, 1, 2] as const;

const KINDS: [number, string][] = [
  [clinch.SOLID_NO, "Ordinary"],
  [clinch.SOLID_X, "Solid on X"],
  [clinch.SOLID_XZ, "Solid on X and Z"],
];

const SOLID_HINT =
  "Two solid boxes part. The heavier gives less way, and a higher priority gives none until the other is cornered.";

const isOrdinary = (box: Box) => box.solid === clinch.SOLID_NO;
const isSolid = (box: Box) => !isOrdinary(box);
const isPushBox = (box: Box) => box.slot === PUSH_SLOT;

/** The form for the selected box. The library judges each number: the form checks none itself. */
export class Editor {
  readonly #session: Session;
  /** Each brings one control up to date. */
  readonly #updates: ((box: Box) => void)[] = [];
  /** The control whose value was refused. It keeps that value while the refusal is shown. */
  #refused: HTMLElement | undefined;
  /** The field that is being typed in. Its number counts at Enter, or when the focus leaves. */
  #unfinished: HTMLElement | undefined;

  constructor(session: Session) {
    this.#session = session;
    const numbers = (...names: NumberMember[]) => names.map((name) => this.#number(member(name)));
    const strengths = (table: "attempt" | "rebound", title: string) =>
      THREE.map((axis) => {
        const inputs = THREE.map((relation) => this.#number(cell(table, axis, relation)));
        const matters = (box: Box) => table === "attempt" || box.attempt[axis].some((value) => value !== 0);
        return this.#row(`${title} ${"XYZ"[axis]}`, inputs, (box) => isOrdinary(box) && matters(box));
      });
    const animations: [number, string][] = [[clinch.EVERY_ANIMATION, "every"], ...session.game.animations.entries()];
    const admits = [
      this.#switch(permission("ground", clinch.TARGET_ON_GROUND)),
      this.#switch(permission("air", clinch.TARGET_IN_AIR)),
      this.#switch(permission("down", clinch.TARGET_DOWN)),
    ];
    byId("editor", HTMLFormElement).replaceChildren(
      this.#row(this.#switch(member("enabled"), "On"), [this.#choice(member("solid"), KINDS)]),
      this.#heads(["animation", "first frame", "last frame"], isPushBox),
      this.#row(
        "When",
        [this.#choice(member("animation"), animations), ...numbers("firstFrame", "lastFrame")],
        isPushBox,
      ),
      this.#heads(["X, ahead", "Y, up", "Z, nearer"]),
      this.#row("From", numbers(...BOUNDS.map(([least]) => least))),
      this.#row("To", numbers(...BOUNDS.map(([, greatest]) => greatest))),
      this.#row("Admits", admits),
      this.#row("Weight", numbers("weight"), isSolid),
      this.#row("Priority", numbers("priority"), isSolid),
      this.#shownIf(make("p", {}, SOLID_HINT), isSolid),
      this.#heads(["target less", "same", "greater"], isOrdinary),
      ...strengths("attempt", "Attempt"),
      ...strengths("rebound", "Rebound"),
    );
  }

  show(): void {
    const { box, refusal } = this.#session;
    if (!refusal) this.#refused = undefined;
    for (const update of this.#updates) update(box);
    setText(byId("refusal", HTMLParagraphElement), refusal);
  }

  #bind(control: HTMLElement, field: Field, read: () => number, write: (value: number) => void): void {
    control.ariaLabel = field.name;
    control.addEventListener("change", () => {
      this.#session.edit((box) => field.set(box, read()));
      this.#refused = control;
      this.#unfinished = undefined;
    });
    this.#updates.push((box) => {
      control.ariaInvalid = String(control === this.#refused);
      if (control !== this.#refused && control !== this.#unfinished && read() !== field.get(box)) write(field.get(box));
    });
  }

  #number(field: Field): HTMLElement {
    const input = make("input", { type: "text", spellcheck: false });
    const read = () => (input.value.trim() === "" ? Number.NaN : Number(input.value));
    this.#bind(input, field, read, (value) => Object.assign(input, { value: `${value}` }));
    input.addEventListener("input", () => {
      this.#unfinished = input;
    });
    input.addEventListener("blur", () => {
      this.#unfinished = undefined;
    });
    input.addEventListener("keydown", (event) => {
      const present = field.get(this.#session.box);
      const nudge = NUDGES[event.key];
      if (nudge !== undefined) {
        event.preventDefault();
        input.value = `${Number((present + nudge).toFixed(6))}`;
        input.dispatchEvent(new Event("change"));
      }
      if (event.key === "Enter" || event.key === "Escape") input.blur();
    });
    return input;
  }

  #switch(field: Field, caption = field.name): HTMLElement {
    const input = make("input", { type: "checkbox" });
    this.#bind(
      input,
      field,
      () => Number(input.checked),
      (on) => Object.assign(input, { checked: on !== 0 }),
    );
    return make("label", {}, input, caption);
  }

  #choice(field: Field, choices: [number, string][]): HTMLElement {
    const select = make("select", {}, ...choices.map(([value, text]) => new Option(text, `${value}`)));
    this.#bind(
      select,
      field,
      () => Number(select.value),
      (value) => Object.assign(select, { value: `${value}` }),
    );
    return select;
  }

  #shownIf(element: HTMLElement, applies?: (box: Box) => boolean): HTMLElement {
    if (applies) this.#updates.push((box) => element.toggleAttribute("hidden", !applies(box)));
    return element;
  }

  #row(title: string | HTMLElement, controls: HTMLElement[], applies?: (box: Box) => boolean): HTMLElement {
    const first = typeof title === "string" ? make("span", {}, title) : title;
    return this.#shownIf(make("div", { className: "row" }, first, ...controls), applies);
  }

  #heads(titles: string[], applies?: (box: Box) => boolean): HTMLElement {
    const row = this.#row(
      "",
      titles.map((title) => make("span", {}, title)),
      applies,
    );
    row.classList.add("heads");
    return row;
  }
}
