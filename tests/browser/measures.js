// Counts and bytes, which the tests assert and the benchmark prints.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { PHONE, SITE, stopTheDate } from "./harness.js";

/** A long phone under a browser's bar, which shows the most of the dragon's country. */
const WIDEST = { width: 932, height: 370 };

/** The bytes of the whole site, with each file gzipped. */
export function siteSize() {
  return readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(path.join(SITE, name))).length, 0);
}

/** Goes from the title to the tracks, and asks for seven aces. */
export async function chooseEight(player) {
  for (const id of ["tracks", ...Array(5).fill("rivals"), ...Array(4).fill("level")]) await player.press(id);
}

/** The most draw calls and the most bytes uploaded in any frame of the next `seconds`. */
export function busiest(player, seconds) {
  return player.page.evaluate((frames) => {
    const most = { calls: 0, bytes: 0 };
    for (let frame = 0; frame < frames; frame++) {
      window.advance(1, 10, false);
      for (const name in most) most[name] = Math.max(most[name], window.gpu[name]);
    }
    return most;
  }, 10 * seconds);
}

/** The same for a lap of eight on each of the busiest tracks, and for `seconds` of the autopilot's raid. */
export async function busiestOfEach(site, seconds) {
  const races = {};
  for (const track of ["neon-mile", "cargo-sway", "spillway"]) {
    const racer = await site.open(`?demo=1&seed=1&quality=high&track=${track}`);
    await chooseEight(racer);
    for (const id of ["close", "play-dash"]) await racer.press(id);
    races[`race on ${track}`] = await busiest(racer, 36);
    await racer.leave();
  }
  const raider = await site.open("?play=dragon&demo=1&seed=6&quality=high", { device: { ...PHONE, viewport: WIDEST } });
  const raid = await busiest(raider, seconds);
  await raider.leave();
  return { ...races, raid };
}

/** From the editor's first page: asks for a surprise, and takes hold of its third gate. Returns where that is. */
export async function holdAGate(player) {
  for (const id of ["surprise", "tool-gate"]) await player.press(id);
  const { editor } = await player.until(({ editor }) => editor.verdict !== "checking", { limit: 60 });
  await player.down(...editor.things[2]);
  return editor.things[2];
}

/** The busiest frame while a gate is dragged, in each of so many surprises. */
export async function busiestInEditor(site, surprises) {
  const most = { calls: 0, bytes: 0 };
  for (let day = 1; day <= surprises; day++) {
    const player = await site.open("?play=editor&quality=high", { before: (page) => stopTheDate(page, day) });
    const [x, y] = await holdAGate(player);
    for (let step = 1; step <= 20; step++) {
      await player.move(x + 3 * step, y);
      const frame = await busiest(player, 0.1);
      for (const name in most) most[name] = Math.max(most[name], frame[name]);
    }
    await player.leave();
  }
  return most;
}

/** The bytes of wasm memory after each tenth of `retries`, which take turns between the games and last `seconds` each. */
export async function memoryOver(site, retries, seconds) {
  const [player, sizes] = [await site.open("?demo=1&quality=high"), []];
  await player.press("play-dash");
  for (let retry = 1; retry <= retries; retry++) {
    await player.wait(seconds, 15);
    const changesGame = retry % (retries / 10) === 0;
    for (const id of changesGame ? ["pause", "menu", sizes.length % 2 ? "play-dash" : "play-dragon"] : ["pause", "retry"]) await player.press(id);
    if (changesGame) sizes.push(await player.page.evaluate(() => window.wasm_memory.buffer.byteLength));
  }
  await player.leave();
  return sizes;
}
