import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, SITE } from "./harness.js";

const site = await launch();
after(() => site.close());

test("the site is under 500 kB gzipped", (t) => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(path.join(SITE, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${Math.round(total / 1000)} kB`);
  assert.ok(total < 500_000, `${total} bytes`);
});

test("on the browser's own clock the game runs, pauses and resumes", async () => {
  const player = await site.open("?play=dash", { realTime: true });
  await player.until(({ tick }) => tick > 60);
  await player.press("pause");
  const { tick } = await player.until(({ paused }) => paused);
  assert.equal((await player.wait(0.5)).tick, tick);
  await player.press("resume");
  await player.until((state) => state.tick > tick);
  await player.leave();
});

test("turning the phone lays the page out again", async () => {
  const player = await site.open("");
  await player.page.setViewportSize({ width: 360, height: 740 });
  await player.page.waitForFunction(() => document.querySelector("canvas").width === 360, null, { polling: 20 });
  const { buttons } = await player.wait(0.5);
  await player.shot("title-upright");
  assert.ok(buttons.every(({ x, w }) => x + w <= 360));
  assert.equal((await player.press("play-dragon")).scene, "dragon");
  await player.leave();
});

test("a failed download says so, and offers to reload", async () => {
  const before = (page) => page.route("**/updraft.wasm", (route) => route.fulfill({ status: 404 }));
  const player = await site.open("", { before });
  assert.match(await player.page.textContent("#message"), /could not be loaded/);
  assert.equal(await player.state(), null);
  await player.page.unroute("**/updraft.wasm");
  await Promise.all([player.page.waitForEvent("load"), player.page.evaluate(() => document.querySelector("#reload").click())]);
  await player.started();
  assert.equal((await player.state()).scene, "menu");
  await player.context.close();
});
