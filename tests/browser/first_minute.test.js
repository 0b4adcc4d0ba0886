import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESK, launch, listen, PHONE } from "./harness.js";
import { raceByThumb } from "./simulated.js";

const site = await launch();
after(() => site.close());

/** Holds a finger at each of these heights above where it landed, for so many seconds. */
async function drag(player, moves) {
  await player.down(200, 250);
  for (const [lift, seconds] of moves) {
    await player.move(200, 250 - lift);
    await player.wait(seconds);
  }
  await player.up();
}

test("a first visit goes through each lesson by touch alone, and a second has none", async () => {
  const player = await site.open("?quality=high", { takesLessons: true });
  assert.equal((await player.press("play-dash")).lesson.name, "steer");
  await player.wait(2);
  await player.shot("lesson-steer");
  const racing = await raceByThumb(player, ({ lesson }) => !lesson);
  assert.deepEqual([racing.page, racing.drone.drones], ["play", 3]);

  for (const id of ["pause", "menu", "play-dragon"]) await player.press(id);
  const tap = () => drag(player, [[0, 0.05]]).then(() => player.wait(0.4));
  const tries = {
    flap: () => tap().then(tap).then(tap).then(tap),
    glide: () => drag(player, [[0, 1.9]]),
    pitch: () => drag(player, [[-40, 0.5], [40, 0.5]]),
    swoop: () => drag(player, [[-45, 0.47], [0, 1.1], [50, 0.55], [0, 1.5]]),
  };
  for (const [name, attempt] of Object.entries(tries)) {
    await player.until(({ lesson }) => lesson.name === name, { limit: 3 });
    await player.wait(1.4);
    await player.shot(`lesson-${name}`);
    await attempt();
  }
  assert.equal((await player.until(({ lesson }) => !lesson, { limit: 4 })).page, "play");

  await player.reload();
  assert.equal((await player.press("play-dragon")).page, "play");
  await player.leave();
});

for (const [width, height] of [[844, 390], [360, 740], [568, 320], [1920, 1080]]) {
  test(`at ${width}×${height} every button is on screen, at least 48 px, and clear of the others`, async () => {
    const player = await site.open("?quality=high", { device: { ...PHONE, viewport: { width, height } }, takesLessons: true });
    const tour = `settings help close sound close picture close controls close transfer close close map-dash tracks play-dash skip
      pause menu map-dragon missions play-dragon skip fall details watch`;
    const seen = new Set();
    for (const id of tour.split(/\s+/)) {
      if (id === "fall") await player.tap(100, 200).then(() => player.wait(9));
      else await player.press(id);
      const { page, buttons } = await player.wait(0.4);
      buttons.forEach(({ id, x, y, w, h }, index) => {
        assert.ok(x >= 0 && y >= 0 && x + w <= width + 0.01 && y + h <= height + 0.01 && Math.min(w, h) >= 47.99, `${id} on ${page}`);
        const overlaps = (other) => Math.min(x + w - other.x, other.x + other.w - x, y + h - other.y, other.y + other.h - y) > 0.01;
        assert.equal(buttons.slice(0, index).find(overlaps), undefined, `${id} on ${page}`);
      });
      seen.add(page);
    }
    assert.equal(seen.size, 16);
    await player.leave();
  });
}

test("sound starts with the first tap, stops in the background, and mutes", async () => {
  const player = await site.open("", { realTime: true, before: listen });
  const heard = (isSo) => player.page.waitForFunction(isSo, null, { polling: 50 });
  await player.wait(1);
  assert.equal(await player.page.evaluate(() => window.speakers), undefined);
  await player.tap(220, 150);
  await heard(() => window.speakers?.state === "running" && window.starts.length > 0 && window.level() > 0.02);
  await heard(() => window.starts.length >= 4);
  const [song, drums, nextSong, nextDrums] = await player.page.evaluate(() => window.starts);
  assert.deepEqual([drums, nextDrums, Math.round((nextSong - song) * 44_100)], [song, nextSong, 4 * 16 * 5_120], "four bars apart, to the sample");
  await player.setHidden(true);
  await heard(() => window.speakers.state === "suspended");
  await player.setHidden(false);
  await heard(() => window.speakers.state === "running" && window.level() > 0.02);
  await player.press("mute");
  await heard(() => window.level() === 0);
  await player.leave();
});

test("a key is rebound by pressing it", async () => {
  const player = await site.open("", { device: DESK });
  const click = async (id) => player.page.mouse.click(...(await player.find(id))).then(() => player.wait(0.4));
  for (const id of ["settings", "keys", "key-flap"]) await click(id);
  await player.page.keyboard.press("KeyJ");
  await player.wait(0.4);
  await player.shot("keys");
  for (const id of ["close", "close", "journey-dragon"]) await click(id);
  await player.wait(1);
  await player.shot("lesson-keys");
  await player.page.keyboard.press("Space");
  assert.equal((await player.wait(0.2)).lesson.done, 0);
  await player.page.keyboard.press("KeyJ");
  assert.equal((await player.wait(0.2)).lesson.done, 0.25);
  await player.leave();
});

test("reduced motion follows the system, even in mid-run", async () => {
  const player = await site.open("?play=dash");
  assert.equal((await player.wait(0.1)).reduced_motion, false);
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.until((state) => state.reduced_motion);
  await player.leave();
});

test("buttons keep clear of a notch", async () => {
  const player = await site.open("?play=dash");
  await player.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await player.until(({ buttons }) => buttons.every(({ x, y, w, h }) => x >= 47 && x + w <= 844 - 47 && y + h <= 390 - 21));
  await player.leave();
});
