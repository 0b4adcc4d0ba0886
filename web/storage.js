// The game's storage, in localStorage. An exception here would end the game's loop, so each becomes a code.

import { offer, text } from "./text.js";

const PREFIX = "updraft/";
const [ABSENT, BLOCKED, FULL] = [-1, -2, -3];

/** How long storage lasts, as src/platform/web/page.rs numbers it. */
const [LASTING, A_WEEK_UNUSED, UNTIL_IT_QUITS] = [0, 1, 2];

// Firefox would ask the player, in mid-game, and it does not forget a site for being unused.
let shouldAskToPersist = !navigator.userAgent.includes("Firefox/");

/** Safari, and every browser on an iPhone, forgets a site unless it is on the home screen. @returns {number} */
function storageLife() {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  if (!isWebKit) return LASTING;
  if (window.top !== window) return UNTIL_IT_QUITS;
  return matchMedia("(display-mode: browser)").matches ? A_WEEK_UNUSED : LASTING;
}

/** @typedef {(...numbers: number[]) => number} Import */

/**
 * @param {Import} action
 * @returns {Import}
 */
function guarded(action) {
  return (...numbers) => {
    try {
      return action(...numbers);
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
  };
}

/** @type {(pointer: number, length: number) => string} */
const key = (pointer, length) => `${PREFIX}${text(pointer, length)}`;

export const storageFunctions = {
  updraft_storage_life: storageLife,
  updraft_read: guarded((name, length) => {
    const value = localStorage.getItem(key(name, length));
    return value === null ? ABSENT : offer(value);
  }),
  updraft_write: guarded((name, nameLength, value, valueLength) => {
    localStorage.setItem(key(name, nameLength), text(value, valueLength));
    if (shouldAskToPersist) navigator.storage?.persist?.().catch(() => {});
    shouldAskToPersist = false;
    return 0;
  }),
  updraft_rename: guarded((from, fromLength, to, toLength) => {
    localStorage.setItem(key(to, toLength), localStorage.getItem(key(from, fromLength)) ?? "");
    localStorage.removeItem(key(from, fromLength));
    return 0;
  }),
  updraft_remove: guarded((name, length) => {
    localStorage.removeItem(key(name, length));
    return 0;
  }),
  updraft_list: guarded(() => {
    const ours = Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX));
    return offer(ours.map(([name, value]) => `${value.length} ${name.slice(PREFIX.length)}`).join("\n"));
  }),
};
