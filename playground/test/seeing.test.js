import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./support.js";

const COLOURS = {
  solid: [0x4f, 0xd6, 0xff],
  ordinary: [0xff, 0x70, 0xd9],
  positions: [0xff, 0xff, 0xff],
  points: [0xff, 0xe1, 0x4d],
  binds: [0xff, 0xe1, 0x4d],
  shoves: [0xff, 0x9d, 0x4d],
  events: [0x7d, 0xff, 0xa8],
};
const RIVAL = [0xf0, 0x62, 0x4d];

async function assertDrawn(visitor, layer) {
  const count = async () => (await visitor.pixels(COLOURS[layer], 60)).length;
  const shown = await count();
  await visitor.page.uncheck(`#legend [value=${layer}]`);
  const hidden = await count();
  await visitor.page.check(`#legend [value=${layer}]`);
  assert.ok(shown > hidden + 5, `${layer}: ${shown} pixels when shown, and ${hidden} when hidden`);
}

test("the stage draws each thing in the legend, and the panels tell of it", async (t) => {
  const visitor = await visit(t);
  await visitor.play(45, "ArrowRight");
  for (const layer of ["solid", "positions", "events"]) await assertDrawn(visitor, layer);
  assert.match(await visitor.text("#events"), /41–45 contact Player's slot 0 selects Rival/);

  await visitor.play(8, "x");
  await assertDrawn(visitor, "shoves");
  assert.match(await visitor.text("#answers"), /Rival's shove .*waits/);

  await visitor.play(45, "ArrowRight");
  await visitor.play(15, "c");
  for (const layer of ["points", "binds"]) await assertDrawn(visitor, layer);
  assert.match(await visitor.text("#answers"), /Rival's bind follows/);

  await visitor.play(20);
  await visitor.page.uncheck("#contacts");
  assert.match(await visitor.text("#events"), /^\d+ bind broken Rival leaves Player: released\d+ shove ended Rival/);
  await visitor.page.keyboard.press("r");
  assert.equal(await visitor.text("#events"), "65 shove ended Rival, shoved by Player");

  await visitor.usePushBox();
  await assertDrawn(visitor, "ordinary");
});

test("explain answers for any pair", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  assert.match(
    await visitor.text("#answers"),
    /^Body the target is outside on X, 122.0 above.*Push box \(off\) never declared/,
  );
  await visitor.usePushBox();
  await visitor.enter({ maxX: 200 });
  assert.match(await visitor.text("#answers"), /Push box pushes; the target moves by \(2.0, 0.0, 0.0\)/);
  await page.selectOption("#explain-target", "Fireball 2");
  assert.match(await visitor.text("#answers"), /never a target/);
  await page.selectOption("#explain-actor", "Rival");
  await page.selectOption("#explain-target", "Player");
  assert.match(await visitor.text("#answers"), /122.0 below/);
});

test("a click picks the actor, and a shift-click the target", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  const figure = await visitor.pixels(RIVAL);
  const middle = figure[Math.floor(figure.length / 2)];
  await page.mouse.click(...middle);
  assert.match(await visitor.text("#status"), /^Rival/);
  assert.equal(await visitor.value("maxY"), 88);
  await page.keyboard.down("Shift");
  await page.mouse.click(...middle);
  assert.match(await visitor.text("#answers"), /the target is the actor/);
});

for (const width of [400, 1000]) {
  test(`nothing is cut off or covered at a width of ${width}`, async (t) => {
    const visitor = await visit(t, "brawler", { viewport: { width, height: 700 } });
    const { page } = visitor;
    await visitor.play(100, "ArrowRight");
    await visitor.settle();
    const tooWide = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.id);
    assert.deepEqual(await page.$$eval("html, .panel, #controls, #status", tooWide), []);
    const [legend, notice] = await Promise.all(["#legend", "#notice"].map((id) => page.locator(id).boundingBox()));
    assert.ok(notice.y >= legend.y + legend.height);
  });
}

for (const [width, height] of [
  [1280, 640],
  [1920, 1000],
]) {
  test(`all of the page is in view at ${width} by ${height}`, async (t) => {
    const visitor = await visit(t, "brawler", { viewport: { width, height } });
    await visitor.usePushBox();
    await visitor.settle();
    const overflows = (all) => all.filter((e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight);
    assert.deepEqual(await visitor.page.$$eval("html, .panel, #controls", overflows), []);
    assert.ok((await visitor.page.locator("#stage").boundingBox()).height > height / 2);
  });
}
