// Gamepads, as stand-ins that follow the W3C's description: a list of slots, in which one that has gone is null.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESK, launch } from "./harness.js";

const site = await launch();
after(() => site.close());

/** Opens the game with these gamepads plugged in, each given as its mapping and its axes at rest. */
function withPads(query, pads) {
  const plugIn = (pads) => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pads = pads.map(([mapping, axes], index) => ({ mapping, axes, index, connected: true, buttons: buttons() }));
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
