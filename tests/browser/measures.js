// Counts and bytes, which the tests assert and the benchmark prints.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { PHONE, SITE, stopTheDate } from "./harness.js";

/** A long phone under a browser's bar, which shows the most of the dragon's country. */
const WIDEST = { width: 932, height: 370 };

/** The bytes of the whole site, with each file gzipped. */
export function siteSize() {
  return readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(path.join(SITE, name))).length, 0);
}

/** Goes from the title to the tracks, and asks for seven aces. */
export async function chooseEight(player) {
  for (const id of ["tracks", ...Array(5).fill("rivals"), ...Array(4).fill("level")]) await player.press(id);
}

/** The most draw calls, triangles and bytes uploaded in any frame of the next `seconds`. */
export function busiest(player, seconds) {
  return player.page.evaluate((frames) => {
    const most = { calls: 0, triangles: 0, bytes: 0 };
    for (let frame = 0; frame < frames; frame++) {
      window.advance(1, 10, false);
      for (const name in most) most[name] = Math.max(most[name], window.gpu[name]);
    }
    return most;
  }, 10 * seconds);
}

/** Runs in the page. Every triangle then adds 1 to the red of each pixel that it covers, hidden or not. */
function countLayers() {
  const context = WebGLRenderingContext.prototype;
  const { shaderSource, enable, disable, blendFunc } = context;
  context.shaderSource = function (shader, source) {
    // The old colour is kept in a trace, or the uniforms and attributes that make it would be optimised away.
    const counting = source.replace(/}\s*$/, "gl_FragColor = 1e-6 * gl_FragColor + 1.0 / 255.0;\n}");
    shaderSource.call(this, shader, source.includes("gl_FragColor") ? counting : source);
    enable.call(this, this.BLEND);
    blendFunc.call(this, this.ONE, this.ONE);
  };
  context.enable = function (feature) {
    if (feature !== this.DEPTH_TEST) enable.call(this, feature);
  };
  context.disable = function (feature) {
    if (feature !== this.BLEND) disable.call(this, feature);
  };
  context.blendFunc = context.blendFuncSeparate = context.clearColor = () => {};
  window.overdraw = () => {
    window.advance(1, 60, true);
    const gl = document.querySelector("canvas").getContext("webgl");
    const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    let layers = 0;
    for (let red = 0; red < pixels.length; red += 4) layers += pixels[red];
    return layers / (pixels.length / 4);
  };
}

/** `busiest`, with the most triangles over the average pixel in one frame of every `gap` seconds. */
async function busiestWithOverdraw(player, seconds, gap) {
  const most = { calls: 0, triangles: 0, bytes: 0, overdraw: 0 };
  for (let spent = 0; spent < seconds; spent += gap) {
    const stretch = { ...(await busiest(player, gap)), overdraw: await player.page.evaluate(() => window.overdraw()) };
    for (const name in most) most[name] = Math.max(most[name], stretch[name]);
  }
  await player.leave();
  return most;
}

/** The same for a lap of eight on each of the busiest tracks, and for `seconds` of the autopilot's raid. */
export async function busiestOfEach(site, seconds) {
  const [races, before] = [{}, (page) => page.addInitScript(countLayers)];
  for (const track of ["neon-mile", "cargo-sway", "spillway", "chimney", "pinewood"]) {
    const racer = await site.open(`?demo=1&seed=1&quality=high&track=${track}`, { before });
    await chooseEight(racer);
    await racer.press("play-dash");
    races[`race on ${track}`] = await busiestWithOverdraw(racer, 36, 1);
  }
  const raider = await site.open("?play=dragon&demo=1&seed=6&quality=high", { device: { ...PHONE, viewport: WIDEST }, before });
  return { ...races, raid: await busiestWithOverdraw(raider, seconds, 5) };
}

/** A track with as many hills as one may have, each wide enough to reach the whole of it. */
export function hillyTrack() {
  const hills = Array.from({ length: 200 }, (_, hill) => `(center: (${(hill % 20) * 12 - 120}, ${Math.floor(hill / 20) * 24 - 120}), radius: 500, height: 1)`);
  const gates = Array.from({ length: 8 }, (_, gate) => `(position: (${Math.round(150 * Math.cos(gate * 0.785))}, 215, ${Math.round(150 * Math.sin(gate * 0.785))}))`);
  return `(format: 2, name: "Downs", theme: Canyon, waypoints: [${gates}], hills: [${hills}])`;
}

/** The bytes of decoded sound that the page holds, at the most, over `seconds` of real time on the title. */
export async function soundBytes(site, seconds) {
  const player = await site.open("?quality=low", { realTime: true });
  await player.tap(220, 20);
  let most = 0;
  for (let second = 0; second < seconds; second++) {
    await player.wait(1);
    most = Math.max(most, await player.page.evaluate("[...sounds.values()].reduce((sum, sound) => sum + 4 * sound.length, 0)"));
  }
  await player.leave();
  return most;
}

/** From the editor's first page: asks for a surprise, and takes hold of its third gate. Returns where that is. */
export async function holdAGate(player) {
  for (const id of ["surprise", "tool-gate"]) await player.press(id);
  const { editor } = await player.until(({ editor }) => editor.verdict !== "checking", { limit: 60 });
  await player.down(...editor.things[2]);
  return editor.things[2];
}

/** The busiest frame while a gate is dragged, in each of so many surprises. */
export async function busiestInEditor(site, surprises) {
  const most = { calls: 0, triangles: 0, bytes: 0 };
  for (let day = 1; day <= surprises; day++) {
    const player = await site.open("?play=editor&quality=high", { before: (page) => stopTheDate(page, day) });
    const [x, y] = await holdAGate(player);
    for (let step = 1; step <= 20; step++) {
      await player.move(x + 3 * step, y);
      const frame = await busiest(player, 0.1);
      for (const name in most) most[name] = Math.max(most[name], frame[name]);
    }
    await player.leave();
  }
  return most;
}

/** The bytes of wasm memory after each tenth of `retries`, which take turns between the games and last `seconds` each. */
export async function memoryOver(site, retries, seconds) {
  const [player, sizes] = [await site.open("?demo=1&quality=high", { before: stopTheDate }), []];
  await player.press("play-dash");
  for (let retry = 1; retry <= retries; retry++) {
    await player.wait(seconds, 15);
    const changesGame = retry % (retries / 10) === 0;
    for (const id of changesGame ? ["pause", "menu", sizes.length % 2 ? "play-dash" : "play-dragon"] : ["pause", "retry"]) await player.press(id);
    if (changesGame) sizes.push(await player.page.evaluate(() => window.wasm_memory.buffer.byteLength));
  }
  await player.leave();
  return sizes;
}
