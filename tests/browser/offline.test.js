// The site as it is published: unzipped into a folder of another, and kept by a service worker.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { crc32 } from "node:zlib";
import { launch, PHONE, Player, ROOT, SAFARI, serveOddly } from "./harness.js";

const host = mkdtempSync(path.join(tmpdir(), "updraft-"));
const python = (...rest) => execFileSync("python3", rest, { cwd: ROOT });
const publish = (folder) => python("-m", "zipfile", "-e", "target/updraft-web.zip", path.join(host, folder));
publish("games/updraft");
const site = await launch(host);
after(() => site.close().then(() => rmSync(host, { recursive: true })));

/** The same text under format 9, with its checksum made good, as docs/formats.md describes the wrapping. */
function resealAsNewer(text) {
  const header = text.replace(/\d+\.[^.]*$/, "9.");
  const body = Buffer.from(text.split(".")[2], "base64url");
  body.writeUInt32LE(crc32(Buffer.concat([Buffer.from(header), body.subarray(0, -4)])), body.length - 4);
  return header + body.toString("base64url");
}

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

/** Makes a release in `folder` that differs from the present one by setting `window.isNew`. */
async function buildNextRelease(folder) {
  const next = path.join(host, folder);
  publish(folder);
  rmSync(path.join(next, "worker.js"));
  appendFileSync(path.join(next, "main.js"), "window.isNew = true;");
  const unpack = "import lzma, sys; open(sys.argv[1], 'wb').write(lzma.open(sys.argv[1] + '.xz').read())";
  python("-c", unpack, path.join(next, "updraft.wasm"));
  python("tools/lib/finish_site.py", next, path.join(host, "next.zip"));
  // The server tells new files from old by the second in which they were written.
  await new Promise((done) => setTimeout(done, 1100));
  return next;
}

test("a new release waits for the next visit, and one that is half uploaded is not taken", async () => {
  publish("live");
  const live = path.join(host, "live");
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

  const next = await buildNextRelease("next");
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

test("a link from a newer release stays in the address, and opens once that release is there", async () => {
  publish("stale");
  const player = await site.open("stale/");
  await player.wait(0.2);
  await kept(player);
  await player.reload();
  const newer = resealAsNewer(readFileSync(new URL("../fixtures/challenge-2.txt", import.meta.url), "utf8"));
  cpSync(await buildNextRelease("fresh"), path.join(host, "stale"), { recursive: true });
  await player.page.evaluate((link) => (location.hash = link), newer);
  await Promise.all([player.page.waitForEvent("load"), player.until(({ notice }) => /newer/.test(notice))]);
  await player.started();
  // This "newer" release cannot read it either, and must not reload for ever.
  assert.match((await player.wait(0.2)).notice, /newer/);
  await player.page.waitForTimeout(500);
  assert.deepEqual(await player.page.evaluate(() => [window.isNew, location.hash]), [true, `#${newer}`]);
  await player.context.close();
});

test("it plays offline from a host that has no folder index, and from one that redirects to the folder", async () => {
  for (const [refused, answer, opened] of [["/", 404, "index.html"], ["/index.html", 308, ""]]) {
    const { server, url } = await serveOddly((asked, response, read) => {
      if (asked === refused) response.writeHead(answer, { location: "/" }).end();
      else response.end(read());
    });
    const player = await Player.open(site.browser, url + opened);
    await player.wait(0.2);
    await kept(player);
    server.close();
    server.closeAllConnections();
    await player.reload();
    assert.equal((await player.wait(0.2)).page, "title");
    await player.context.close();
  }
});

test("from a frame in Safari, two taps take the progress into a tab of its own", async () => {
  publish("portal");
  writeFileSync(path.join(host, "portal.html"), `<body style="margin: 0"><iframe src="${site.url}portal/" width="800" height="380" style="border: 0"></iframe>`);
  const page = await site.browser.newPage({ viewport: { width: 844, height: 390 }, hasTouch: true, userAgent: SAFARI });
  await page.goto(`${site.url.replace("127.0.0.1", "localhost")}portal.html`);
  const game = page.frames()[1];
  await game.waitForFunction(() => window.updraft?.state());
  await game.evaluate((save) => (location.hash = save), readFileSync(new URL("../fixtures/save-2-streak-of-3.txt", import.meta.url), "utf8"));
  await game.tap("[data-id=carry]");
  const [tab] = await Promise.all([page.waitForEvent("popup"), game.tap("[data-id=confirm]")]);
  const hoard = await game.evaluate(() => window.updraft.state().hoard);
  await page.goto("about:blank");
  await tab.waitForFunction((coins) => window.updraft?.state()?.hoard.coins === coins && !location.hash, hoard.coins);
  await page.context().close();
});

test("it plays inside a frame on another site", async () => {
  publish("framed");
  const frame = `<body style="margin: 0"><iframe src="${site.url}framed/" width="800" height="380" style="border: 0"></iframe>`;
  writeFileSync(path.join(host, "frame.html"), frame);
  const page = await site.browser.newPage({ viewport: { width: 844, height: 390 }, hasTouch: true });
  await page.goto(`${site.url.replace("127.0.0.1", "localhost")}frame.html`);
  const game = page.frames()[1];
  const buttons = await (await game.waitForFunction(() => window.updraft?.state()?.tick > 30 && window.updraft.state().buttons)).jsonValue();
  const { x, y } = buttons.find(({ id }) => id === "journey-dragon");
  await page.touchscreen.tap(x + 40, y + 40);
  await game.waitForFunction(() => window.updraft.state().tick > 200 && window.updraft.state().scene === "dragon");
  await page.waitForTimeout(1000);
  await page.keyboard.press("Space");
  await game.waitForFunction(() => window.updraft.state().lesson.done > 0);
  await page.close();
});
