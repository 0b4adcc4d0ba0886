// Takes the README's pictures from the real game, into target/screenshots/. tools/pictures runs it.

import { launch, PHONE } from "./harness.js";
import { flapAlong, raceByThumb, swoop } from "./simulated.js";

const site = await launch();
const device = { ...PHONE, deviceScaleFactor: 2 };

const racer = await site.open("?play=dash&seed=3", { device });
await raceByThumb(racer, ({ drone }) => drone.time > 2.25);
await racer.shot("drone-dash");
await racer.leave();

const dragon = await site.open("?play=dragon&seed=1", { device });
await flapAlong(dragon, 52, (state) => state.dragon.position[0] > 205);
await swoop(dragon, 10, (state) => state.dragon.score >= 600);
await dragon.wait(0.1);
await dragon.shot("dragon-attack");
await dragon.leave();

await site.close();
