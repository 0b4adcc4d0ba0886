// Gamepads, as stand-ins that follow the W3C's description: a list of slots, in which one that has gone is null.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESK, launch } from "./harness.js";
import { aim } from "./simulated.js";

const site = await launch();
after(() => site.close());

/** Opens the game with these gamepads plugged in, each given as its mapping and its axes at rest. */
function withPads(query, pads) {
  const plugIn = (pads) => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pads = pads.map(([mapping, axes], index) => ({ id: `Pad ${index}`, mapping, axes, index, connected: true, buttons: buttons() }));
    navigator.getGamepads = () => structuredClone(window.pads);
  };
  return site.open(query, { device: DESK, before: (page) => page.addInitScript(plugIn, pads) });
}

const push = (player, slot, axis, value) => player.page.evaluate(([slot, axis, value]) => (window.pads[slot].axes[axis] = value), [slot, axis, value]);
const climb = async (player) => (await player.wait(1)).drone.velocity[1];

test("whichever is moved is used, and the game pauses when that one drops out", async () => {
  const player = await withPads("?play=dash&seed=1", [["standard", [0, 0, 0, 0]], ["standard", [0, 0, 0, 0]], ["standard", [0, 0, 0, 0]]]);
  await player.wait(2.5);
  await push(player, 1, 1, -1);
  assert.ok((await climb(player)) > 4);
  await player.page.evaluate(() => (window.pads[0] = null));
  assert.equal((await player.wait(0.1)).paused, false);
  await player.page.evaluate(() => (window.pads[1] = null));
  assert.equal((await player.wait(0.1)).paused, true);
  await player.leave();
});

test("an axis that rests at 0.2 steers only when the dead zone is made small", async () => {
  for (const [presses, steers] of [[0, false], [2, true]]) {
    const player = await withPads("?seed=1", [["standard", [0.2, 0, 0.2, 0]]]);
    for (const id of ["settings", "gamepad", ...Array(presses).fill("dead-zone"), "close", "close", "play-dash", "skip"]) await player.click(id);
    for (const pressed of [true, false]) await player.page.evaluate((pressed) => (window.pads[0].buttons[0].pressed = pressed), pressed).then(() => player.wait(0.1));
    await player.wait(2.4);
    assert.equal((await player.wait(1)).drone.velocity[2] > 0.5, steers);
    await player.leave();
  }
});

test("a transmitter's axes are assigned by pushing them, and are kept", async () => {
  // Its throttle, the third, rests at an end.
  const player = await withPads("?seed=1", [["", [0, 0, -1, 0, 0]]]);
  for (const value of [0.4, 0]) await push(player, 0, 3, value).then(() => player.wait(0.1));
  for (const id of ["settings", "gamepad", "pad-left-y"]) await player.click(id);
  await push(player, 0, 4, -1);
  const { buttons } = await player.wait(0.5);
  await player.shot("gamepad");
  assert.equal(buttons.find(({ id }) => id === "pad-left-y").detail, "Axis 5, reversed");

  await player.page.goto(`${site.url}?play=dash&seed=1`);
  await player.started();
  await player.wait(2.5);
  assert.ok(Math.abs(await climb(player)) < 0.1);
  await push(player, 0, 4, -1);
  assert.ok((await climb(player)) > 4);
  await player.leave();
});

test("two gamepads and the keyboard join and race, and one that drops out gets its own seat back", async () => {
  const player = await withPads("?seed=1", [["standard", [0, 0, 0, 0]], ["standard", [0, 0, 0, 0]]]);
  const { keyboard } = player.page;
  const pressA = async (slot) => {
    for (const pressed of [true, false]) await player.page.evaluate(([slot, pressed]) => (window.pads[slot].buttons[0].pressed = pressed), [slot, pressed]).then(() => player.wait(0.1));
  };
  for (const id of ["together", "tracks", "skyline", "laps", "laps"]) await player.click(id);
  await pressA(1);
  await keyboard.press("Space");
  await player.wait(0.1);
  await pressA(0);
  await player.shot("lobby-of-three");
  await pressA(1);
  for (const slot of [0, 1]) await pressA(slot);
  await keyboard.press("Space");

  const slots = { 0: 1, 2: 0 };
  const act = async ({ players }) => {
    const sticks = players.map(aim);
    for (const [seat, slot] of Object.entries(slots)) await player.page.evaluate(([slot, [x, y]]) => (window.pads[slot].axes = [0.7 * x, -0.7 * y, 0, 0]), [slot, sticks[seat]]);
    const [right, up] = sticks[1];
    for (const [key, push] of [["d", right], ["a", -right], ["w", up], ["s", -up]]) await keyboard[push > 0.25 ? "down" : "up"](key);
  };
  const race = (isDone) => player.until(isDone, { limit: 70, step: 0.1, act });
  await race(({ players }) => players.every(({ gates }) => gates >= 3));
  await player.shot("three-views");

  const gone = await player.page.evaluate(() => window.pads.splice(1, 1, null)[0]);
  assert.equal((await player.wait(0.1)).page, "paused");
  await player.page.evaluate((pad) => window.pads.push({ ...pad, index: 2, axes: [0, 0, 0, 0] }), gone);
  slots[0] = 2;
  await player.wait(0.5);
  await pressA(2);
  await player.until(({ page }) => page === "play");
  const { players, page } = await race(({ page }) => page !== "play");
  assert.equal(page, "podium");
  assert.ok(players.every(({ gates }) => gates >= 7), JSON.stringify(players));
  await player.leave();
});
