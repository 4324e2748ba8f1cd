import type { Call } from "./call.js";
import { ClinchError } from "./error.js";
import { ERROR_BROKEN, ERROR_OUT_OF_MEMORY } from "./generated/constants.js";
import type { Declarations } from "./generated/declarations.js";
import { Heap } from "./heap.js";

export interface Functions extends Declarations {
  clinch_wasm_allocate(size: number): number;
  clinch_wasm_free(block: number, size: number): void;
}

/** One instance of the module. */
export class Runtime {
  readonly heap: Heap;
  readonly table: WebAssembly.Table;
  /** The innermost call on a world. Any hook that runs belongs to it. */
  current: Call | undefined;
  /** Set by a trap, which leaves the instance's stack and allocator in an unknown state. */
  broken: ClinchError | undefined;
  readonly #functions: Functions;

  constructor({ exports }: WebAssembly.Instance) {
    if (!exports.clinch_wasm_allocate || !exports.__indirect_function_table) {
      throw new TypeError("this WebAssembly module is not clinch.wasm");
    }
    this.#functions = exports as unknown as Functions;
    this.heap = new Heap(exports.memory as WebAssembly.Memory);
    this.table = exports.__indirect_function_table as WebAssembly.Table;
  }

  enter<Name extends keyof Functions>(name: Name, ...values: Parameters<Functions[Name]>): ReturnType<Functions[Name]> {
    if (this.broken) throw this.broken;
    try {
      return Reflect.apply(this.#functions[name], undefined, values);
    } catch (cause) {
      const message = `${name}: a trap has broken this instance of clinch: load() it again`;
      this.broken ??= new ClinchError(ERROR_BROKEN, message, { cause });
      throw this.broken;
    }
  }

  /** For a call with no world to hold a message. */
  require(status: number, name: string): void {
    if (status < 0) throw new ClinchError(status, `${name}: ${this.statusName(status)}`);
  }

  statusName(status: number): string {
    return this.heap.text(this.enter("clinch_status_name", status) >>> 0);
  }

  /** The address of this many zeros. */
  allocate(size: number): number {
    const at = size < 2 ** 31 ? this.enter("clinch_wasm_allocate", size) >>> 0 : 0;
    if (at === 0) throw new ClinchError(ERROR_OUT_OF_MEMORY, `there is no memory for ${size} bytes`);
    return at;
  }

  free(at: number, size: number): void {
    if (!this.broken) this.enter("clinch_wasm_free", at, size);
  }
}
