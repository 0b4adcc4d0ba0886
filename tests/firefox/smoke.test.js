// Both games in the system's own Firefox, which Playwright cannot drive. Run it under xvfb-run, for WebGL.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve, SITE } from "../browser/harness.js";

test("in Firefox both games start, answer to keys and are drawn, with no error", async (t) => {
  const { server, url } = await serve(SITE);
  t.after(() => server.kill());
  const extraPrefsFirefox = { "webgl.force-enabled": true };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, headless: false, extraPrefsFirefox });
  t.after(() => browser.close());
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setViewport({ width: 844, height: 390 });
  const until = (condition) => page.waitForFunction(`(${condition})(window.updraft?.state() ?? {})`);
  const isDrawn = async (name) => (await page.screenshot({ path: `target/screenshots/firefox-${name}.png` })).length > 30_000;

  await page.goto(url);
  await until(({ tick }) => tick > 60);
  await page.mouse.click(600, 350);
  await until(({ lesson }) => lesson?.name === "flap");
  await until(`({ tick }) => tick > ${await page.evaluate(() => window.updraft.state().tick + 90)}`);
  await page.keyboard.press(" ");
  await until(({ lesson }) => lesson.done > 0);
  assert.ok(await isDrawn("dragon"));

  await page.goto(`${url}?play=dash`);
  await until(({ drone }) => drone?.gates > 0);
  await page.keyboard.down("ArrowUp");
  await until(({ drone }) => drone.velocity[1] > 3);
  assert.ok(await isDrawn("dash"));
  assert.deepEqual(errors, []);
});
