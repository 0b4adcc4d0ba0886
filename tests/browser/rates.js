// Frame rates of pages that take turns, so that a machine whose speed wanders is fair to each.

import { PHONE } from "./harness.js";

/** Seconds: of play that are left out, and of one turn. */
const SETTLING = 4;
const TURN = 1;

/** Runs in the page. Its frames and its clock stand still between calls of `takeTurn`. */
function installTurns() {
  const [request, now, held] = [window.requestAnimationFrame, performance.now.bind(performance), []];
  let [turn, stopped, lost] = [null, 0, 0];
  performance.now = () => (turn ? now() : stopped) - lost;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (!turn) return held.push(callback);
      callback(time);
      turn.ends.push(now());
      if (now() - turn.ends[0] < 1000 * turn.seconds) return;
      stopped = now();
      turn.done(turn.ends);
      turn = null;
    });
  /** Resolves to the times at which the turn's frames ended. */
  window.takeTurn = (seconds) =>
    new Promise((done) => {
      lost += now() - stopped;
      turn = { seconds, done, ends: [] };
      held.splice(0).forEach(window.requestAnimationFrame);
    });
}

/** The frames a second at each of the `addresses`, over so many `turns`. */
export async function ratesInTurns(browser, addresses, turns) {
  const pages = [];
  for (const address of addresses) {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(installTurns);
    await page.goto(address);
    await page.evaluate((seconds) => window.takeTurn(seconds), SETTLING);
    pages.push({ page, frames: 0, seconds: 0 });
  }
  for (let turn = 0; turn < turns; turn++) {
    for (const each of pages) {
      // The first few go into an empty queue, and so end sooner than they can be drawn.
      const ends = (await each.page.evaluate((seconds) => window.takeTurn(seconds), TURN)).slice(3);
      each.frames += ends.length - 1;
      each.seconds += (ends.at(-1) - ends[0]) / 1000;
      await each.page.waitForTimeout(100);
    }
  }
  for (const { page } of pages) await page.close();
  return pages.map(({ frames, seconds }) => frames / seconds);
}
