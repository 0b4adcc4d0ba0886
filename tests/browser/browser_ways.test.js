// The browser's own ways: its Back, its address, its keys, its gestures and its storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESK, launch, listen, PHONE, SAFARI } from "./harness.js";
import { flapAlong } from "./simulated.js";

const site = await launch();
after(() => site.close());

const LINK = readFileSync(new URL("../fixtures/challenge-1.txt", import.meta.url), "utf8").trim();

/** Goes back in the history, and returns the page that the game then shows. */
async function back(player) {
  await player.page.evaluate(() => new Promise((done) => (addEventListener("popstate", done, { once: true }), history.back())));
  return (await player.wait(0.2)).page;
}

const isUnwound = (player) => player.page.waitForFunction(() => history.state.updraft === 0, null, { polling: 20 });

test("Back pauses, then goes up a level at a time, and leaves only from the title", async () => {
  const player = await site.open("");
  await player.press("play-dash");
  await player.wait(4);
  assert.equal(await back(player), "paused");
  await player.press("settings");
  assert.deepEqual([await back(player), await back(player)], ["paused", "title"]);

  for (const id of ["play-dash", "pause", "menu"]) await player.press(id);
  await isUnwound(player);
  await player.press("play-dash");
  await player.reload();
  await isUnwound(player);
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
  await player.leave();
});

test("a link is taken out of the address, and a fragment that is not ours is left alone", async () => {
  const player = await site.open(`?seed=1#${LINK.slice(0, 70)}%0A${LINK.slice(70)}_`);
  assert.deepEqual([(await player.wait(0.1)).notice.slice(0, 5), player.page.url()], ["Beat ", `${site.url}?seed=1`]);
  await player.press("skip");
  await player.tap(170, 260);
  await player.wait(8);
  await player.page.evaluate(() => (location.hash = "comments"));
  const { page, notice } = await player.wait(0.5);
  assert.deepEqual([page, notice, new URL(player.page.url()).hash], ["play", null, "#comments"]);

  await player.page.evaluate((link) => (location.hash = link), LINK);
  await player.until(({ page }) => page === "open");
  await player.wait(0.5);
  await player.shot("open-link");
  await player.leave();
});

test("a reload in mid-raid keeps its record", async () => {
  const player = await site.open("?play=dragon&seed=1");
  const { dragon } = await flapAlong(player, 13, ({ dragon }) => dragon.score >= 300);
  await player.reload();
  assert.ok(dragon.alive && (await player.state()).best.dragon >= dragon.score);
  await player.leave();
});

test("a thumb that is kept down from the lesson steers the first race, while another presses buttons", async () => {
  const player = await site.open("?seed=1", { takesLessons: true });
  await player.press("play-dash");
  await player.wait(0.6);
  await player.down(170, 260);
  await player.move(170, 210);
  for (const id of ["skip", "pause", "retry"]) await player.press(id);
  assert.ok((await player.wait(2.9)).drone.velocity[1] > 4);
  await player.leave();
});

test("F5, Tab and Alt+Left are the browser's, and a key let go under Cmd does not stick", async () => {
  const player = await site.open("?play=dragon&seed=1", { device: DESK });
  const isPrevented = (init) =>
    player.page.evaluate((init) => !document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })), init);
  const keys = [{ code: "F5" }, { code: "Tab" }, { code: "ArrowLeft", altKey: true }, { code: "ArrowLeft" }];
  assert.deepEqual(await Promise.all(keys.map(isPrevented)), [false, false, false, true]);
  await player.page.keyboard.down("KeyF");
  assert.ok((await player.wait(0.1)).dragon.breathing);
  await player.page.keyboard.press("Meta");
  assert.ok(!(await player.wait(0.1)).dragon.breathing);
  await player.leave();
});

test("keys are named as the player's layout has them", async () => {
  const before = (page) => page.addInitScript(() => (Keyboard.prototype.getLayoutMap = async () => new Map([["KeyW", "z"], ["KeyA", "q"]])));
  const player = await site.open("", { device: DESK, before });
  await player.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyT", key: "y" })));
  for (const id of ["settings", "keys"]) await player.click(id);
  const { buttons } = await player.state();
  assert.deepEqual(["key-up-2", "key-left-2", "key-retry"].map((id) => buttons.find((button) => button.id === id).detail), ["Z", "Q", "Y"]);
  await player.leave();
});

test("each menu button has a real one over it, which Tab and a screen reader can press", async () => {
  const player = await site.open("", { device: DESK });
  const { page } = player;
  for (const { id, x, y, w, h } of (await player.state()).buttons) {
    const box = await page.locator(`#buttons [data-id=${id}]`).boundingBox();
    assert.ok(Math.hypot(box.x - x, box.y - y, box.width - w, box.height - h) < 0.1, id);
  }
  for (let button = 0; button < 2; button++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.equal((await player.wait(0.2)).page, "map");
  await player.click("tracks");
  await page.getByRole("button", { name: "Mode: Race" }).evaluate((button) => button.click());
  assert.equal(await page.getByRole("button", { name: "Mode: Time trial" }).count(), 1);
  for (let level = 0; level < 2; level++) await page.keyboard.press("Escape").then(() => player.wait(0.2));
  await player.click("play-dragon");
  assert.deepEqual([await page.locator("#buttons button").count(), await page.textContent("#page-text")], [0, "Click to flap"]);
  await player.wait(0.8);
  await player.shot("mouse-lesson");
  await player.leave();
});

test("Tab moves the game's own focus, and goes on from wherever that is", async () => {
  const player = await site.open("", { device: DESK });
  const { page } = player;
  const ids = (await player.state()).buttons.map(({ id }) => id);
  await page.mouse.move(...(await player.find(ids[ids.indexOf("together") - 1])));
  await player.wait(0.1);
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.dataset.id), "together");
  await page.focus("canvas");
  await page.keyboard.press("Enter");
  assert.equal((await player.wait(0.1)).page, "together");
  await player.leave();
});

test("Back closes the name box and no more, and Ctrl+Z undoes on a Russian keyboard", async () => {
  const player = await site.open("?play=editor");
  await player.press("surprise");
  await player.press("rename");
  assert.deepEqual([await back(player), await player.page.locator("dialog[open]").count()], ["editor", 0]);
  await player.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyZ", key: "я", ctrlKey: true })));
  assert.deepEqual((await player.wait(0.1)).library, []);
  await player.leave();
});

test("speakers that say that they are running while their clock stands still are started again", async () => {
  const player = await site.open("", { before: listen });
  await player.tap(5, 5);
  await player.page.waitForFunction(() => (window.advance(1, 60, false), window.speakers?.state === "running"), null, { polling: 20 });
  // As in WebKit after a lock, only a suspend and a resume will move it.
  await player.page.evaluate(() => {
    Object.defineProperty(window.speakers, "currentTime", { value: window.speakers.currentTime, configurable: true });
    window.speakers.addEventListener("statechange", () => delete window.speakers.currentTime, { once: true });
  });
  await player.tap(5, 5);
  const isMended = () => !Object.hasOwn(window.speakers, "currentTime") && window.speakers.state === "running";
  await player.page.waitForFunction(isMended, null, { polling: 20, timeout: 5000 });
  await player.leave();
});

test("the file picker and the clipboard are asked for inside the gesture", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.askedIn = [];
      HTMLInputElement.prototype.click = () => window.askedIn.push(window.event?.type);
      Clipboard.prototype.readText = () => (window.askedIn.push(window.event?.type), new Promise(() => {}));
    });
  const player = await site.open("", { before });
  for (const id of ["settings", "transfer", "import", "paste"]) await player.press(id);
  await player.click("import");
  await player.page.keyboard.press("Enter");
  assert.deepEqual(await player.page.evaluate(() => window.askedIn), ["touchend", "touchend", "click", "keydown"]);
  await player.download("export");
  assert.match((await player.wait(0.1)).notice, /updraft-save-\d{4}-\d\d-\d\d\.txt/);
  await player.leave();
});

test("the screen is kept awake in play and in a replay, and not on a menu", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.locks = 0;
      WakeLock.prototype.request = async () => (window.locks++, { release: async () => void window.locks-- });
    });
  const player = await site.open("?play=dragon&seed=1", { before });
  const locks = () => player.page.evaluate(() => window.locks);
  const seen = [await locks()];
  await player.until(({ page }) => page === "results");
  await player.wait(0.5);
  seen.push(await locks());
  for (const id of ["watch", "pause"]) seen.push(await player.press(id).then(locks));
  assert.deepEqual(seen, [1, 0, 1, 0]);
  await player.leave();
});

test("storage is asked to persist, and only a browser that forgets is told so, once", async () => {
  const before = (page) => page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.hasAsked = true)));
  for (const [userAgent, expected] of [[SAFARI, [true, false]], [undefined, [false, false]]]) {
    const player = await site.open("?play=dragon&seed=1", { before, device: { ...PHONE, userAgent } });
    const warned = [];
    for (const goal of [300, 900]) {
      await flapAlong(player, 13, ({ dragon }) => dragon.score >= goal);
      await player.until(({ page }) => page === "results");
      warned.push(/forgets your progress/.test((await player.wait(1)).notice));
      if (warned.at(-1)) await player.shot("storage-warning");
      assert.ok(await player.page.evaluate(() => window.hasAsked));
      await player.reload();
    }
    assert.deepEqual(warned, expected);
    await player.leave();
  }
});

test("no alert of the engine's reaches the player", async () => {
  const alerts = [];
  const before = (page) =>
    page.on("dialog", (dialog) => (alerts.push(dialog.message()), dialog.dismiss())).addInitScript(() => {
      const { getExtension } = WebGLRenderingContext.prototype;
      WebGLRenderingContext.prototype.getExtension = function (name) {
        return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
      };
    });
  const player = await site.open("", { before });
  assert.deepEqual([(await player.wait(0.2)).page, alerts], ["title", []]);
  await player.leave();
});
