// Measures the game in Chromium, beside an earlier build and an empty macroquad app. tools/bench builds them and runs this.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { launch, PHONE, ROOT, stopTheDate } from "./harness.js";
import { busiestInEditor, busiestOfEach, chooseEight, hillyTrack, holdAGate, memoryOver, siteSize, soundBytes } from "./measures.js";
import { ratesInTurns } from "./rates.js";

const site = await launch(path.join(ROOT, "target"));
const game = { open: (query, options) => site.open(`web/${query}`, options) };
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Runs in the page, and notes when each frame that drew anything ended. */
function timeFrames() {
  const [request, { clear }] = [window.requestAnimationFrame, WebGLRenderingContext.prototype];
  let hasDrawn = false;
  window.timings = [];
  WebGLRenderingContext.prototype.clear = function (mask) {
    hasDrawn = true;
    clear.call(this, mask);
  };
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      hasDrawn = false;
      callback(time);
      if (hasDrawn) window.timings.push(performance.now());
    });
}

async function visit(address) {
  const page = await site.browser.newPage(PHONE);
  await page.addInitScript(timeFrames);
  await page.goto(site.url + address);
  await page.waitForFunction(() => window.timings.length > 0, null, { polling: 100 });
  return page;
}

async function startUp(addresses) {
  const times = addresses.map(() => []);
  for (let round = 0; round < 7; round++) {
    for (const [index, address] of addresses.entries()) {
      const page = await visit(address);
      times[index].push(await page.evaluate(() => window.timings[0]));
      await page.close();
    }
  }
  return times.map((each) => quantile(each, 0.5));
}

const spread = (work) => [0.5, 0.99, 1].map((share) => quantile(work, share).toFixed(1)).join(" / ") + " ms (median / 99th percentile / longest)";

/** Runs in the page, and times the work of so many frames. None is rasterised. */
async function timeWork(frames) {
  const times = [];
  while (times.length < frames) {
    await new Promise((next) => setTimeout(next));
    const began = window.trueNow();
    window.playFrame(60, false);
    times.push(window.trueNow() - began);
  }
  return times;
}

/** A minute of frames from the start of a run, so that planning and making sounds count. The one that loads it is left out. */
async function firstMinute(player, slowDown, button) {
  for (const step of await player.wayTo(button)) await player.press(step);
  await slowDown();
  await player.tap(...(await player.find(button)));
  return (await player.page.evaluate(timeWork, 3601)).slice(1);
}

/** Each takes a player at the title, and returns the times of some frames after it has called `slowDown`. */
const workloads = {
  "a quick race": (player, slowDown) => firstMinute(player, slowDown, "play-dash"),
  "seven aces": (player, slowDown) => chooseEight(player).then(() => firstMinute(player, slowDown, "pinewood")),
  "a raid": (player, slowDown) => firstMinute(player, slowDown, "play-dragon"),
  async "a boss's death"(player, slowDown) {
    await player.page.goto(new URL("?play=dragon&demo=1&seed=1&quality=high", player.page.url()).href);
    await player.started();
    await player.until(({ dragon }) => dragon.boss_hits === 2, { limit: 600 });
    await slowDown();
    const times = [];
    while ((await player.state()).dragon.boss_hits) times.push(...(await player.page.evaluate(timeWork, 30)));
    return [...times, ...(await player.page.evaluate(timeWork, 300))];
  },
  async "a drag in the editor"(player, slowDown) {
    await stopTheDate(player.page);
    await player.page.goto(new URL("?play=editor&quality=high", player.page.url()).href);
    await player.started();
    const gate = await holdAGate(player);
    await slowDown();
    return timeDrag(player, gate, 600);
  },
};

/** The times of so many `frames` in which a finger that is down wanders round where it was. */
async function timeDrag(player, [x, y], frames) {
  const times = [];
  for (let frame = 0; frame < frames; frame++) {
    await player.move(x + 50 * Math.sin(frame / 20), y + 25 * Math.sin(frame / 31));
    times.push(...(await player.page.evaluate(timeWork, 1)));
  }
  return times;
}

const keepTrueClock = (page) => page.addInitScript(() => (window.trueNow = Performance.prototype.now.bind(performance)));

async function slowedWork(build, workload) {
  const player = await site.open(`${build}/?demo=1&seed=1&quality=high`, { before: keepTrueClock });
  const work = await workload(player, () => player.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 }));
  await player.context.close();
  return spread(work);
}

const measures = {
  size: () => console.log(`site, gzipped: ${Math.round(siteSize() / 1000)} kB`),
  async frame() {
    const busiest = { ...(await busiestOfEach(game, 420)), "drag in the editor": await busiestInEditor(game, 24) };
    for (const [name, { calls, triangles, bytes, overdraw }] of Object.entries(busiest)) {
      const layers = overdraw ? `, overdraw ${overdraw.toFixed(1)}` : "";
      console.log(`busiest frame of a ${name}: ${calls} draw calls, ${triangles} triangles, ${Math.round(bytes / 1000)} kB uploaded${layers}`);
    }
  },
  async rate() {
    const address = (build, game) => `${site.url}${build}/?demo=1&seed=1&quality=high&play=${game}`;
    const races = readdirSync(path.join(ROOT, "assets/tracks")).map((file) => `dash&track=${path.parse(file).name}`);
    const earlier = await ratesInTurns(site.browser, races.map((race) => address("baseline", race)), 8);
    const slowest = races.map((race, index) => [earlier[index], race]).sort(([one], [other]) => one - other);
    console.log(`the earlier build: ${slowest.map(([rate, race]) => `${race.split("=")[1]} ${rate.toFixed(0)}`).join(", ")}`);
    for (const game of ["dragon", ...slowest.slice(0, 3).map(([, race]) => race)]) {
      const [before, now] = await ratesInTurns(site.browser, [address("baseline", game), address("web", game)], 20);
      console.log(`${game}: ${now.toFixed(1)} frames a second, ${(now / before).toFixed(2)} × the earlier build's ${before.toFixed(1)}`);
    }
  },
  async views() {
    for (const track of ["skyline", "pinewood", "ironworks"]) {
      const address = (play) => `${site.url}web/?demo=1&seed=1&quality=high&track=${track}&play=${play}`;
      const [one, ...shared] = await ratesInTurns(site.browser, ["dash", "together&players=2", "together&players=4"].map(address), 12);
      const [two, four] = shared.map((rate) => (rate / one).toFixed(2));
      console.log(`${track}: two views at ${two} ×, and four at ${four} ×, the ${one.toFixed(1)} frames a second of one`);
    }
  },
  async start() {
    const [empty, own] = await startUp(["empty/", "web/"]);
    console.log(`first frame: ${own.toFixed(0)} ms, ${(own / empty).toFixed(2)} × the empty app's ${empty.toFixed(0)} ms`);
  },
  async work() {
    for (const [name, workload] of Object.entries(workloads)) {
      for (const build of ["baseline", "web"]) console.log(`slowed 4 ×, ${name} in ${build}: ${await slowedWork(build, workload)}`);
    }
  },
  async hills() {
    for (const build of ["baseline", "web"]) {
      const player = await site.open(`${build}/?quality=high`, { before: keepTrueClock });
      await player.drop(hillyTrack());
      const opening = [];
      while (!(await player.state()).drone) opening.push(...(await player.page.evaluate(timeWork, 5)));
      for (const id of ["pause", "menu", "tracks", "your-tracks", "about-own-0", "copy", "tool-place"]) await player.press(id).then(() => player.wait(1));
      const { things, file } = (await player.wait(2)).editor;
      await player.tap(...things.at(-1));
      await player.wait(0.5);
      await player.down(...things.at(-1));
      const dragging = quantile(await timeDrag(player, things.at(-1), 100), 0.5);
      assert.notEqual((await player.state()).editor.file, file, "the drag moves a hill");
      console.log(`200 wide hills in ${build}: ${Math.max(...opening).toFixed(0)} ms to open, ${dragging.toFixed(1)} ms a frame to drag one`);
      await player.context.close();
    }
  },
  async sound() {
    console.log(`decoded sound on the title: ${((await soundBytes(game, 25)) / 1e6).toFixed(0)} MB`);
  },
  async memory() {
    const sizes = await memoryOver(game, 100, 18);
    console.log(`wasm memory over 30 minutes and 100 retries: ${sizes.map((size) => (size / 1e6).toFixed(1)).join(", ")} MB`);
  },
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures)) await measures[name]();
await site.close();
