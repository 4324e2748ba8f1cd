// These tests use the page as a visitor does: by its keys, its controls, its text and its pixels.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function setting(name) {
  assert.ok(process.env[name], `${name} must be set, as .ci/web does`);
  return process.env[name];
}

export const browser = await chromium.launch({
  executablePath: setting("CLINCH_CHROMIUM"),
  args: ["--disable-gpu", "--disable-quic"],
});
const folder = mkdtempSync(join(tmpdir(), "clinch-playground-"));

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Compiles a program against the native library, and gives what it prints. */
export function runNative(source, ...games) {
  const program = join(folder, "program");
  const native = setting("CLINCH_NATIVE");
  const options = ["-std=c11", "-Wall", "-Wextra", "-Werror", "-ffp-contract=off", "-I../../include", "-I."];
  const libraries = [`-L${native}`, `-Wl,-rpath,${native}`, "-lclinch", "-lm"];
  const cwd = join(ROOT, "examples/games");
  writeFileSync(`${program}.c`, source);
  execFileSync("cc", [...options, "-o", program, `${program}.c`, ...games, ...libraries], { cwd });
  return execFileSync(program, { encoding: "utf8" });
}

class Visit {
  constructor(page) {
    this.page = page;
  }

  /** Waits until the page has drawn what was done to it. */
  settle() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async text(selector) {
    await this.settle();
    return this.page.textContent(selector);
  }

  async step() {
    return Number((await this.text("#step")).replace("step ", ""));
  }

  /** Of the selected actor. */
  async position() {
    return /\((.*)\)/
      .exec(await this.text("#status"))[1]
      .split(", ")
      .map(Number);
  }

  /** Steps the game with some keys held. */
  async play(ticks, ...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    await this.page.$eval("#forward", (button, length) => Array.from({ length }, () => button.click()), ticks);
    for (const key of keys) await this.page.keyboard.up(key);
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  async enter(fields) {
    for (const [name, value] of Object.entries(fields)) {
      await this.field(name).fill(`${value}`);
      await this.field(name).press("Enter");
    }
  }

  async value(name) {
    await this.settle();
    return Number(await this.field(name).inputValue());
  }

  async usePushBox() {
    await this.page.click("text=Push box, slot 1");
    await this.settle();
    await this.field("enabled").check();
  }

  /** Where on the page the stage has a colour, to within a tolerance. */
  async pixels(colour, tolerance = 0) {
    await this.settle();
    const find = (canvas, [wanted, slack]) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const { left, top } = canvas.getBoundingClientRect();
      const found = [];
      for (let at = 0; at < data.length; at += 4) {
        const matches = wanted.every((part, channel) => Math.abs(data[at + channel] - part) <= slack);
        if (matches) found.push([left + ((at / 4) % width), top + Math.floor(at / 4 / width)]);
      }
      return found;
    };
    return this.page.$eval("#stage", find, [colour, tolerance]);
  }
}

/** Opens a game with no bots. A visitor who asks for reduced motion finds it paused at step 0. */
export async function visit(test, game = "versus", options = {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 700 }, reducedMotion: "reduce", ...options });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  test.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, []);
  });
  await page.goto(`${pathToFileURL(setting("CLINCH_PAGE"))}#${game}`);
  await page.waitForSelector("#answers dd");
  await page.uncheck("#bots");
  return new Visit(page);
}
