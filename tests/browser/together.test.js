// Two people at one phone, and the page as a phone gets it from `tools/play --host`.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { INSECURE_HOST, launch, Player, ROOT, SITE } from "./harness.js";
import { raceTogether } from "./simulated.js";

const site = await launch();
after(() => site.close());

const has = (id) => ({ buttons }) => buttons.some((button) => button.id === id);
/** A point on a loop with three lobes, a `share` of the way round. */
function onLoop(share) {
  const angle = 2 * Math.PI * share;
  const reach = 0.27 + 0.05 * Math.sin(3 * angle);
  return [844 * (0.5 + reach * Math.cos(angle)), 390 * (0.5 + reach * Math.sin(angle))];
}

test("two thumbs play a whole match, which outlasts a reload, and keep its track", async () => {
  const player = await site.open("?seed=5");
  for (const id of ["together", "draw-it", "seat-1", "seat-2", "start"]) await player.press(id);
  await player.drag(Array.from({ length: 25 }, (_, step) => onLoop(step / 25)));
  for (const [round, hazard] of ["wall", "load", "wind", "bonus", "gate", "load", null].entries()) {
    await player.until(has("next"));
    await player.press("next");
    const { players, together } = await raceTogether(player, ({ page }) => page !== "play");
    assert.ok(players.some(({ finished }) => finished), `someone finishes round ${round + 1}`);
    await player.wait(1);
    if (!hazard) break;
    if (round === 2) await player.reload();
    else await player.press("next");
    assert.deepEqual((await player.wait(0.5)).together.points, together.points);
    await player.press(`add-${hazard}`);
    await player.tap(...onLoop(0.12 * (round + 1)));
  }
  await player.shot("podium");
  const { page, together, best } = await player.press("keep");
  assert.deepEqual([page, together.round, best.dash], ["podium", 7, null]);
  assert.deepEqual((await player.press("retry")).together.points, [0, 0]);
  assert.equal((await player.state()).library.length, 1);
  await player.leave();
});

test("over plain HTTP, with none of a secure page's powers, it plays, saves and shares", async () => {
  const player = await Player.open(site.browser, site.url.replace("127.0.0.1", INSECURE_HOST));
  const powers = await player.page.evaluate(() => ["serviceWorker", "share", "clipboard", "wakeLock"].filter((name) => name in navigator));
  assert.deepEqual(powers, []);
  await player.press("play-dragon");
  await player.tap(200, 220);
  await player.until(has("share"), { limit: 60 });
  await player.wait(3);
  await player.share("Kit");
  assert.match(await player.page.inputValue("dialog[open] textarea"), /http:\/\/updraft\.test:\d+\/#/);
  await player.reload();
  assert.notEqual((await player.state()).best.dragon, null);
  await player.leave();
});

test("--host serves at that address, and prints it as a QR code", async () => {
  const options = [path.join(ROOT, "tools/lib/serve.py"), "--folder", SITE, "0", "--host"];
  const server = spawn("python3", [...options, "127.0.0.1"]);
  after(() => server.kill());
  let printed = "";
  for await (const line of createInterface(server.stdout)) {
    printed += `${line}\n`;
    if (line.startsWith("Play at")) break;
  }
  const [url] = printed.match(/http:\S+/);
  assert.ok(printed.startsWith(execFileSync("qrencode", ["--type", "ANSIUTF8", url], { encoding: "utf8" })));
  assert.equal((await fetch(url)).status, 200);
  assert.match(spawnSync("python3", [...options, "0.0.0.0"], { encoding: "utf8", timeout: 5000 }).stderr, /A phone cannot open/);
});
