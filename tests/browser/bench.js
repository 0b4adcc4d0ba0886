// Measures the game in Chromium, beside an empty macroquad app. tools/bench builds both and runs this.

import path from "node:path";
import { launch, PHONE, ROOT } from "./harness.js";
import { busiestOfEach, chooseEight, memoryOver, siteSize } from "./measures.js";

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

async function framesOver(page, seconds) {
  await page.evaluate(() => (window.timings = []));
  await page.waitForTimeout(1000 * seconds);
  return page.evaluate(() => window.timings);
}

async function frameRate(address) {
  const page = await visit(address);
  await page.waitForTimeout(5000);
  const [frames, quality] = [await framesOver(page, 10), await page.evaluate(() => window.updraft?.state().quality)];
  await page.close();
  return { rate: frames.length / 10, quality };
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

const spread = (work) => `${quantile(work, 0.5).toFixed(1)} ms median, ${quantile(work, 0.99).toFixed(1)} ms at the 99th percentile`;

/** A minute of frames from the start of a run, so that planning and making sounds count. None is rasterised. */
async function slowedWork(begin) {
  const before = (page) => page.addInitScript(() => (window.trueNow = Performance.prototype.now.bind(performance)));
  const player = await game.open("?demo=1&seed=1&quality=high", { before });
  const start = await begin(player);
  await player.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await player.tap(...(await player.find(start)));
  const work = await player.page.evaluate(async () => {
    const times = [];
    while (times.length < 3600) {
      await new Promise((next) => setTimeout(next));
      const began = window.trueNow();
      window.playFrame(60, false);
      times.push(window.trueNow() - began);
    }
    return times;
  });
  await player.context.close();
  return spread(work);
}

/** The same in real time, by Chromium's trace, where software GL and the throttle itself compete for the processor. */
async function slowedLive(address) {
  const page = await visit(address);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await site.browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.waitForTimeout(40_000);
  const { traceEvents } = JSON.parse(await site.browser.stopTracing());
  await page.close();
  return spread(traceEvents.filter(({ name, dur }) => name === "FireAnimationFrame" && dur).map(({ dur }) => dur / 1000));
}

const measures = {
  size: () => console.log(`site, gzipped: ${Math.round(siteSize() / 1000)} kB`),
  async frame() {
    for (const [name, { calls, bytes }] of Object.entries(await busiestOfEach(game, 420))) {
      console.log(`busiest frame of a ${name}: ${calls} draw calls, ${Math.round(bytes / 1000)} kB uploaded`);
    }
  },
  async rate() {
    const empty = (await frameRate("empty/")).rate;
    console.log(`empty app: ${empty} frames a second`);
    for (const query of ["dash", "dash&quality=high", "dash&track=pinewood", "dragon", "dragon&quality=high"]) {
      const { rate, quality } = await frameRate(`web/?demo=1&seed=1&play=${query}`);
      console.log(`${query}: ${rate} frames a second, ${(rate / empty).toFixed(2)} of the empty app's, at ${quality} quality`);
    }
  },
  async start() {
    const [empty, own] = await startUp(["empty/", "web/"]);
    console.log(`first frame: ${own.toFixed(0)} ms, ${(own / empty).toFixed(2)} × the empty app's ${empty.toFixed(0)} ms`);
  },
  async work() {
    const runs = { "a quick race": () => "play-dash", "seven aces": (player) => chooseEight(player).then(() => "pinewood"), "a raid": () => "play-dragon" };
    for (const [name, begin] of Object.entries(runs)) {
      console.log(`slowed 4 ×, ${name}: ${await slowedWork(begin)}`);
    }
    for (const address of ["empty/", "web/?demo=1&seed=1&play=dash", "web/?demo=1&seed=1&play=dragon"]) {
      console.log(`slowed 4 × beside software GL, ${address}: ${await slowedLive(address)}`);
    }
  },
  async memory() {
    const sizes = await memoryOver(game, 100, 18);
    console.log(`wasm memory over 30 minutes and 100 retries: ${sizes.map((size) => (size / 1e6).toFixed(1)).join(", ")} MB`);
  },
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures)) await measures[name]();
await site.close();
