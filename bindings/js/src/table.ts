// A table takes only WebAssembly's own functions. A module that imports a JavaScript function and
// exports it again makes one.

export type ValueType = keyof typeof VALUE_TYPES;
export type Signature = readonly [parameters: readonly ValueType[], results: readonly ValueType[]];

const VALUE_TYPES = { i32: 0x7f, i64: 0x7e, f32: 0x7d };
const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTIONS = { type: 1, import: 2, export: 7 };
const FUNCTION_TYPE = 0x60;
const FIRST_FUNCTION = [0, 0];
const NAME = vector(["f".charCodeAt(0)]);

/** Its length must be under 128. */
function vector(bytes: number[]): number[] {
  return [bytes.length, ...bytes];
}

function sectionOfOne(id: number, entry: number[]): number[] {
  return [id, ...vector([1, ...entry])];
}

/** Adds a function to a table, and gives what C takes for its address. */
export function addFunction(table: WebAssembly.Table, signature: Signature, f: CallableFunction): number {
  const types = signature.flatMap((list) => vector(list.map((type) => VALUE_TYPES[type])));
  const bytes = new Uint8Array([
    ...PREAMBLE,
    ...sectionOfOne(SECTIONS.type, [FUNCTION_TYPE, ...types]),
    ...sectionOfOne(SECTIONS.import, [...NAME, ...NAME, ...FIRST_FUNCTION]),
    ...sectionOfOne(SECTIONS.export, [...NAME, ...FIRST_FUNCTION]),
  ]);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { f: { f } });
  const index = table.grow(1);
  table.set(index, exports.f);
  return index;
}
