/** The games and the library as one WebAssembly module, in base 64. playground.mk supplies it. */
declare module "games.wasm" {
  const text: string;
  export default text;
}
