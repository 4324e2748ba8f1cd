import { byId, setText, tabs } from "./dom.js";
import { Editor } from "./editor.js";
import { showEvents } from "./events.js";
import { showExplanations } from "./explain.js";
import { asC, asCmd } from "./listings.js";
import type { Session } from "./session.js";

const COPIED_MILLISECONDS = 1200;

const code = byId("code", HTMLPreElement);
const copy = byId("copy", HTMLButtonElement);
const owners = [byId("owner", HTMLSelectElement), byId("explain-actor", HTMLSelectElement)];
const targets = byId("explain-target", HTMLSelectElement);

/** Where the browser keeps the clipboard from the page, the listing is left selected instead. */
async function copyCode(): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    setText(copy, "Copied");
  } catch {
    getSelection()?.selectAllChildren(code);
    setText(copy, "Selected");
  }
  setTimeout(() => setText(copy, "Copy"), COPIED_MILLISECONDS);
}

/** A long line may be folded after a `|`, as well as at a space. */
function showCode(text: string): void {
  if (code.textContent === text) return;
  code.replaceChildren(...text.split(/(?<=\|)/).flatMap((piece) => [piece, document.createElement("wbr")]));
}

/** Setting a list's value closes or resets it in some browsers, so only a change is set. */
function choose(list: HTMLSelectElement, value: string): void {
  if (list.value !== value) list.value = value;
}

/** The text around the stage: the box's form and listing, the explanations and the events. */
export class Panels {
  readonly #session: Session;
  readonly #editor: Editor;
  readonly #markSlot: (value: string) => void;
  readonly #markLanguage: (value: string) => void;
  #language = "c";

  /** Its listeners last until `signal` aborts. */
  constructor(session: Session, signal: AbortSignal) {
    const { actors } = session.game;
    this.#session = session;
    this.#editor = new Editor(session);
    this.#markSlot = tabs("slots", (slot) => session.select(session.selected, Number(slot)), signal);
    this.#markLanguage = tabs("languages", (language) => this.#useLanguage(language), signal);
    const options = (among: typeof actors) => among.map(({ name, index }) => new Option(name, `${index}`));
    for (const list of owners) {
      list.replaceChildren(...options(actors.filter((actor) => actor.shape)));
      const select = () => session.select(actors[Number(list.value)] ?? session.selected, session.slot);
      list.addEventListener("change", select, { signal });
    }
    targets.replaceChildren(new Option("the nearest", "-1"), ...options(actors));
    const aim = () => Object.assign(session, { chosenTarget: actors[Number(targets.value)] });
    targets.addEventListener("change", aim, { signal });
    byId("reset", HTMLButtonElement).addEventListener("click", () => session.resetBoxes(), { signal });
    copy.addEventListener("click", copyCode, { signal });
  }

  show(): void {
    const session = this.#session;
    const { game, selected, slot } = session;
    const { x, y, z, frame } = selected.body;
    const place = [x, y, z].map((value) => value.toFixed(2)).join(", ");
    setText(
      byId("status", HTMLParagraphElement),
      `${selected.name} at (${place}), ${selected.animation}, frame ${frame}`,
    );
    for (const list of owners) choose(list, `${selected.index}`);
    choose(targets, `${session.chosenTarget?.index ?? -1}`);
    setText(byId("nearest", HTMLSpanElement), session.chosenTarget ? "" : session.target.name);
    this.#markSlot(`${slot}`);
    this.#markLanguage(this.#language);
    this.#editor.show();
    showCode((this.#language === "c" ? asC : asCmd)(game, session.box));
    showExplanations(session);
    showEvents(session);
  }

  #useLanguage(language: string): void {
    this.#language = language;
  }
}
