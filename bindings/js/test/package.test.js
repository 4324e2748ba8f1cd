import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import * as clinch from "clinch";
import { playScene } from "./scene.js";
import { library, packaged, pair, projectFile, setting } from "./support.js";

const header = projectFile("include/clinch.h");
const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function listing(page, language) {
  return new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(projectFile(page))[1];
}

test("the shared scene has the hash that it has in C", async () => {
  assert.equal(await playScene(), setting("CLINCH_SCENE_HASH"));
});

test("the package, the constants and the module have one version", () => {
  const { VERSION_MAJOR: major, VERSION_MINOR: minor, VERSION_PATCH: patch } = clinch;
  assert.equal(JSON.parse(readFileSync(packaged("../package.json"))).version, `${major}.${minor}.${patch}`);
  assert.equal(library.version(), major * 10000 + minor * 100 + patch);
});

test("the package has the licences of what is linked into it", () => {
  for (const file of ["LICENSE", "licences/parking_lot/LICENSE-MIT", "licences/rust/COPYRIGHT-library.html"]) {
    assert.match(readFileSync(packaged(`../${file}`), "utf8"), /copyright/i);
  }
});

test("the module imports nothing, and loads from bytes or compiled", async () => {
  const bytes = readFileSync(new URL(import.meta.resolve("clinch/clinch.wasm")));
  const module = new WebAssembly.Module(bytes);
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  for (const source of [bytes, module]) assert.equal((await clinch.load(source)).version(), library.version());
  await assert.rejects(clinch.load(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)), /not clinch.wasm/);
});

test("each function of the header has a method, or no use in JavaScript", () => {
  const { world } = pair();
  const camel = (name) => name.replace(/^world_/, "").replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const functions = [...header.matchAll(/^\w[\w *]*\bclinch_(\w+)\(/gm)].map((match) => match[1]);
  const missing = functions.filter((name) => !(camel(name) in world || camel(name) in library));
  const underOtherNames = ["version_check", "world_create", "body_init"];
  const impliedByPartialStructs = ["hooks_init", "bind_init", "point_init", "shove_init"];
  const useless = ["world_lock", "world_unlock", "bodies_moved"];
  assert.deepEqual(missing.sort(), [...underOtherNames, ...impliedByPartialStructs, ...useless].sort());
});

test("clang agrees with each size, offset and constant", async () => {
  const facts = [];
  for (const [name, layout] of Object.entries(await import(packaged("generated/layouts.js")))) {
    const type = `clinch_${snake(name)}`;
    facts.push(`sizeof(${type}) == ${layout.size}`);
    for (const [member, [offset, { size }]] of layout.members) {
      facts.push(`__builtin_offsetof(${type}, ${snake(member)}) == ${offset}`);
      facts.push(`sizeof(((${type} *)0)->${snake(member)}) == ${size}`);
    }
  }
  const exported = { ...clinch };
  for (const [, name] of header.matchAll(/^#define CLINCH_(\w+) /gm)) facts.push(`CLINCH_${name} == ${exported[name]}`);
  const input = ['#include "clinch.h"', ...facts.map((fact) => `_Static_assert(${fact}, "");`)].join("\n");
  const include = `-I${setting("CLINCH_ROOT")}/include`;
  execFileSync("clang", ["--target=wasm32", "-ffreestanding", "-fsyntax-only", include, "-xc", "-"], { input });
});

test("the manual's listing prints what its comment says", () => {
  const source = listing("docs/languages.md", "js");
  writeFileSync("listing.js", source);
  const printed = execFileSync(process.execPath, ["listing.js"], { encoding: "utf8" });
  assert.equal(printed.trim(), /console\.log.*\/\/ (.*)/.exec(source)[1]);
});

test("the types take the README's listing, and refuse a number for a handle", () => {
  const misuse =
    "// @ts-expect-error\nworld.entityRemove(1);\n// @ts-expect-error\nworld.boxDeclare(hero, { min_x: 1 });";
  const source = listing("bindings/js/README.md", "ts");
  writeFileSync("readme.js", source);
  writeFileSync("typed.ts", source + misuse);
  execFileSync(process.execPath, ["readme.js"]);
  const tsc = `${setting("CLINCH_ROOT")}/bindings/js/node_modules/.bin/tsc`;
  execFileSync(tsc, ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "typed.ts"], {
    stdio: "inherit",
  });
});
