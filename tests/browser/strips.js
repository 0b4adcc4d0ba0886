// Films the autopilot through every encounter and boss on a phone's screen. tools/strips runs it.

import { launch } from "./harness.js";

/** Seconds between two frames of a strip. */
const INTERVAL = 1.7;
const REGIONS = 6;
const LAST_SEED = 20;

const site = await launch();
const [filmed, finished] = [new Set(), new Set()];
const slug = (name) => name.toLowerCase().replaceAll(" ", "-");

for (let seed = Number(process.argv[2] ?? 1); finished.size < REGIONS && seed <= LAST_SEED; seed++) {
  const player = await site.open(`?play=dragon&demo=1&seed=${seed}&quality=high`);
  let [{ dragon }, before, frame] = [await player.wait(0.1), undefined, 0];
  while (dragon.alive && finished.size < REGIONS) {
    if (before && dragon.encounter !== before.encounter) {
      filmed.add(before.encounter);
      if (dragon.region !== before.region) finished.add(before.region);
      frame = 0;
    }
    if (!filmed.has(dragon.encounter)) {
      await player.shot(`strips/${slug(dragon.region)}.${slug(dragon.encounter)}/${String(frame++).padStart(2, "0")}`);
    }
    before = dragon;
    ({ dragon } = await player.wait(INTERVAL, 10));
  }
  await player.leave();
}
await site.close();
