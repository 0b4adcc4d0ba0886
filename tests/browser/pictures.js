// Takes the README's pictures from the real game, and draws the icon, into target/screenshots/. tools/pictures runs it.

import { launch, PHONE, stopTheDate } from "./harness.js";

/** Frames a second of an animation. */
const RATE = 15;

const site = await launch();

/** A still at `still` seconds into the autopilot's run, and an animation from `start` for `seconds`. */
async function film(name, query, { still, start, seconds }) {
  const photographer = await site.open(query, { device: { ...PHONE, deviceScaleFactor: 2 } });
  await photographer.wait(still);
  await photographer.shot(name);
  await photographer.leave();

  const camera = await site.open(query);
  await camera.wait(start);
  for (let frame = 0; frame < seconds * RATE; frame++) {
    await camera.wait(1 / RATE - 1 / 60, 60);
    await camera.shot(`frames/${name}-${String(frame).padStart(3, "0")}`);
  }
  await camera.leave();
}

await film("drone-dash", "?play=dash&demo=1&seed=3&quality=high", { still: 4.68, start: 3.4, seconds: 3 });
await film("dragon-attack", "?play=dragon&demo=1&seed=1&quality=high", { still: 4.45, start: 3.7, seconds: 4.6 });

const visitor = await site.open("?quality=high", { device: { ...PHONE, viewport: { width: 800, height: 420 } }, before: stopTheDate });
await visitor.wait(3.3);
await visitor.shot("preview");
await visitor.leave();

const icon = await site.browser.newPage({ viewport: { width: 512, height: 512 } });
await icon.goto(`${site.url}icon.svg`);
await icon.screenshot({ path: "target/screenshots/icon.png", omitBackground: true });
await site.close();
