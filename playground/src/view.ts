import { Camera, type Pixel, type Place } from "./camera.js";
import { byId } from "./dom.js";
import { drawActors, drawFloor, isInPlay } from "./figures.js";
import type { Actor } from "./game.js";
import { grip, HANDLE_OUTLINE, type Handle, handlesOf } from "./handles.js";
import { drawOverlays, drawUnderlays } from "./overlays.js";
import { Pen } from "./pen.js";
import { drawStage } from "./scenery.js";
import type { Session } from "./session.js";

/** How near the pointer must be to a handle, in pixels. */
const GRIP_RADIUS = 9;
/** The half width and height of an actor that has no body box. */
const LEAST_SIZE = 12;

/** The stage on the canvas, and the pointer's work there. */
export class View {
  readonly #canvas = byId("stage", HTMLCanvasElement);
  readonly #session: Session;
  readonly #camera: Camera;
  /** The game stands still during a drag. */
  drag: { from: Pixel; follow: (travel: Place) => void } | undefined;

  /** Its listeners last until `signal` aborts. */
  constructor(session: Session, signal: AbortSignal) {
    this.#session = session;
    this.#camera = new Camera(session.game.stage);
    const canvas = this.#canvas;
    const release = () => {
      this.drag = undefined;
    };
    canvas.addEventListener("pointerdown", (event) => this.#press(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.#move([event.offsetX, event.offsetY]), { signal });
    canvas.addEventListener("lostpointercapture", release, { signal });
  }

  draw(): void {
    const canvas = this.#canvas;
    const session = this.#session;
    const { clientWidth, clientHeight } = canvas;
    const [width, height] = [Math.round(clientWidth * devicePixelRatio), Math.round(clientHeight * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const focus = session.paused ? session.selected : session.game.player;
    if (!this.drag) this.#camera.aim(clientWidth, clientHeight, focus.body.x);

    const pen = new Pen(context, this.#camera);
    const layers = [...document.querySelectorAll<HTMLInputElement>("#legend :checked")].map((input) => input.value);
    drawStage(pen, session.game.stage);
    drawFloor(pen, session.game);
    drawUnderlays(pen, session, new Set(layers));
    drawActors(pen, session.game);
    drawOverlays(pen, session, new Set(layers));
    for (const { place } of handlesOf(session)) pen.mark(place, HANDLE_OUTLINE, { fill: "#f4faff", stroke: "#0d1017" });
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0) return;
    // A number that is being typed belongs to the box that is selected now.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const session = this.#session;
    const at: Pixel = [event.offsetX, event.offsetY];
    const handle = this.#handleAt(at);
    const actor = this.#actorAt(at);
    if (event.shiftKey) {
      session.chosenTarget = actor;
    } else if (handle) {
      this.drag = { from: at, follow: grip(session, handle) };
      this.#canvas.setPointerCapture(event.pointerId);
    } else if (actor?.shape) {
      session.select(actor, session.slot);
    }
  }

  #move(at: Pixel): void {
    const { drag } = this;
    if (drag) drag.follow(this.#camera.unproject([at[0] - drag.from[0], at[1] - drag.from[1]]));
    else this.#canvas.style.cursor = this.#handleAt(at)?.cursor ?? (this.#actorAt(at) ? "pointer" : "");
  }

  #handleAt([x, y]: Pixel): Handle | undefined {
    const distance = ({ place }: Handle) => {
      const [handleX, handleY] = this.#camera.project(place);
      return Math.hypot(handleX - x, handleY - y);
    };
    const near = handlesOf(this.#session).filter((handle) => distance(handle) <= GRIP_RADIUS);
    return near.sort((a, b) => distance(a) - distance(b))[0];
  }

  /** The frontmost figure under a pixel. */
  #actorAt([x, y]: Pixel): Actor | undefined {
    const { scale } = this.#camera;
    const under = this.#session.game.actors.filter(isInPlay).filter(({ body, shape }) => {
      const [feetX, feetY] = this.#camera.project([body.x, body.y, body.z]);
      const up = (feetY - y) / scale;
      const [least, greatest] = shape ? [0, shape.maxY] : [-LEAST_SIZE, LEAST_SIZE];
      return Math.abs(x - feetX) / scale <= (shape?.maxX ?? LEAST_SIZE) && up >= least && up <= greatest;
    });
    return under.sort((a, b) => b.body.z - a.body.z)[0];
  }
}
