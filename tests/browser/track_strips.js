// Films a pilot through the tracks that are named, from the chase camera on a phone's screen. tools/strips runs it.

import { launch } from "./harness.js";

const FRAMES = 15;
/** Seconds between two frames of a strip: of a loop, and of a sprint. */
const [LAP_INTERVAL, SPRINT_INTERVAL] = [1.8, 2.7];
const SPRINTS = ["neon-mile", "timberline", "spillway"];

const site = await launch();
for (const track of process.argv.slice(2)) {
  const player = await site.open(`?play=dash&demo=1&seed=1&quality=high&track=${track}`);
  await player.wait(1.5, 10);
  for (let frame = 0; frame < FRAMES; frame++) {
    await player.wait(SPRINTS.includes(track) ? SPRINT_INTERVAL : LAP_INTERVAL, 20);
    await player.shot(`strips/${track}/${String(frame).padStart(2, "0")}`);
  }
  await player.leave();
}
await site.close();
