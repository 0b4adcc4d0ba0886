// Both games in WebKit, the engine of Safari. Run it under xvfb-run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve, SITE } from "../browser/harness.js";
import { launch } from "./driver.js";

const [UP_ARROW, ENTER] = ["\uE013", "\uE007"];
const { server, url } = await serve(SITE);
const browser = await launch();
after(() => browser.close().finally(() => server.kill()));

async function finishRaid() {
  await browser.open(`${url}?play=dragon&seed=1`);
  const { tick } = await browser.until(({ page }) => page === "results");
  return browser.until((now) => now.tick > tick + 60);
}

test("a race starts with no alert, answers to keys, is drawn, and pauses on Back", async () => {
  await browser.open(url);
  for (const id of ["map-dash", "tracks", "play-dash", "skip"]) await browser.click(id);
  await browser.until(({ drone }) => drone.gates > 0);
  await browser.key("keyDown", UP_ARROW);
  await browser.until(({ drone }) => drone.velocity[1] > 3);
  await browser.key("keyUp", UP_ARROW);
  assert.ok((await browser.shot("dash")).length > 30_000);
  await browser.back();
  await browser.until(({ page }) => page === "paused");
});

test("a raid's link is written to the clipboard, which WebKit allows only inside the gesture", async () => {
  const { dragon } = await finishRaid();
  assert.ok((await browser.shot("results")).length > 30_000);
  await browser.click("share");
  await browser.type(`Ada${ENTER}`);
  await browser.until(({ notice }) => /copied/.test(notice));
  await browser.open(url);
  await browser.until(({ best }) => best.dragon === dragon.score);
});

test("a button that is laid out again while it is held still answers inside the gesture", async () => {
  const { buttons: before } = await finishRaid();
  await browser.click("share", async () => {
    await browser.narrow(8);
    await browser.until(({ buttons }) => buttons[0].x < before[0].x - 2);
  });
  await browser.until(({ notice }) => /copied/.test(notice));
});
