import { byId, setText } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import type { Session } from "./session.js";
import { TICKS_PER_SECOND } from "./timeline.js";

/** A slow or hidden page falls behind rather than catching up. */
const MOST_TICKS_AT_ONCE = 4;

const slider = byId("timeline", HTMLInputElement);

function noticeOf({ paused, timeline, hasTakenOver }: Session): string {
  if (timeline.replays && paused) return "Rewound. Change a box, and play the same buttons again.";
  if (timeline.replays) return "Replaying the same buttons. Press a game key to take over.";
  if (paused) return "Paused";
  return hasTakenOver ? "" : "You are the blue fighter. Press a game key to take over.";
}

/** The game's time: it runs, pauses, steps and rewinds. */
export class Transport {
  readonly #session: Session;
  readonly #keyboard: Keyboard;
  /** The part of a tick that is due. */
  #due = 0;

  /** Its listeners last until `signal` aborts. */
  constructor(session: Session, signal: AbortSignal) {
    this.#session = session;
    const commands = {
      pause: () => Object.assign(session, { paused: !session.paused }),
      back: () => this.#seek(session.game.step - 1),
      rewind: () => this.#seek(session.game.step - TICKS_PER_SECOND),
      forward: () => {
        session.paused = true;
        this.#advance();
      },
    };
    for (const [id, command] of Object.entries(commands)) {
      byId(id, HTMLButtonElement).addEventListener("click", command, { signal });
    }
    slider.addEventListener("input", () => this.#seek(slider.valueAsNumber), { signal });
    slider.addEventListener("pointerup", () => slider.blur(), { signal });
    const KeyP = (repeats: boolean) => repeats || commands.pause();
    const keys = { KeyP, KeyB: commands.back, KeyN: commands.forward, KeyR: commands.rewind };
    this.#keyboard = new Keyboard(session.game.name, keys, signal);
  }

  /** Lets some time pass, and gives how many ticks it played. */
  run(seconds: number): number {
    if (this.#session.paused) return 0;
    this.#due += seconds * TICKS_PER_SECOND * Number(byId("speed", HTMLSelectElement).value);
    // Rounding keeps a 60 Hz display at one tick a frame, in spite of its jitter.
    const ticks = Math.min(Math.round(this.#due), MOST_TICKS_AT_ONCE);
    this.#due -= Math.round(this.#due);
    for (let tick = 0; tick < ticks; tick++) this.#advance();
    return ticks;
  }

  show(): void {
    const { game, timeline, paused } = this.#session;
    Object.assign(slider, { min: timeline.first, max: timeline.last, value: game.step });
    setText(byId("step", HTMLOutputElement), `step ${game.step}`);
    setText(byId("pause-caption", HTMLSpanElement), paused ? "Play" : "Pause");
    setText(byId("notice", HTMLParagraphElement), noticeOf(this.#session));
  }

  #advance(): void {
    this.#session.advance(this.#keyboard.take(), byId("bots", HTMLInputElement).checked);
  }

  #seek(step: number): void {
    this.#session.paused = true;
    this.#session.timeline.seek(step);
    this.#keyboard.forgetTaps();
  }
}
