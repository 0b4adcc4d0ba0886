import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESK, launch } from "./harness.js";
import { flapAlong } from "./simulated.js";

const site = await launch();
after(() => site.close());

for (const mode of ["dragon", "classic"]) {
  test(`one thumb plays ${mode} from the title, over a burning village to the results, and again`, async () => {
    const player = await site.open("?seed=1");
    await player.press(`play-${mode}`);
    await player.tap(200, 220);
    for (const round of ["first", "second"]) {
      const { dragon } = await flapAlong(player, 13, ({ dragon }) => dragon.score >= 300 || !dragon.alive);
      await player.shot(`${mode}-burning`);
      assert.deepEqual([dragon.alive, dragon.classic], [true, mode === "classic"], `the ${round} time`);

      await player.until(({ page }) => page === "results");
      assert.ok((await player.wait(0.8)).best[mode] >= 300);
      await player.shot(`${mode}-results`);
      const again = (await player.press("retry")).dragon;
      assert.deepEqual([again.alive, again.score], [true, 0]);
      await player.tap(200, 220);
    }
    await player.leave();
  });
}

test("with demo=1 the autopilot burns its way past the first archers", async () => {
  const player = await site.open("?play=dragon&demo=1&seed=1");
  const { dragon } = await player.wait(30, 15);
  assert.ok(dragon.alive && dragon.score > 2000);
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

test("one thumb flies through a gift within 30 s", async () => {
  const player = await site.open("?play=dragon&seed=1");
  await player.tap(200, 220);
  const { dragon } = await flapAlong(player, 30, ({ dragon }) => dragon.gifts.length > 0);
  await player.shot("dragon-gift");
  assert.ok(dragon.alive && dragon.gifts.length === 1 && dragon.length >= 80, JSON.stringify(dragon));
  await player.leave();
});

test("at=boss begins a stage at its fight, which the autopilot wins", async () => {
  const player = await site.open("?stage=kraken&at=boss&demo=1");
  await player.until(({ dragon }) => dragon.boss_hits === 0, { limit: 12, step: 1 });
  await player.until(({ stage }) => stage.bosses === 1, { limit: 70, step: 1 });
  await player.leave();
});
