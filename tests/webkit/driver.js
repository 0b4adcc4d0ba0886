// Drives WebKitGTK's MiniBrowser through its WebDriver, which is a few HTTP requests.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Tries `attempt` until it gives something, for at most a minute. */
async function eventually(what, attempt) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
    const result = await attempt();
    if (result) return result;
  }
  assert.fail(`never saw ${what}`);
}

/** Starts the browser. An alert makes the next command fail. */
export async function launch() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  async function request(method, path, body) {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })).json();
    assert.ok(!value?.error, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }
  await eventually("the driver", () => request("GET", "/status").catch(() => null));
  const browser = { binary: process.env.MINIBROWSER, args: ["--automation"] };
  const { sessionId } = await request("POST", "/session", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": browser } } });
  const command = (name, body) => request(body ? "POST" : "GET", `/session/${sessionId}/${name}`, body);
  const run = (script) => command("execute/sync", { script: `return (${script})()`, args: [] });
  const state = () => run(() => window.updraft?.state() ?? null);
  const until = (isDone) => eventually(isDone, async () => [await state()].find((now) => now && isDone(now)));
  const act = (type, actions) => command("actions", { actions: [{ type, id: type, actions }] });
  return {
    run,
    until,
    open: (url) => command("url", { url }),
    back: () => command("back", {}),
    key: (type, value) => act("key", [{ type, value }]),
    type: (text) => act("key", [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })))),
    async narrow(pixels) {
      const { width, height } = await command("window/rect");
      await command("window/rect", { width: width - pixels, height });
    },
    /** Clicks a button, and holds it down until `meanwhile` is done. */
    async click(id, meanwhile = () => {}) {
      const { buttons } = await until(({ buttons }) => buttons.some((button) => button.id === id));
      const { x, y, w, h } = buttons.find((button) => button.id === id);
      const move = { type: "pointerMove", x: Math.round(x + w / 2), y: Math.round(y + h / 2) };
      await act("pointer", [move, { type: "pointerDown", button: 0 }]);
      await meanwhile();
      await act("pointer", [{ type: "pointerUp", button: 0 }]);
    },
    /** Saves a screenshot in target/screenshots/, and returns its bytes. */
    async shot(name) {
      const picture = Buffer.from(await command("screenshot"), "base64");
      writeFileSync(`target/screenshots/webkit-${name}.png`, picture);
      return picture;
    },
    async close() {
      await request("DELETE", `/session/${sessionId}`);
      driver.kill();
    },
  };
}
