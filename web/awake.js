// Keeps the screen on while something is being flown or watched. A player with a gamepad touches nothing.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

// The browser lets go of it when the tab is hidden.
document.addEventListener("visibilitychange", () => keepAwake(false));

/** @param {boolean | number} isWanted */
function keepAwake(isWanted) {
  if (isWanted) {
    // It may be refused, as when the battery is low. The screen then sleeps as usual.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const awakeFunctions = { updraft_keep_awake: keepAwake };
