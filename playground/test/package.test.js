// The npm package in a browser, as it is installed, with no bundler. It is here for the browser's sake.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import test from "node:test";
import { browser, setting } from "./support.js";

const PAGE = '<script type="importmap">{ "imports": { "clinch": "/node_modules/clinch/dist/index.js" } }</script>';

async function serve({ url }, response) {
  const body = url === "/" ? PAGE : await readFile(setting("CLINCH_INSTALLED") + url).catch(() => undefined);
  response.writeHead(body ? 200 : 404, { "content-type": url.endsWith(".js") ? "text/javascript" : "text/html" });
  response.end(body);
}

test("a browser plays the shared scene to the hash that it has in C", async (t) => {
  const server = createServer(serve).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  assert.equal(await page.evaluate(async () => (await import("/scene.js")).playScene()), setting("CLINCH_SCENE_HASH"));
  const missing = page.evaluate(async () => (await import("clinch")).load(new URL("/none.wasm", location.href)));
  await assert.rejects(missing, /none.wasm could not be fetched: 404/);
});
