import { byId, make } from "./dom.js";
import type { Button, GameName } from "./game.js";

/** A caption, and for each of its keys the code, the cap and the button. */
type Group = [caption: string, ...keys: [code: string, cap: string, button: Button][]];

const KEYS: Record<GameName, Group[]> = {
  versus: [
    ["walk", ["ArrowLeft", "←", "left"], ["ArrowRight", "→", "right"]],
    ["jump", ["ArrowUp", "↑", "jump"], ["KeyZ", "Z", "jump"]],
    ["punch", ["KeyX", "X", "punch"]],
    ["throw", ["KeyC", "C", "grab"]],
    ["fireball", ["KeyV", "V", "cast"]],
  ],
  brawler: [
    [
      "walk",
      ["ArrowLeft", "←", "left"],
      ["ArrowUp", "↑", "up"],
      ["ArrowDown", "↓", "down"],
      ["ArrowRight", "→", "right"],
    ],
    ["jump", ["KeyZ", "Z", "jump"]],
    ["punch", ["KeyX", "X", "punch"]],
    ["slam, or lift the crate", ["KeyC", "C", "grab"]],
  ],
};

const MOUSE_HINT = "Click a fighter, and drag his box's handles. Shift-click a target.";

/** A letter goes by what is printed on the key, whatever the layout. */
function codeOf(event: KeyboardEvent): string {
  return /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
}

/** Whether the focused control has its own use for a key. */
function isTyping({ target, code }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement && target.type === "text") return true;
  const isRange = target instanceof HTMLInputElement && target.type === "range";
  return (isRange || target instanceof HTMLSelectElement) && code.startsWith("Arrow");
}

export class Keyboard {
  readonly #keys = new Map<string, { button: Button; cap: HTMLElement }>();
  readonly #held = new Set<string>();
  /** A tap between two ticks still counts. */
  readonly #tapped = new Set<string>();

  /** `commands` are the keys that are not the game's, by code. Its listeners last until `signal` aborts. */
  constructor(game: GameName, commands: Record<string, (repeats: boolean) => void>, signal: AbortSignal) {
    const press = (event: KeyboardEvent) => {
      const code = codeOf(event);
      if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
      if (this.#keys.has(code)) this.#set(code, true);
      else if (commands[code]) commands[code](event.repeat);
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", press, { signal });
    addEventListener("keyup", (event) => this.#set(codeOf(event), false), { signal });
    addEventListener("blur", () => this.#releaseAll(), { signal });
    const groups = KEYS[game].map(([caption, ...keys]) => {
      const caps = keys.map(([code, text, button]) => {
        const cap = make("kbd", {}, text);
        this.#keys.set(code, { button, cap });
        return cap;
      });
      return make("span", {}, ...caps, ` ${caption}`);
    });
    byId("keys", HTMLDivElement).replaceChildren(...groups, make("span", {}, MOUSE_HINT));
  }

  /** The buttons for one tick. */
  take(): Button[] {
    const codes = [...this.#held, ...this.#tapped];
    this.#tapped.clear();
    return codes.flatMap((code) => this.#keys.get(code)?.button ?? []);
  }

  /** For after a rewind: a tap from before it must not end the replay. */
  forgetTaps(): void {
    this.#tapped.clear();
  }

  #set(code: string, down: boolean): void {
    if (down && !this.#held.has(code)) this.#tapped.add(code);
    if (down) this.#held.add(code);
    else this.#held.delete(code);
    this.#keys.get(code)?.cap.classList.toggle("down", down);
  }

  #releaseAll(): void {
    for (const code of this.#held) this.#set(code, false);
    this.forgetTaps();
  }
}
