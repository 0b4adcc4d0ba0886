import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESK, launch } from "./harness.js";
import { flapAlong } from "./simulated.js";

const site = await launch();
after(() => site.close());

test("two thumbs go from the title over a burning village to a crash, and fly again", async () => {
  const player = await site.open("?seed=1");
  await player.press("play-dragon");
  await player.tap(200, 220);
  await player.down(...(await player.find("fire")), 1);
  await flapAlong(player, 11, ({ dragon }) => dragon.score >= 400 || !dragon.alive);
  await player.shot("dragon-burning");
  assert.ok((await player.state()).dragon.alive);
  await player.up(1);

  await player.until(({ page }) => page === "results");
  await player.wait(0.5);
  await player.shot("dragon-results");
  const { dragon } = await player.press("retry");
  assert.deepEqual([dragon.alive, dragon.score], [true, 0]);
  await player.leave();
});

test("a hold glides, a drag pitches, and a cancelled touch does not flap", async () => {
  const player = await site.open("?play=dragon&seed=1");
  await player.down(200, 200);
  const gliding = (await player.wait(0.6)).dragon;
  assert.ok(gliding.wing === 30 && gliding.velocity[1] > -5);
  await player.move(200, 140);
  assert.ok((await player.wait(0.4)).dragon.velocity[1] > 5);
  await player.up();

  const before = (await player.wait(0.3)).dragon;
  await player.down(200, 200);
  await player.cancel();
  assert.ok((await player.wait(0.3)).dragon.velocity[1] < before.velocity[1] - 3);
  await player.leave();
});

test("keys and the mouse flap, pitch and breathe fire", async () => {
  const player = await site.open("?play=dragon&seed=1", { device: DESK });
  const { keyboard, mouse } = player.page;
  for (const flap of [() => keyboard.press("Space"), () => mouse.click(300, 300)]) {
    const before = (await player.wait(0.3)).dragon.velocity[1];
    await flap();
    assert.ok((await player.wait(0.5)).dragon.velocity[1] > before);
  }
  await keyboard.down("ArrowDown");
  await keyboard.down("KeyF");
  const { dragon } = await player.wait(0.5);
  assert.ok(dragon.breathing && dragon.velocity[1] < -10);
  await player.leave();
});
