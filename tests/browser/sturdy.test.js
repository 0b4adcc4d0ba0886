// What the game must survive.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESK, launch } from "./harness.js";

const site = await launch();
after(() => site.close());

const resized = (player, width) => player.page.waitForFunction((width) => document.querySelector("canvas").width === width, width, { polling: 20 });
/** A blank screen is a very small picture. */
const isDrawn = async (player, name) => (await player.shot(name)).length > 30_000;

test("a hidden tab pauses, and the player is counted back in", async () => {
  const player = await site.open("?play=dragon&seed=1");
  await player.wait(0.5);
  await player.setHidden(true);
  const { dragon, paused } = await player.wait(5);
  await player.setHidden(false);
  assert.ok(paused && dragon.alive);
  const counting = await player.press("resume");
  await player.shot("count-in");
  assert.deepEqual([counting.count_in, (await player.wait(1)).dragon], [3, dragon]);
  assert.notDeepEqual((await player.wait(1)).dragon, dragon);
  await player.leave();
});

test("a gap of 60 s skips nothing, and 5 frames a second keep real time", async () => {
  const player = await site.open("?play=dragon&seed=1");
  const before = await player.state();
  const after = await player.wait(60, 1 / 60);
  assert.ok(after.dragon.alive && after.tick - before.tick <= 30);
  await player.tap(200, 200);
  const slow = await player.wait(1, 5);
  assert.ok(Math.abs(slow.tick - after.tick - 120) <= 1 && slow.dragon.velocity[1] > -10, "and a tap is still a flap");
  await player.leave();
});

test("a clock that is set back changes nothing", async () => {
  const player = await site.open("?play=dash");
  const { tick } = await player.wait(1);
  await player.page.evaluate(() => ((Date.now = () => 86_400_000), window.advance(1, -1 / 3600, false)));
  assert.ok(Math.abs((await player.wait(1)).tick - tick - 120) <= 1);
  await player.leave();
});

test("a third finger takes nothing from the other two, and cancelled touches let go", async () => {
  const player = await site.open("?play=dash&seed=1");
  await player.wait(3);
  await player.down(170, 260);
  await player.move(170, 215);
  await player.down(...(await player.find("boost")), 1);
  await player.down(400, 200, 2);
  await player.move(400, 330, 2);
  assert.ok((await player.wait(0.7)).drone.velocity[1] > 3);
  await player.up(2);
  assert.ok((await player.wait(0.5)).drone.velocity[1] > 3);
  await player.cancel();
  assert.ok(Math.abs((await player.wait(1.5)).drone.velocity[1]) < 1);
  await player.leave();
});

test("a key that is held through a loss of focus is let go", async () => {
  const player = await site.open("?play=dragon&seed=1", { device: DESK });
  await player.page.keyboard.down("KeyF");
  assert.ok((await player.wait(0.2)).dragon.breathing);
  await player.setHidden(true);
  await player.wait(0.2);
  await player.setHidden(false);
  await player.page.keyboard.press("Enter");
  const { dragon, paused } = await player.wait(1.8);
  assert.deepEqual([paused, dragon.alive, dragon.breathing], [false, true, false]);
  await player.leave();
});

for (const game of ["dash", "dragon"]) {
  test(`${game} survives a canvas of 0×0, and a lost GL context`, async () => {
    const player = await site.open(`?play=${game}&demo=1&seed=1&quality=high`);
    const { page } = player;
    await page.evaluate(() => (document.querySelector("canvas").style.display = "none"));
    await resized(player, 0);
    await player.wait(1);
    await page.evaluate(() => (document.querySelector("canvas").style.display = ""));
    await resized(player, 844);
    await player.wait(3);
    assert.ok(await isDrawn(player, `${game}-after-nothing`));

    await page.evaluate(() => (window.loser = document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context")).loseContext());
    await page.waitForFunction(() => !document.querySelector("#curtain").hidden, null, { polling: 20 });
    const { tick, paused } = await player.wait(1);
    await page.evaluate(() => window.loser.restoreContext());
    await page.waitForFunction(() => document.querySelector("#curtain").hidden, null, { polling: 20 });
    await player.wait(0.2);
    assert.ok(paused && (await player.press("resume")).tick > tick && (await isDrawn(player, `${game}-restored`)));
    player.complaints = player.complaints.filter((text) => !text.includes("CONTEXT_LOST_WEBGL"));
    await player.leave();
  });
}

const missing = (name) => (page) => page.route(`**/${name}`, (route) => route.fulfill({ status: 404 }));
const failures = {
  "no WebGL": [/needs WebGL/, (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null))],
  "a game that does not arrive": [/could not be loaded/, missing("updraft.wasm.xz")],
  "a module that does not arrive": [/could not be loaded/, missing("main.js")],
  "a panic": [/ran into a fault/, (page) => page.addInitScript(() => (WebGLRenderingContext.prototype.getProgramParameter = () => 0))],
};
for (const [name, [words, before]] of Object.entries(failures)) {
  test(`${name} gets a plain message and a button that reloads`, async () => {
    const { page, context } = await site.open("", { before, realTime: true });
    await page.waitForSelector("#reload");
    assert.match(await page.textContent("#message"), words);
    await Promise.all([page.waitForEvent("load"), page.tap("#reload")]);
    await context.close();
  });
}

test("nothing scrolls, zooms, selects or opens a menu, and the screen can be filled", async () => {
  const player = await site.open("");
  await player.down(300, 30);
  await player.down(500, 30, 1);
  await player.move(100, 300);
  await player.move(800, 10, 1);
  await player.cancel();
  const facts = await player.page.evaluate(() => [
    scrollY,
    visualViewport.scale,
    getComputedStyle(document.body).userSelect,
    document.querySelector("canvas").dispatchEvent(new MouseEvent("contextmenu", { cancelable: true })),
  ]);
  assert.deepEqual(facts, [0, 1, "none", false]);
  for (const id of ["settings", "full-screen"]) await player.press(id);
  await player.page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });
  await player.leave();
});

test("a track file that is dropped on the page is raced", async () => {
  const player = await site.open("");
  await player.drop('(format: 1, name: "Café <b>", waypoints: [(position: (0, 9, 0)), (position: (60, 9, 30)), (position: (0, 9, 70))])');
  assert.equal((await player.until(({ drone }) => drone)).drone.track, "Café <b>");
  await player.leave();
});

test("a track that cannot be finished is refused, and that stays until it is dismissed", async () => {
  const player = await site.open("");
  const walls = [[3, 0, 1, 7], [-3, 0, 1, 7], [0, 3, 7, 1], [0, -3, 7, 1]].map(([x, z, dx, dz]) => `(shape: Box, center: (${x}, 4, ${70 + z}), size: (${dx}, 8, ${dz}))`);
  const obstacles = [...walls, "(shape: Box, center: (0, 8, 70), size: (7, 1, 7))"];
  await player.drop(`(format: 1, name: "Cell", obstacles: [${obstacles}], waypoints: [(position: (0, 9, 0)), (position: (60, 9, 30)), (position: (0, 4, 70), radius: 1)])`);
  await player.until(({ page }) => page === "track-fault");
  assert.match((await player.wait(20, 5)).notice, /waypoint 3 of 3: it is unreachable/);
  await player.shot("track-fault");
  assert.equal((await player.press("close")).page, "title");
  await player.leave();
});
