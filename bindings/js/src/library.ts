import { type Body, createBody } from "./body.js";
import { ClinchError } from "./error.js";
import { VERSION_MAJOR, VERSION_MINOR } from "./generated/constants.js";
import * as layouts from "./generated/layouts.js";
import type { BodyFields, Box, Explanation } from "./generated/structs.js";
import { i32, u32 } from "./layout.js";
import type { Runtime } from "./runtime.js";
import { Scratch } from "./scratch.js";
import { World } from "./world.js";

/** One instance of clinch, with a memory of its own: the calls that need no world. */
export class Library {
  readonly #runtime: Runtime;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    const status = runtime.enter("clinch_version_check", VERSION_MAJOR, VERSION_MINOR);
    if (status < 0) {
      throw new ClinchError(
        status,
        `clinch.wasm is ${this.version()}, which cannot serve ${VERSION_MAJOR}.${VERSION_MINOR}`,
      );
    }
  }

  /** The library's version, as major * 10000 + minor * 100 + patch. */
  version(): number {
    return this.#runtime.enter("clinch_version");
  }

  /** The name of a status in C, such as "CLINCH_ERROR_RANGE". */
  statusName(status: number): string {
    return this.#runtime.statusName(i32.check(status, "status"));
  }

  /** Makes an empty world. Worlds with different tags, from 0 to 65535, refuse each other's handles. */
  createWorld(tag = 0): World {
    const runtime = this.#runtime;
    return new Scratch(runtime).during((scratch) => {
      const world = scratch.output(u32);
      runtime.require(runtime.enter("clinch_world_create", u32.check(tag, "tag"), world.at), `tag ${tag}`);
      return new World(runtime, world.read());
    });
  }

  /** Makes a body that stands at the origin and faces right, but for the members given. */
  createBody(fields: Partial<BodyFields> = {}): Body {
    const body = createBody(this.#runtime);
    body.assign(fields);
    return body;
  }

  /** Gives the box of a BOX_PRESET_. */
  boxInit(preset: number): Box {
    const runtime = this.#runtime;
    return new Scratch(runtime).during((scratch) => {
      const box = scratch.output(layouts.box);
      const status = runtime.enter("clinch_box_init", box.at, layouts.box.size, u32.check(preset, "preset"));
      runtime.require(status, `preset ${preset}`);
      return box.read();
    });
  }

  /** Puts an explanation into one line of words. */
  explanationText(explanation: Explanation): string {
    const runtime = this.#runtime;
    return new Scratch(runtime).during((scratch) => {
      const setSize = (at: number) => u32.write(runtime.heap, at, layouts.explanation.size);
      const at = scratch.input(layouts.explanation, explanation, "explanation", setSize);
      return scratch.text((...text) =>
        runtime.require(runtime.enter("clinch_explanation_text", at, ...text), "explanation"),
      );
    });
  }
}
