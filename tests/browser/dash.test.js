import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESK, launch } from "./harness.js";
import { aim, raceByThumb } from "./simulated.js";

const site = await launch();
after(() => site.close());

test("one thumb goes from the title through three laps to the results, and races again", async () => {
  const player = await site.open("?seed=1");
  await player.wait(0.5);
  await player.shot("title");
  assert.equal((await player.press("play-dash")).drone.place, 3);

  const laps = new Set();
  const { drone } = await raceByThumb(player, ({ drone }) => laps.add(drone.lap) && drone.finished);
  assert.deepEqual([...laps], [1, 2, 3]);
  assert.ok(drone.time < 100, `took ${drone.time} s`);

  await player.until(({ page }) => page === "results");
  await player.wait(0.5);
  const again = await player.press("retry");
  assert.deepEqual([again.drone.lap, again.drone.gates, again.drone.finished], [1, 0, false]);
  await player.leave();
});

for (const [name, [left, right, up, down]] of Object.entries({
  arrows: ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
  WASD: ["KeyA", "KeyD", "KeyW", "KeyS"],
})) {
  test(`${name} steer through the first bend and up to the rooftops`, async () => {
    const player = await site.open("?play=dash&seed=1", { device: DESK });
    const held = new Set();
    const act = async ({ drone }) => {
      const [x, y] = aim(drone);
      for (const [key, wanted] of [[left, x < -0.2], [right, x > 0.2], [up, y > 0.2], [down, y < -0.2]]) {
        if (wanted && !held.has(key)) await player.page.keyboard.down(key).then(() => held.add(key));
        if (!wanted && held.delete(key)) await player.page.keyboard.up(key);
      }
    };
    await player.until(({ drone }) => drone.gates === 6, { step: 0.1, act });
    await player.leave();
  });
}

test("the mouse steers, and lets go when it is released outside the window", async () => {
  const player = await site.open("?play=dash&seed=1", { device: DESK });
  await player.wait(4);
  await player.page.mouse.move(300, 300);
  await player.page.mouse.down();
  await player.page.mouse.move(300, -40);
  assert.ok((await player.wait(1)).drone.velocity[1] > 5);
  await player.page.mouse.up();
  assert.ok(Math.abs((await player.wait(2)).drone.velocity[1]) < 0.2);
  await player.leave();
});

test("the pause page turns the pilot view on", async () => {
  const player = await site.open("?play=dash&demo=1&seed=1");
  await player.wait(7);
  const plain = await player.page.evaluate(() => window.gpu.bytes);
  for (const id of ["pause", "pilot-view", "resume"]) await player.press(id);
  await player.shot("pilot-view");
  assert.ok((await player.page.evaluate(() => window.gpu.bytes)) > plain + 10_000, "its lines are drawn");
  await player.leave();
});
