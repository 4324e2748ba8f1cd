import assert from "node:assert/strict";
import test from "node:test";
import { runNative, visit } from "./support.js";

const KEYS = {
  LEFT: "ArrowLeft",
  RIGHT: "ArrowRight",
  UP: "ArrowUp",
  DOWN: "ArrowDown",
  JUMP: "z",
  PUNCH: "x",
  GRAB: "c",
  CAST: "v",
};

/** Each move is a count of ticks, and the buttons that are held. */
const GAMES = {
  versus: {
    sources: ["actor.c", "versus.c"],
    actors: "fighters",
    moves: ["1 CAST", "70", "90 RIGHT", "1 PUNCH", "30", "30 RIGHT", "15 GRAB", "60", "9 LEFT", "20 RIGHT JUMP"],
  },
  brawler: {
    sources: ["actor.c", "brawler.c", "brawler_enemies.c"],
    actors: "actors",
    moves: ["60 RIGHT", "70 DOWN", "30 RIGHT", "40 PUNCH", "60 GRAB", "25 LEFT UP", "30 JUMP"],
  },
};

for (const [name, { sources, actors, moves }] of Object.entries(GAMES)) {
  test(`the keys play the ${name} to the positions that the native game has`, async (t) => {
    const visitor = await visit(t, name);
    const [seen, statements] = [[], []];
    for (const [ticks, ...buttons] of moves.map((move) => move.split(" "))) {
      await visitor.play(Number(ticks), ...buttons.map((button) => KEYS[button]));
      statements.push(`hold(${ticks}, ${[0, ...buttons.map((button) => `PAD_${button}`)].join(" | ")});`);
      for (const index of ["1", "0"]) {
        await visitor.page.selectOption("#owner", index);
        seen.push(await visitor.position());
      }
    }
    const program = `
      #include "${name}.h"
      #include <stdio.h>
      static ${name} game;
      static void hold(int ticks, pad buttons) {
        while (ticks--) ${name}_tick(&game, (pad[4]){buttons});
        for (int i = 1; i >= 0; i--) {
          const clinch_body *body = &game.state.${actors}[i].body;
          printf("%.17g %.17g %.17g\\n", body->x, body->y, body->z);
        }
      }
      int main(void) { ${name}_open(&game); ${statements.join(" ")} }`;
    const lines = runNative(program, ...sources)
      .trim()
      .split("\n");
    assert.deepEqual(
      seen,
      lines.map((line) => line.split(" ").map((text) => Number(Number(text).toFixed(2)))),
    );
    assert.ok(new Set(lines).size > moves.length, "the moves lead somewhere");
  });

  test(`the ${name} rewinds, and replays the same buttons to the same places`, async (t) => {
    const visitor = await visit(t, name);
    const { page } = visitor;
    const picture = async () => [await visitor.text("#status"), await page.$eval("#stage", (c) => c.toDataURL())];
    await page.check("#bots");
    await visitor.usePushBox();
    await visitor.play(150);
    await visitor.play(30, "ArrowRight");
    const [middle] = await picture();
    await visitor.play(60, "ArrowLeft");
    await page.keyboard.press("n");
    const end = await picture();
    await page.keyboard.press("b");
    await page.keyboard.press("r");
    assert.equal(await visitor.step(), 180);
    assert.equal(await visitor.text("#status"), middle);
    await visitor.play(61);
    assert.ok((await picture()).join() === end.join(), "the stage looks as it did");

    await page.locator("#timeline").fill("100");
    assert.equal(await visitor.step(), 100);
    await page.locator("#timeline").blur();
    await visitor.play(1, "x");
    await visitor.settle();
    assert.equal(await page.getAttribute("#timeline", "max"), "101", "a button starts another future");
  });
}

test("the game runs by itself until it is paused", async (t) => {
  const visitor = await visit(t, "versus", { reducedMotion: "no-preference" });
  const { page } = visitor;
  const passes = (step) => page.waitForFunction((least) => document.querySelector("#timeline").value > least, step);
  await passes(20);
  assert.match(await visitor.text("#notice"), /take over/);
  await page.keyboard.press("p");
  const paused = await visitor.step();
  await page.waitForTimeout(200);
  assert.equal(await visitor.step(), paused);
  await page.click("#pause");
  await passes(paused + 5);
  await page.keyboard.press("x");
  await page.waitForSelector("#notice:empty", { state: "attached" });
});

test("the bots play when asked, and the tabs and Restart begin afresh", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await page.selectOption("#owner", "Rival");
  await visitor.play(1, "ArrowLeft");
  await visitor.play(200);
  assert.deepEqual(await visitor.position(), [320, 0, 0]);
  await page.check("#bots");
  await visitor.play(200);
  assert.notDeepEqual(await visitor.position(), [320, 0, 0]);
  await page.click("#restart");
  await page.waitForSelector("text=step 0");
  await page.click("text=Brawler");
  await page.waitForSelector("text=slam, or lift the crate");
  await page.keyboard.press("n");
  assert.equal(await visitor.step(), 1);
});

test("a rewind goes back 20 seconds at most", async (t) => {
  const visitor = await visit(t);
  await visitor.page.click("#rewind");
  assert.equal(await visitor.step(), 0);
  await visitor.play(1300);
  for (let press = 0; press < 22; press++) await visitor.page.keyboard.press("r");
  assert.equal(await visitor.step(), 100);
});
