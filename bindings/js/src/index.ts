import { Library } from "./library.js";
import { Runtime } from "./runtime.js";

export type { Body } from "./body.js";
export { ClinchError } from "./error.js";
export * from "./generated/constants.js";
export type {
  ActiveBox,
  Bind,
  BodyFields,
  Box,
  BoxSet,
  Change,
  Entity,
  Event,
  Explanation,
  Floor,
  Footprint,
  Move,
  Owner,
  Point,
  Shove,
  Travel,
} from "./generated/structs.js";
export type { Hooks } from "./hooks.js";
export type { EntityInfo, Find, World } from "./world.js";
export type { Library };

/** In a variable, so that a bundler for browsers does not look for it. */
const FILE_SYSTEM: string = "node:fs/promises";

async function read(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:") {
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ FILE_SYSTEM);
    return readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched: ${response.status}`);
  return response.arrayBuffer();
}

/** Starts an instance of the library. `source` is clinch.wasm, and by default the package's own. */
export async function load(
  source: URL | BufferSource | WebAssembly.Module = new URL("./clinch.wasm", import.meta.url),
): Promise<Library> {
  const given = source instanceof URL ? await read(source) : source;
  const module = given instanceof WebAssembly.Module ? given : await WebAssembly.compile(given);
  return new Library(new Runtime(await WebAssembly.instantiate(module)));
}
