import assert from "node:assert/strict";
import { after, test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { DESK, launch, PHONE, stopTheDate } from "./harness.js";
import { raceByThumb } from "./simulated.js";

const site = await launch();
after(() => site.close());

const around = (x, y, width, height) =>
  Array.from({ length: 24 }, (_, step) => [x - width * Math.cos(step * 0.26), y + height * Math.sin(step * 0.26)]);
const verdict = (player) => player.until(({ editor }) => editor.verdict !== "checking", { limit: 60 });
const toResults = (player) => raceByThumb(player, ({ page }) => page === "results").then(() => player.wait(2));

async function name(player, button, text) {
  await player.press(button);
  await player.page.keyboard.insertText(text);
  await player.page.tap("#naming-done");
  return player.wait(0.1);
}

async function copiedLink(player) {
  await player.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.press("share");
  await player.until(({ notice }) => /copied/.test(notice));
  return (await player.page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
}

test("by touch: draw, edit, fly, name and share a track, and a friend races it and sends a time back", async () => {
  const maker = await site.open("");
  await maker.press("editor");
  await maker.drag(around(440, 195, 150, 75));
  assert.equal((await maker.press("fly")).page, "play", "two taps and a stroke from the title");
  const drawn = (await maker.press("edit")).editor;

  await maker.tap(...drawn.things[3]);
  await maker.wait(0.1);
  const [x, y] = await maker.find("raise");
  await maker.drag([[x, y], [x, y - 10], [x, y - 20]]);
  for (const id of ["tool-scene", "laps", "laps", "laps"]) await maker.press(id);
  const { editor } = await verdict(maker);
  assert.deepEqual([editor.verdict, editor.things[3][1] < drawn.things[3][1] - 3], ["flyable", true]);
  assert.match(editor.file, /laps: 1\b/);
  await maker.shot("editor");
  assert.deepEqual((await name(maker, "rename", "<b>Žluť</b> Петля")).library, ["<b>Žluť</b> Петля"]);

  await maker.press("share");
  await maker.wait(0.5);
  const picture = PNG.sync.read(await maker.shot("editor-share"));
  const link = await copiedLink(maker);
  assert.ok(link.length < 1000 && jsQR(picture.data, picture.width, picture.height).data === link, link);
  for (const id of ["close", "fly"]) await maker.press(id);
  await toResults(maker);

  const friend = await site.open(link.slice(site.url.length));
  await friend.until(({ page }) => page === "lesson");
  const opened = await friend.press("skip");
  assert.deepEqual([opened.library, opened.drone.drones], [["<b>Žluť</b> Петля"], 3]);
  await friend.tap(170, 260);
  await toResults(friend);
  assert.equal((await name(friend, "name", "Bo")).player, "Bo");
  await friend.shot("friend-results");
  await friend.press("close");
  await friend.wait(1);
  const answer = await copiedLink(friend);
  await friend.leave();

  await maker.page.goto("about:blank");
  await maker.page.goto(answer);
  await maker.started();
  await maker.until(({ page }) => page === "lesson");
  const { friends, library } = await maker.press("skip");
  assert.deepEqual([friends.map((friend) => friend.name).sort(), library.length], [["Bo", "You"], 1]);
  await maker.wait(0.5);
  await maker.shot("friends-table");
  await maker.leave();
});

test("upright, two fingers zoom, and a reload in the middle of the work keeps every edit", async () => {
  const player = await site.open("?play=editor", { device: { ...PHONE, viewport: { width: 390, height: 844 } } });
  await player.drag(around(195, 380, 120, 170));
  const before = (await player.wait(1)).editor;
  await player.down(170, 380, 1);
  await player.down(220, 380, 2);
  for (const spread of [40, 60]) await Promise.all([player.move(195 - spread, 380, 1), player.move(195 + spread, 380, 2)]);
  await player.wait(0.1);
  await player.cancel();
  const zoomed = (await player.wait(0.5)).editor;
  assert.ok(zoomed.eye[1] < 0.7 * before.eye[1] && zoomed.file === before.file);
  for (const id of ["tool-place", "place-hill"]) await player.press(id);
  await player.tap(195, 380);
  const { file } = (await player.wait(0.1)).editor;
  await player.shot("editor-upright");
  await player.reload();
  assert.ok(/hills/.test(file) && (await player.state()).editor.file === file);
  await player.leave();
});

test("with mouse and keys, a drag moves a gate, and Ctrl+Z takes it back", async () => {
  const player = await site.open("?play=editor", { device: DESK, before: stopTheDate });
  for (const id of ["surprise", "tool-gate"]) await player.click(id);
  const { editor } = await verdict(player);
  const [{ mouse, keyboard }, [x, y]] = [player.page, editor.things[2]];
  await mouse.move(x, y);
  await mouse.down();
  for (let step = 1; step <= 10; step++) {
    await mouse.move(x + 3 * step, y);
    await player.wait(0.1);
  }
  await mouse.up();
  const { file, things } = (await player.wait(0.1)).editor;
  assert.ok(file !== editor.file && things.length === editor.things.length && things[2][0] > x + 20, "the gate has moved");
  await keyboard.press("Control+z");
  assert.equal((await player.wait(0.1)).editor.file, editor.file);
  await mouse.wheel(0, -300);
  assert.ok((await player.wait(0.5)).editor.eye[1] < editor.eye[1]);
  await keyboard.press("Enter");
  assert.notEqual((await player.wait(0.2)).page, "editor");
  await player.leave();
});
