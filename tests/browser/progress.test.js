import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, PHONE, stopTheDate } from "./harness.js";
import { flapAlong, raceByThumb } from "./simulated.js";

const site = await launch();
after(() => site.close());

/** Where the ghost is every second for a while. */
async function ghostPath(player) {
  await player.until(({ drone }) => drone.time > 0, { step: 1 / 30 });
  const path = [];
  while (path.length < 5) path.push((await player.wait(1)).drone.ghost);
  return path;
}

test("set a record, race its ghost, and send it to a fresh profile", async () => {
  const player = await site.open("?play=dash&seed=1");
  await player.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await raceByThumb(player, ({ page }) => page === "results");
  const { best } = await player.wait(0.5);
  assert.ok(best.dash > 60_000);

  const [picture, shared] = await Promise.all([player.page.waitForEvent("download"), player.share("Jose\u0301")]);
  assert.equal(shared.player, "Jos\u00e9");
  assert.match(picture.suggestedFilename(), /^updraft-race-skyline-.*\.png$/);
  await player.until(({ notice }) => /copied/.test(notice));
  await player.shot("dash-results");
  const [words, link] = (await player.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.match(words, /^Updraft · Race · Skyline · 1:\d\d\.\d\d$/);
  assert.ok(link.startsWith(`${site.url}#`) && link.length < 1900);

  await player.reload();
  assert.equal((await player.state()).best.dash, best.dash);
  const mine = await ghostPath(player);
  assert.equal(typeof (await player.state()).drone.gap, "number");
  await player.leave();

  const friend = await site.open(link.slice(site.url.length));
  const opened = await friend.press("skip");
  assert.deepEqual([opened.scene, opened.waiting, opened.best.dash], ["dash", true, null]);
  await friend.wait(0.5);
  await friend.shot("challenge-waiting");
  await friend.tap(170, 260);
  const theirs = await ghostPath(friend);
  theirs.forEach((at, second) => assert.ok(Math.hypot(...at.map((x, axis) => x - mine[second][axis])) < 1.5));
  await friend.leave();
});

test("two tabs keep each other's progress, and an export carries it to another device", async () => {
  const first = await site.open("?play=dragon&seed=1");
  const second = await site.open("", { context: first.context });
  await first.down(...(await first.find("fire")), 1);
  await flapAlong(first, 11, ({ dragon }) => dragon.score >= 300);
  const { best } = await first.until(({ page }) => page === "results");
  for (const id of ["settings", "picture", "ghost", "close", "transfer"]) await second.press(id);
  await first.reload();
  assert.deepEqual((await first.state()).best, best);

  const file = await second.download("export");
  await second.leave();
  const other = await site.open("");
  for (const id of ["settings", "transfer"]) await other.press(id);
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.press("import")]);
  await chooser.setFiles(file);
  assert.deepEqual((await other.until(({ notice }) => /imported/.test(notice))).best, best);
  await other.leave();
});

test("a save of format 1 is moved into entries, and is whole after a reload", async () => {
  const player = await site.open("");
  const old = readFileSync(new URL("../fixtures/save-1.txt", import.meta.url), "utf8");
  await player.page.evaluate((old) => ["save", "save-backup"].forEach((name) => localStorage.setItem(`updraft/${name}`, old)), old);
  for (let visit = 0; visit < 2; visit++) {
    await player.reload();
    const { best, notice } = await player.state();
    assert.deepEqual([best.dash, best.dragon, notice], [76748, 800, null]);
  }
  assert.equal(await player.page.evaluate(() => localStorage.getItem("updraft/save")), null);
  for (const id of ["settings", "storage"]) await player.press(id);
  await player.shot("storage");
  await player.leave();
});

test("a share sheet gets the result, the link and a picture of the raid", async () => {
  const addSheet = () => Object.assign(navigator, { canShare: () => true, share: async (data) => void (window.shared = data) });
  const player = await site.open("?play=dragon&seed=1", { before: (page) => page.addInitScript(addSheet) });
  await flapAlong(player, 11, ({ dragon }) => dragon.score >= 300);
  const { dragon } = await player.until(({ page }) => page === "results");
  await player.wait(3);
  await player.share();
  const { text, url, size, colours } = await player.page.evaluate(async () => {
    const picture = await createImageBitmap(window.shared.files[0]);
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const colours = new Set(new Uint32Array(pen.getImageData(0, 0, picture.width, picture.height).data.buffer)).size;
    return { text: window.shared.text, url: window.shared.url, size: [picture.width, picture.height], colours };
  });
  assert.deepEqual([text, size], [`Updraft · Raid · ${dragon.score.toLocaleString("en")} points`, [844, 390]]);
  assert.ok(url.startsWith(`${site.url}#updraft-challenge.`) && colours > 2000);
  await player.leave();
});

test("with no share sheet and no clipboard, the link is shown to be copied", async () => {
  const before = (page) => page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}) && delete Navigator.prototype.share);
  const player = await site.open("?play=dragon&seed=1", { before });
  await player.until(({ page }) => page === "results");
  await player.wait(0.5);
  await player.share();
  assert.match(await player.page.inputValue("#box[open] textarea"), /#updraft-challenge/);
  await player.page.evaluate(() => document.addEventListener("copy", () => (window.copied = document.activeElement.value)));
  await player.page.tap("#box-copy");
  assert.match(await player.page.evaluate(() => window.copied), /#updraft-challenge/);
  assert.match(await player.page.textContent("#box-prompt"), /copied/);
  await player.shot("copy-box");
  await player.leave();
});

test("a link that is cut short says so, and leaves the title up", async () => {
  const whole = readFileSync(new URL("../fixtures/challenge-1.txt", import.meta.url), "utf8");
  const player = await site.open(`#${whole.slice(0, -9)}`);
  const { scene, notice } = await player.state();
  assert.deepEqual([scene, notice], ["menu", "This challenge is damaged or cut short"]);
  await player.leave();
});

test("the day is that of the player's own clock", async () => {
  const before = (page) => stopTheDate(page, 5);
  const player = await site.open("", { before, device: { ...PHONE, timezoneId: "America/Los_Angeles" } });
  assert.equal((await player.wait(0.1)).today, "2027-01-04");
  await player.leave();
});
