import type { Camera, Pixel, Place } from "./camera.js";

export interface Style {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  alpha?: number;
}

/** Draws at places on the stage. Widths and radii are in pixels. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
  ) {}

  line(places: Place[], style: Style): void {
    this.#trace(places.map((place) => this.camera.project(place)));
    this.#paint(style);
  }

  polygon(places: Place[], style: Style): void {
    this.#trace(places.map((place) => this.camera.project(place)));
    this.context.closePath();
    this.#paint(style);
  }

  ellipse(place: Place, radiusX: number, radiusY: number, style: Style): void {
    this.context.beginPath();
    this.context.ellipse(...this.camera.project(place), radiusX, radiusY, 0, 0, 2 * Math.PI);
    this.#paint(style);
  }

  /** A shape of a fixed size, given in pixels from a place. */
  mark(place: Place, outline: Pixel[], style: Style): void {
    const [x, y] = this.camera.project(place);
    this.#trace(outline.map(([right, down]) => [x + right, y + down]));
    this.context.closePath();
    this.#paint(style);
  }

  label(place: Place, text: string, fill: string, [right, down]: Pixel = [0, 0]): void {
    const { context } = this;
    const [x, y] = this.camera.project(place);
    context.save();
    context.font = "11px system-ui, sans-serif";
    context.textAlign = right > 0 ? "left" : right < 0 ? "right" : "center";
    context.textBaseline = "middle";
    context.lineJoin = "round";
    context.lineWidth = 3;
    context.strokeStyle = "#0d1017";
    context.strokeText(text, x + right, y + down);
    context.fillStyle = fill;
    context.fillText(text, x + right, y + down);
    context.restore();
  }

  #trace(pixels: Pixel[]): void {
    this.context.beginPath();
    for (const pixel of pixels) this.context.lineTo(...pixel);
  }

  #paint({ fill, stroke, width = 1, dash = [], alpha = 1 }: Style): void {
    const { context } = this;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.lineCap = "round";
      context.lineJoin = "round";
      context.setLineDash(dash);
      context.stroke();
    }
    context.globalAlpha = 1;
  }
}
