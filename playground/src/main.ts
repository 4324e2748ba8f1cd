import encodedModule from "games.wasm";
import { byId, setText, tabs } from "./dom.js";
import { Game, type GameName } from "./game.js";
import { Panels } from "./panels.js";
import { Session } from "./session.js";
import { Transport } from "./transport.js";
import { View } from "./view.js";

/** What may change a paused game, or how it looks. */
const INPUTS = ["click", "input", "change", "keydown", "pointerdown", "pointermove", "resize"];
/** While the game runs, text changes no faster than this, so that it can be read. */
const PANEL_MILLISECONDS = 120;

const module = WebAssembly.compile(Uint8Array.from(atob(encodedModule), (letter) => letter.charCodeAt(0)));
const markGame = tabs("games", (name) => {
  location.hash = name;
});
let running = new AbortController();

function stop(error: unknown): void {
  running.abort();
  setText(byId("notice", HTMLParagraphElement), `${error}. Restart to play again.`);
}

/** Plays the game that the address names. With `paused`, it waits at step 0. */
async function start(paused: boolean): Promise<void> {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const name: GameName = location.hash === "#brawler" ? "brawler" : "versus";
  const session = new Session(await Game.open(await module, name));
  if (signal.aborted) return;
  session.paused = paused;
  markGame(name);
  const transport = new Transport(session, signal);
  const view = new View(session, signal);
  const panels = new Panels(session, signal);
  const restart = () => start(session.paused).catch(stop);
  // These two outlast a game that has stopped.
  byId("restart", HTMLButtonElement).onclick = restart;
  window.onhashchange = restart;

  let isStale = true;
  let panelsShown = 0;
  let previous: number | undefined;
  const markStale = () => {
    isStale = true;
  };
  for (const type of INPUTS) addEventListener(type, markStale, { signal });
  const frame = (now: number) => {
    if (signal.aborted) return;
    const ticks = view.drag ? 0 : transport.run((now - (previous ?? now)) / 1000);
    previous = now;
    if (ticks > 0 || isStale) {
      view.draw();
      transport.show();
    }
    if (isStale || (ticks > 0 && now - panelsShown >= PANEL_MILLISECONDS)) {
      panels.show();
      panelsShown = now;
    }
    isStale = false;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

// A list that kept the focus would take the game's arrow keys.
addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && target.blur());
addEventListener("error", ({ error }) => stop(error));
start(matchMedia("(prefers-reduced-motion: reduce)").matches).catch(stop);
