// The save's two places in a browser, and what other pages and the browser itself do to them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, PHONE, SAFARI } from "./harness.js";

const site = await launch();
after(() => site.close());

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

// These run in the page.
function fillLocalStorage() {
  for (let size = 1 << 22, index = localStorage.length; size >= 1; ) {
    try {
      localStorage.setItem(`filler ${index++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

function block(names) {
  const refuse = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const name of names) Object.defineProperty(window, name, { get: refuse });
}

/** Drops a file, and returns the first notice that follows. */
async function bring(player, name) {
  await player.drop(fixture(name));
  return (await player.until(({ notice }) => notice)).notice;
}

async function kept(player) {
  await player.reload();
  const { best, library } = await player.state();
  return [best.dash, library];
}

test("the save outlasts another game that clears localStorage, and then fills it", async () => {
  const player = await site.open("");
  await bring(player, "save-1.txt");
  await player.page.evaluate(() => localStorage.clear());
  assert.deepEqual(await kept(player), [76748, []]);

  await player.page.evaluate(fillLocalStorage);
  assert.match(await bring(player, "save-3.txt"), /imported/);
  const { hoard } = await player.state();
  assert.deepEqual((await kept(player))[1], ["Quarry"]);
  assert.deepEqual([(await player.state()).hoard, (await player.state()).notice], [hoard, null]);
  await player.leave();
});

test("an entry that only IndexedDB has in its latest state is merged with the one in localStorage", async () => {
  const player = await site.open("");
  await bring(player, "save-3.txt");
  const { hoard } = await player.state();
  const older = await player.page.evaluate(() => ({ ...localStorage }));
  await player.press("play-dragon");
  await player.tap(200, 200);
  await player.until(({ page }) => page === "results");
  await player.press("menu");
  await player.drop(fixture("save-2-streak-of-3.txt"));
  const { coins } = (await player.until((state) => state.hoard.coins > hoard.coins + 100)).hoard;
  await player.page.evaluate((older) => Object.assign(localStorage, older), older);
  await player.page.evaluate(() => (window.wasm_exports = { ...window.wasm_exports, updraft_flush_save() {} }));
  await player.reload();
  assert.equal((await player.state()).hoard.coins, coins);
  await player.leave();
});

const TROUBLES = {
  "localStorage blocked": [/imported/, (page) => page.addInitScript(block, ["localStorage"])],
  "both blocked": [/cannot be saved.*blocks/, (page) => page.addInitScript(block, ["localStorage", "indexedDB"])],
  "localStorage full and IndexedDB blocked": [
    /cannot be saved.*full/,
    (page) => Promise.all([page.addInitScript(fillLocalStorage), page.addInitScript(block, ["indexedDB"])]),
  ],
};
for (const [name, [says, before]] of Object.entries(TROUBLES)) {
  test(`with ${name}, it says what is so and plays on`, async () => {
    const player = await site.open("", { before });
    const notice = await bring(player, "save-1.txt");
    assert.match(notice, says);
    assert.equal((await player.state()).best.dash, 76748);
    assert.equal((await kept(player))[0], /imported/.test(notice) ? 76748 : null);
    await player.leave();
  });
}

test("a tab follows what another stores", async () => {
  const first = await site.open("");
  const second = await site.open("", { context: first.context });
  await bring(second, "save-3.txt");
  assert.deepEqual((await first.until(({ hoard }) => hoard.coins > 0)).library, ["Quarry"]);
  await first.leave();
});

test("on an iPhone, progress goes from Safari to the home screen's own storage by the clipboard", async () => {
  const device = { ...PHONE, userAgent: SAFARI, permissions: ["clipboard-read", "clipboard-write"] };
  const browser = await site.open("", { device });
  await bring(browser, "save-2-streak-of-3.txt");
  await browser.wait(6);
  await browser.shot("carry-title");
  await browser.press("carry");
  await browser.wait(0.5);
  await browser.shot("carry");
  await browser.press("confirm");
  const { hoard } = await browser.until(({ notice }) => /copied/.test(notice));
  const clipboard = await browser.page.evaluate(() => navigator.clipboard.readText());
  await browser.leave();

  const asAnApp = () => (window.matchMedia = ((ask) => (query) => ask(query.replace("(display-mode: browser)", "not all")))(matchMedia));
  const app = await site.open("", { device, before: (page) => page.addInitScript(asAnApp) });
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), clipboard);
  await app.press("bring");
  assert.deepEqual((await app.until(({ notice }) => /imported/.test(notice))).hoard, hoard);
  await app.leave();
});
