// Opens the built site in Chromium and plays it as a person would: with real touches, keys and clicks.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const SITE = path.join(ROOT, "target/web");
const SCREENSHOTS = path.join(ROOT, "target/screenshots");

export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const INSECURE_HOST = "updraft.test";
export const DESK = { viewport: { width: 960, height: 540 } };
export const SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";

const WAYS_FROM_TITLE = {
  tracks: ["map-dash"],
  daily: ["map-dash"],
  hangar: ["map-dash"],
  "play-dash": ["map-dash", "tracks"],
  missions: ["map-dragon"],
  "daily-raid": ["map-dragon"],
  "play-dragon": ["map-dragon", "missions"],
  "play-classic": ["map-dragon", "missions"],
  help: ["settings"],
};

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  return process.env.CHROMIUM || places.find(existsSync);
}

/** Starts the server that tools/play uses. */
export async function serve(folder) {
  const server = spawn("python3", [path.join(ROOT, "tools/lib/serve.py"), "--folder", folder, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  return { server, url: line.match(/http:\S+/)[0] };
}

/** Serves the site as an odd host would. `answer` gets each path, the response, and a function that reads its file. */
export async function serveOddly(answer) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const server = createServer(({ url }, response) => {
    const file = path.join(SITE, url === "/" ? "index.html" : path.basename(url));
    response.setHeader("content-type", types[path.extname(file)] ?? "application/octet-stream");
    answer(url, response, () => readFileSync(file));
  });
  await once(server.unref().listen(0, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

/** Starts the server that tools/play uses, and a browser. It finds INSECURE_HOST on loopback. */
export async function launch(folder = SITE) {
  const { server, url } = await serve(folder);
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  return {
    url,
    browser,
    open: (query, options) => Player.open(browser, url + query, options),
    async close() {
      await browser.close();
      server.kill();
    },
  };
}

/**
 * Runs in the page, and takes over its clock. Time then passes only in `advance`, so a test plays the same on a slow
 * machine as on a fast one. Software GL is slow, so all but the last frame of each advance skip their draw calls.
 */
function installClock() {
  let [now, waiting, serial, drawing] = [0, new Map(), 0, true];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.set(++serial, callback) && serial;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.gpu = { calls: 0, triangles: 0, bytes: 0 };

  const context = WebGLRenderingContext.prototype;
  const { getExtension, clear } = context;
  context.clear = function (mask) {
    if (drawing) clear.call(this, mask);
  };
  context.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === "ANGLE_instanced_arrays") {
      const draw = Object.getPrototypeOf(extension).drawElementsInstancedANGLE;
      extension.drawElementsInstancedANGLE = (mode, indices, ...rest) => {
        window.gpu.calls++;
        window.gpu.triangles += indices / 3;
        if (drawing) draw.call(extension, mode, indices, ...rest);
      };
    }
    return extension;
  };
  for (const name of ["bufferData", "bufferSubData", "texImage2D", "texSubImage2D"]) {
    const upload = context[name];
    context[name] = function (...rest) {
      window.gpu.bytes += rest.find(ArrayBuffer.isView)?.byteLength ?? 0;
      upload.apply(this, rest);
    };
  }

  window.playFrame = (rate, show) => {
    const due = [...waiting.values()];
    // The clock starts with the game, however long that took to load.
    if (due.length === 0 && now === 0) return;
    [now, waiting, drawing] = [now + 1000 / rate, new Map(), show || window.drawsEveryFrame];
    window.gpu = { calls: 0, triangles: 0, bytes: 0 };
    due.forEach((callback) => callback(now));
  };
  window.advance = (frames, rate, show) => {
    for (let frame = 1; frame <= frames; frame++) window.playFrame(rate, show && frame === frames);
    return window.updraft.state();
  };
}

/** What the game leaves to chance, such as a surprise in the editor, is seeded by the date. This makes it repeat. */
export function stopTheDate(page, day = 1) {
  return page.addInitScript((day) => (Date.now = () => Date.UTC(2027, 0, day)), day);
}

/** Taps the page's sound on its way to the `speakers`. `level()` is its present peak, and `starts` has each long sound's start. */
export function listen(page) {
  return page.addInitScript(() => {
    const [{ connect }, { start }] = [AudioNode.prototype, AudioBufferSourceNode.prototype];
    let meter;
    window.starts = [];
    AudioNode.prototype.connect = function (node) {
      window.speakers = this.context;
      if (node === this.context.destination) connect.call(this, (meter ??= this.context.createAnalyser()));
      return connect.call(this, node);
    };
    AudioBufferSourceNode.prototype.start = function (when) {
      if (!this.loop && this.buffer.duration > 5) window.starts.push(when);
      start.call(this, when);
    };
    window.level = () => {
      const samples = new Float32Array(meter.fftSize);
      meter.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    };
  });
}

/** One visit to the page. */
export class Player {
  fingers = new Map();
  complaints = [];

  /** Options: `device`, `realTime` to leave the clock alone, `takesLessons`, and `before`, which is given the page before it loads. */
  static async open(browser, url, { device = PHONE, realTime = false, takesLessons = false, context, before } = {}) {
    const player = new Player();
    player.context = context ?? (await browser.newContext(device));
    const page = (player.page = await player.context.newPage());
    Object.assign(player, { realTime, takesLessons });
    page.on("pageerror", (error) => player.complaints.push(String(error)));
    page.on("console", (message) => {
      const isDriverAdvice = /GL Driver Message.*Performance/.test(message.text());
      if (["error", "warning"].includes(message.type()) && !isDriverAdvice) player.complaints.push(message.text());
    });
    if (!realTime) await page.addInitScript(installClock);
    await before?.(page);
    player.devtools = await player.context.newCDPSession(page);
    await page.goto(url);
    await player.started();
    return player;
  }

  /** Waits for the game's first frame, or for the page to give up. */
  async started() {
    const ready = () => !document.querySelector("#reload").hidden || (window.updraft && (window.advance?.(1, 60, false) ?? window.updraft.state()));
    await this.page.waitForFunction(ready, null, { polling: 20 });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Presses a button that offers a file, and returns the file. */
  async download(id) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(id)]);
    return { name: download.suggestedFilename(), mimeType: "text/plain", buffer: readFileSync(await download.path()) };
  }

  /** Drops a file that holds `text` on the page. */
  drop(text) {
    return this.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  }

  /** Tells the page that its tab is hidden, or shown again. A driven browser never does so itself. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden ? "hidden" : "visible");
  }

  state() {
    return this.page.evaluate(() => window.updraft.state());
  }

  /** Lets time pass, at `rate` frames a second, and returns the state. */
  async wait(seconds, rate = 30) {
    if (this.realTime) return this.page.waitForTimeout(seconds * 1000).then(() => this.state());
    const frames = Math.max(1, Math.round(seconds * rate));
    return this.page.evaluate(([frames, rate]) => window.advance(frames, rate, false), [frames, rate]);
  }

  /** Lets time pass until the state satisfies `isDone`, calling `act` every `step` seconds meanwhile. */
  async until(isDone, { limit = 20, step = 0.2, act } = {}) {
    let state = await this.state();
    for (let spent = 0; !isDone(state); spent += step) {
      assert.ok(spent < limit, `still waiting for ${isDone} in ${JSON.stringify(state)}`);
      await act?.(state);
      state = await this.wait(step);
    }
    return state;
  }

  async touch(type, changed) {
    const touchPoints = changed.map((id) => ({ id, ...this.fingers.get(id) }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  down(x, y, finger = 0) {
    this.fingers.set(finger, { x, y });
    return this.touch("touchStart", [...this.fingers.keys()]);
  }

  move(x, y, finger = 0) {
    this.fingers.set(finger, { x, y });
    return this.touch("touchMove", [...this.fingers.keys()]);
  }

  async up(finger = 0) {
    await this.touch("touchEnd", [finger]);
    this.fingers.delete(finger);
  }

  /** Chromium does not wait for the page to hear of this, as it does for other touches. */
  async cancel() {
    this.fingers.clear();
    await this.page.evaluate(() => void (window.cancelled = new Promise((heard) => addEventListener("touchcancel", () => heard(), { once: true, capture: true }))));
    await this.touch("touchCancel", []);
    await this.page.evaluate(() => window.cancelled);
  }

  async tap(x, y, finger = 0) {
    await this.down(x, y, finger);
    await this.up(finger);
  }

  /** Draws one finger through the points, and waits for what follows. */
  async drag([first, ...rest]) {
    await this.down(...first);
    for (const point of rest) await this.move(...point);
    await this.wait(0.05);
    await this.up();
    return this.wait(0.1);
  }

  /** The middle of the button with this id. */
  async find(id) {
    const { buttons } = await this.state();
    const button = buttons.find((button) => button.id === id);
    assert.ok(button, `no button ${id} among ${buttons.map((button) => button.id)}`);
    return [button.x + button.w / 2, button.y + button.h / 2];
  }

  /** The buttons that lead to this one, if it is behind the title or the results. */
  async wayTo(id) {
    const { page, buttons } = await this.state();
    if (buttons.some((button) => button.id === id)) return [];
    return { title: WAYS_FROM_TITLE[id], results: ["details"] }[page] ?? [];
  }

  /** Taps a button, and waits for what follows. Lessons are skipped, unless this player takes them. */
  async press(id) {
    for (const step of await this.wayTo(id)) await this.press(step);
    await this.tap(...(await this.find(id)), 9);
    const state = await this.wait(this.realTime ? 1 : 0.1);
    return state.page === "lesson" && !this.takesLessons ? this.press("skip") : state;
  }

  /** Shares a run for the first time, and so is asked for a name. */
  async share(name = "") {
    await this.press("share");
    await this.page.fill("#naming[open] input", name);
    // The frame that answers this takes the picture, and so must be drawn.
    if (!this.realTime) await this.page.evaluate(() => window.advance(1, 60, true));
    await this.page.tap("#naming-done");
    return this.wait(0.1);
  }

  /** Clicks a button with the mouse, and waits for what follows. */
  async click(id) {
    for (const step of await this.wayTo(id)) await this.click(step);
    await this.page.mouse.click(...(await this.find(id)));
    return this.wait(0.1);
  }

  /** Saves a screenshot in target/screenshots/, and returns its bytes. */
  async shot(name) {
    if (!this.realTime) await this.page.evaluate(() => window.advance(1, 60, true));
    return this.page.screenshot({ path: path.join(SCREENSHOTS, `${name}.png`) });
  }

  /** From now on no frame skips its draw calls. The photographs of tracks need that, or they come out black. */
  drawEveryFrame() {
    return this.page.evaluate(() => (window.drawsEveryFrame = true));
  }

  /** Leaves, failing if the console held any error or warning. */
  async leave() {
    await this.context.close();
    assert.deepEqual(this.complaints, []);
  }
}
