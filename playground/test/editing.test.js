import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./support.js";

const HANDLE = [0xf4, 0xfa, 0xff];

/** Each side's handle is the one that lies furthest that way. */
const SIDES = {
  right: ([x]) => x,
  left: ([x]) => -x,
  top: ([, y]) => -y,
  bottom: ([x, y]) => 100 * y + x,
  bottomLeft: ([x, y]) => y - x,
};

async function drag(visitor, side, right, down) {
  const { mouse } = visitor.page;
  const [[x, y]] = (await visitor.pixels(HANDLE)).sort((a, b) => SIDES[side](b) - SIDES[side](a));
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + right, y + down, { steps: 3 });
  await mouse.up();
}

/** Pixels to a unit, from the handles of a box of known width. */
async function scaleOf(visitor, width) {
  const across = (await visitor.pixels(HANDLE)).map(([x]) => x);
  return (Math.max(...across) - Math.min(...across) - 5) / width;
}

async function assertNear(visitor, name, wanted) {
  const value = await visitor.value(name);
  assert.ok(Math.abs(value - wanted) <= 1, `${name} is ${value}, not ${wanted}`);
}

test("dragging a side changes the box that the library uses", async (t) => {
  const visitor = await visit(t);
  const scale = await scaleOf(visitor, 28);
  await drag(visitor, "right", 20 * scale, 7);
  await assertNear(visitor, "maxX", 34);
  await drag(visitor, "top", 7, -20 * scale);
  await assertNear(visitor, "maxY", 76);
  await drag(visitor, "bottom", 0, -10 * scale);
  await assertNear(visitor, "minY", 10);
  await visitor.play(60, "ArrowRight");
  const [x] = await visitor.position();
  const reach = await visitor.value("maxX");
  await visitor.page.selectOption("#owner", "Rival");
  assert.ok(Math.abs((await visitor.position())[0] - x - reach - 24) < 0.02);

  // The rival faces left, so his left side is his front.
  await drag(visitor, "left", -10 * scale, 0);
  await assertNear(visitor, "maxX", 34);
  assert.match(await visitor.text("#answers"), /Body separates/);
  await drag(visitor, "left", 300, 0);
  assert.equal(await visitor.value("maxX"), -24);
});

test("a box has depth to drag in the brawler", async (t) => {
  const visitor = await visit(t, "brawler");
  await visitor.play(40, "ArrowDown");
  await drag(visitor, "bottomLeft", -15, 27);
  assert.ok((await visitor.value("maxZ")) > 15);
  assert.equal(await visitor.value("minX"), -11);
});

test("a number outlasts a rewind, and changes what the same buttons do", async (t) => {
  const visitor = await visit(t);
  await visitor.play(60, "ArrowRight");
  const light = await visitor.position();
  await visitor.enter({ priority: 1 });
  await visitor.page.keyboard.press("r");
  await visitor.play(60);
  assert.deepEqual(await visitor.position(), [160 + 60 * 3, 0, 0]);
  await visitor.page.click("#reset");
  await visitor.page.keyboard.press("r");
  await visitor.play(60);
  assert.deepEqual(await visitor.position(), light);
  assert.ok(light[0] < 320);
});

test("a push box acts only in its animation", async (t) => {
  const visitor = await visit(t);
  await visitor.usePushBox();
  await visitor.enter({ maxX: 300, "attempt X greater": -1.5 });
  await visitor.field("animation").selectOption("punch");
  await visitor.page.selectOption("#owner", "Rival");
  await visitor.play(10, "ArrowLeft");
  await visitor.play(10, "x");
  assert.deepEqual(await visitor.position(), [320 - 10 * 1.5, 0, 0]);
});

test("a bad number is refused in the library's words, and the box stays", async (t) => {
  const visitor = await visit(t);
  const before = await visitor.text("#code");
  const mistakes = [
    ["minX", 500, /^clinch_box_declare: max_x is 14/],
    ["maxY", 99999, /^clinch_box_declare: max_y is 99999/],
    ["maxX", "wide", /^clinch_box_declare: max_x .*(NaN|finite)/],
    ["minZ", "", /^clinch_box_declare: min_z .*(NaN|finite)/],
    ["weight", -1, /^clinch_box_declare: weight/],
    ["priority", 0.5, /priority is 0.5: it must be a whole number/],
  ];
  for (const [name, value, message] of mistakes) {
    await visitor.enter({ [name]: value });
    assert.match(await visitor.text("#refusal"), message);
    assert.equal(await visitor.field(name).getAttribute("aria-invalid"), "true");
    assert.equal(await visitor.text("#code"), before);
  }
  assert.equal(await visitor.value("minX"), -14);
  await visitor.field("priority").press("Escape");
  assert.equal(await visitor.text("#refusal"), "");
  assert.equal(await visitor.value("priority"), 0);
  await visitor.field("air").uncheck();
  await visitor.field("ground").uncheck();
  assert.match(await visitor.text("#refusal"), /^clinch_box_declare: .*permissions/);
});

test("keys in a field are the field's, and its number stays with its fighter", async (t) => {
  const visitor = await visit(t);
  await visitor.field("maxX").press("ArrowUp");
  assert.equal(await visitor.value("maxX"), 15);
  await visitor.field("maxX").press("n");
  assert.equal(await visitor.step(), 0);
  await visitor.field("maxX").fill("40");
  const figure = await visitor.pixels([0xf0, 0x62, 0x4d]);
  await visitor.page.mouse.click(...figure[Math.floor(figure.length / 2)]);
  assert.equal(await visitor.value("maxX"), 24);
  await visitor.page.selectOption("#owner", "Player");
  assert.equal(await visitor.value("maxX"), 40);
});

for (const game of ["versus", "brawler"]) {
  test(`the ${game} plays on with the most extreme boxes`, async (t) => {
    const visitor = await visit(t, game);
    await visitor.page.check("#bots");
    await visitor.enter({ minX: -16384, maxX: 16383, minZ: -16384, maxZ: 16383, weight: 3e38 });
    await visitor.play(100);
    await visitor.page.click("#reset");
    await visitor.usePushBox();
    await visitor.enter({ minX: -16384, maxX: 16383, maxY: 16383, "attempt X less": 3e38 });
    await visitor.enter({ "attempt Y same": 3e38, "attempt Y greater": 3e38, "rebound X less": -3e38 });
    await visitor.play(100);
    await visitor.page.keyboard.press("r");
    assert.equal(await visitor.step(), 140);
  });
}
