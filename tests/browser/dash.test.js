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

test("middles charge the boost, a second thumb spends it, and the coach shows the worst corner", async () => {
  const player = await site.open("?play=dash&seed=1&level=easy");
  const charged = await raceByThumb(player, ({ drone }) => drone.gates > 2 && drone.charge > 0.35 && !drone.boosting);
  assert.deepEqual([charged.level, charged.tip, charged.drone.rivals.length], ["easy", "boost", 2]);
  await player.down(...(await player.find("boost")), 1);
  const { drone } = await player.wait(0.5);
  assert.ok(drone.boosting && drone.charge < charged.drone.charge);
  await player.shot("boost");
  await player.up(1);

  await raceByThumb(player, ({ page }) => page === "results");
  const { coach } = await player.wait(1.5);
  assert.equal(coach.losses.length, 11);
  await player.shot("results");
  assert.equal((await player.press("show-me")).page, "show-me");
  assert.ok((await player.wait(3)).drone.ghost);
  await player.shot("show-me");
  assert.equal((await player.press("close")).page, "results");
  await player.leave();
});

test("the address's assist and level hold for the visit alone", async () => {
  const player = await site.open("?assist=free&level=ace");
  const { assist, level } = await player.press("mute");
  const later = await site.open("", { context: player.context });
  const stored = await later.state();
  assert.deepEqual([assist, level, stored.assist, stored.level], ["free", "ace", "guided", "matched"]);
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

test("a cup is flown to its podium", async () => {
  const player = await site.open("?demo=1&seed=1");
  for (const id of ["tracks", "cup-2"]) await player.press(id);
  const tracks = [];
  while (tracks.length < 4) {
    const { drone } = await player.until(({ page }) => page === "results", { limit: 150, step: 3 });
    tracks.push(drone.track);
    await player.wait(0.5);
    await player.shot("cup-results");
    await player.press("next");
  }
  assert.deepEqual([(await player.wait(0.5)).page, new Set(tracks).size], ["podium", 4]);
  await player.shot("podium");
  assert.equal((await player.press("menu")).scene, "menu");
  await player.leave();
});

test("a gamepad starts the daily track, steers and boosts", async () => {
  const before = async (page) => {
    await page.addInitScript(() => {
      window.pad = { id: "Pad", index: 1, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [null, window.pad];
      Date.now = () => Date.UTC(2027, 0, 31, 23, 59);
    });
  };
  const player = await site.open("", { before, device: { ...DESK, timezoneId: "Asia/Tokyo" } });
  const set = (button, pressed) => player.page.evaluate(([at, pressed]) => (window.pad.buttons[at].pressed = pressed), [button, pressed]);
  const [A, TRIGGER, START, UP, LEFT, RIGHT] = [0, 7, 9, 12, 14, 15];
  const [toDaily, skipLesson] = [[RIGHT, A, LEFT, LEFT, A], [START, UP, A]];
  for (const button of [...toDaily, ...skipLesson]) {
    for (const pressed of [true, false]) await set(button, pressed).then(() => player.wait(0.1));
  }
  assert.equal((await player.state()).drone.track, "Daily 2027-02-01");

  await set(TRIGGER, true);
  await player.page.evaluate(() => (window.pad.axes[1] = -1));
  const { drone } = await player.wait(2.7);
  assert.ok(drone.velocity[1] > 5 && drone.boosting);
  await player.shot("daily");
  await player.leave();
});

test("first person and the pages of options can be reached by touch", async () => {
  const player = await site.open("?seed=1");
  for (const id of ["settings", "picture", "first-person", "close", "controls", "assist", "assist"]) await player.press(id);
  await player.shot("controls");
  for (const id of ["assist", "close", "close", "tracks", "rivals", "rivals", "level", "quayside"]) await player.press(id);
  const { drone } = await raceByThumb(player, (state) => state.drone.time > 3);
  assert.deepEqual([drone.track, drone.drones], ["Quayside", 5]);
  await player.shot("first-person");
  await player.leave();
});

test("two tracks in the same city have different photographs, and two drones different shapes", async () => {
  const player = await site.open("?seed=1");
  await player.drawEveryFrame();
  /** The bytes of a picture of part of a button. A plain one packs into few. */
  const picture = async (id) => {
    const { x, y, w, h } = (await player.state()).buttons.find((button) => button.id === id);
    return player.page.screenshot({ clip: { x: x + 0.45 * w, y: y + 0.2 * h, width: 40, height: 40 } });
  };
  await player.press("tracks");
  await player.wait(1.2);
  await player.shot("races");
  const photographs = [await picture("skyline"), await picture("helix")];
  assert.ok(photographs.every((bytes) => bytes.length > 2000) && !photographs[0].equals(photographs[1]), `${photographs.map((bytes) => bytes.length)}`);
  for (const id of ["close", "hangar"]) await player.press(id);
  await player.wait(0.5);
  await player.shot("hangar");
  const drones = [await picture("drone-1"), await picture("drone-2")];
  assert.ok(drones.every((bytes) => bytes.length > 1000) && !drones[0].equals(drones[1]), `${drones.map((bytes) => bytes.length)}`);
  await player.leave();
});
