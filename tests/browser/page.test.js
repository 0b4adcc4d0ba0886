import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serveOddly } from "./harness.js";

const site = await launch();
after(() => site.close());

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

test("a bar shows the download, until the first frame", async () => {
  let sendTheRest;
  const hasSeenTheBar = new Promise((resolve) => (sendTheRest = resolve));
  const { server, url } = await serveOddly(async (asked, response, read) => {
    const bytes = read();
    const half = asked.endsWith(".xz") ? bytes.length >> 1 : bytes.length;
    response.write(bytes.subarray(0, half));
    if (half < bytes.length) await hasSeenTheBar;
    response.end(bytes.subarray(half));
  });
  const page = await site.browser.newPage();
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => Math.abs(document.querySelector("#progress")?.position - 0.55) < 0.35, null, { polling: 20 });
  assert.ok(await page.isVisible("#progress"));
  await page.screenshot({ path: "target/screenshots/loading.png" });
  sendTheRest();
  await page.waitForSelector("#curtain", { state: "hidden" });
  assert.equal(await page.evaluate(() => document.querySelector("#progress").position), 1);
  await page.close();
  server.close();
});
