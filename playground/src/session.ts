import type { Box } from "../../bindings/js/src/index.js";
import { BODY_SLOT, Boxes } from "./boxes.js";
import type { Actor, Button, Game } from "./game.js";
import { Timeline } from "./timeline.js";

/** An open game, and what the visitor has chosen in it. */
export class Session {
  readonly boxes: Boxes;
  readonly timeline: Timeline;
  paused = false;
  /** A bot plays the visitor's fighter until he presses a key. */
  hasTakenOver = false;
  /** Whose box is being edited and explained. */
  selected: Actor;
  slot = BODY_SLOT;
  /** Whom it is explained against, if not the nearest. */
  chosenTarget: Actor | undefined;
  /** Why the latest change to a box was refused. */
  refusal = "";

  constructor(readonly game: Game) {
    this.boxes = new Boxes(game);
    this.timeline = new Timeline(game, this.boxes);
    this.selected = game.player;
  }

  get box(): Box {
    return this.boxes.get(this.selected, this.slot);
  }

  get target(): Actor {
    if (this.chosenTarget) return this.chosenTarget;
    // Height is left out, so that one who is held overhead is the nearest.
    const { x, z } = this.selected.body;
    const distance = ({ body }: Actor) => Math.hypot(body.x - x, 2 * (body.z - z));
    const others = this.game.actors.filter((actor) => actor.shape && actor !== this.selected);
    return others.reduce((nearest, actor) => (distance(actor) < distance(nearest) ? actor : nearest));
  }

  select(actor: Actor, slot: number): void {
    this.selected = actor;
    this.slot = slot;
    this.refusal = "";
  }

  /** Changes the selected box, or else sets `refusal`. */
  edit(change: (box: Box) => void): void {
    const box = structuredClone(this.box);
    change(box);
    try {
      this.boxes.set(this.selected, box);
      this.refusal = "";
    } catch (error) {
      this.refusal = (error as Error).message;
    }
  }

  resetBoxes(): void {
    this.boxes.reset(this.selected);
    this.refusal = "";
  }

  /** Plays one tick. What was rewound is replayed, until a button is pressed. */
  advance(buttons: Button[], botsPlay: boolean): void {
    const { game, timeline } = this;
    this.hasTakenOver ||= buttons.length > 0;
    if (timeline.replays && buttons.length === 0) {
      timeline.seek(game.step + 1);
      return;
    }
    const pads = game.botPads().map((pad) => (botsPlay ? pad : 0));
    if (this.hasTakenOver) pads[0] = game.pad(buttons);
    timeline.play(pads);
  }
}
