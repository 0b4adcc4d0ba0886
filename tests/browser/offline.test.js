// The site as it is published: unzipped into a folder of another, and kept by a service worker.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { launch, PHONE, ROOT } from "./harness.js";

const host = mkdtempSync(path.join(tmpdir(), "updraft-"));
const python = (...rest) => execFileSync("python3", rest, { cwd: ROOT });
const publish = (folder) => python("-m", "zipfile", "-e", "target/updraft-web.zip", path.join(host, folder));
publish("games/updraft");
const site = await launch(host);
after(() => site.close().then(() => rmSync(host, { recursive: true })));

const kept = (player) => player.page.evaluate(() => navigator.serviceWorker.ready.then(() => caches.keys()));

test("from a sub-path it is installable, asks nothing of other origins, and plays offline after one visit", async () => {
  const [context, asked] = [await site.browser.newContext(PHONE), []];
  context.on("request", (request) => asked.push(request.url()));
  const player = await site.open("games/updraft/", { context });
  await player.wait(0.2);
  await kept(player);
  const { installabilityErrors } = await player.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  assert.deepEqual(asked.filter((url) => !url.startsWith(`${site.url}games/updraft/`)), []);

  rmSync(path.join(host, "games"), { recursive: true });
  await context.setOffline(true);
  await player.page.goto(`${site.url}games/updraft/index.html?play=dragon`);
  await player.started();
  assert.equal((await player.wait(0.5)).scene, "dragon");
  const notices = await player.page.evaluate(() => fetch("licences.txt").then((response) => response.text()));
  assert.ok(["miniquad", "quad-snd", "SIL Open Font License"].every((name) => notices.includes(name)));
  await player.leave();
});

test("a new release waits for the next visit, and one that is half uploaded is not taken", async () => {
  publish("live");
  const [live, next] = ["live", "next"].map((folder) => path.join(host, folder));
  const player = await site.open("live/?play=dash");
  await player.wait(0.2);
  const [old] = await kept(player);
  const isNew = () => player.page.evaluate(() => window.isNew ?? false);
  const update = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((done) => setTimeout(done, 20));
    return worker.state;
  };

  publish("next");
  rmSync(path.join(next, "worker.js"));
  appendFileSync(path.join(next, "main.js"), "window.isNew = true;");
  const unpack = "import lzma, sys; open(sys.argv[1], 'wb').write(lzma.open(sys.argv[1] + '.xz').read())";
  python("-c", unpack, path.join(next, "updraft.wasm"));
  python("tools/lib/finish_site.py", next, path.join(host, "next.zip"));
  // The server tells new files from old by the second in which they were written.
  await new Promise((done) => setTimeout(done, 1100));
  writeFileSync(path.join(live, "worker.js"), readFileSync(path.join(next, "worker.js")));
  assert.equal(await player.page.evaluate(update), "redundant");

  cpSync(next, live, { recursive: true });
  const { tick } = await player.wait(1);
  assert.equal(await player.page.evaluate(update), "activated");
  assert.ok((await player.wait(1)).tick > tick && !(await isNew()), "the run goes on");
  assert.deepEqual((await kept(player)).map((name) => name === old), [false]);
  await player.reload();
  assert.ok(await isNew());
  await player.context.close();
});

test("it plays inside a frame on another site", async () => {
  publish("framed");
  const frame = `<body style="margin: 0"><iframe src="${site.url}framed/" width="800" height="380" style="border: 0"></iframe>`;
  writeFileSync(path.join(host, "frame.html"), frame);
  const page = await site.browser.newPage({ viewport: { width: 844, height: 390 }, hasTouch: true });
  await page.goto(`${site.url.replace("127.0.0.1", "localhost")}frame.html`);
  const game = page.frames()[1];
  const buttons = await (await game.waitForFunction(() => window.updraft?.state()?.tick > 30 && window.updraft.state().buttons)).jsonValue();
  const { x, y } = buttons.find(({ id }) => id === "play-dragon");
  await page.touchscreen.tap(x + 40, y + 40);
  await game.waitForFunction(() => window.updraft.state().tick > 200 && window.updraft.state().scene === "dragon");
  await page.waitForTimeout(1000);
  await page.keyboard.press("Space");
  await game.waitForFunction(() => window.updraft.state().lesson.done > 0);
  await page.close();
});
