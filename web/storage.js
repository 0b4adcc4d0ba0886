// The game's storage: localStorage, which writes at once, with a copy in IndexedDB.

import { changeCopy, copies, loadCopies, onlyCopies, takeChange } from "./copies.js";
import { offer, text } from "./text.js";

const PREFIX = "updraft/";
/** An exception would end the game's loop, so each becomes a code. */
const [DONE, ABSENT, BLOCKED, FULL] = [0, -1, -2, -3];

/** How long storage lasts, as src/platform/web/page.rs numbers it. */
const [LASTING, A_WEEK_UNUSED, UNTIL_IT_QUITS, HOME_SCREEN] = [0, 1, 2, 3];

// Firefox would ask the player, in mid-game, and it does not forget a site for being unused.
let shouldAskToPersist = !navigator.userAgent.includes("Firefox/");

/** Safari, and every browser on an iPhone, forgets a site unless it is on the home screen. @returns {number} */
function storageLife() {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  if (!isWebKit) return LASTING;
  if (window.top !== window) return UNTIL_IT_QUITS;
  return matchMedia("(display-mode: browser)").matches ? A_WEEK_UNUSED : HOME_SCREEN;
}

/** @returns {Storage | null} none where it is blocked */
function local() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @returns {string[]} */
function localNames() {
  return Object.keys(local() ?? {}).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** @param {string} name @returns {string | null} */
function read(name) {
  const value = onlyCopies.has(name) ? null : local()?.getItem(PREFIX + name);
  return value ?? copies.get(name) ?? null;
}

/** @param {string} name @param {string} value @returns {number} a code */
function writeLocally(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
    return DONE;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
  }
}

/** @param {string} name @param {string} value @returns {number} a code */
function write(name, value) {
  if (shouldAskToPersist) navigator.storage?.persist?.().catch(() => {});
  shouldAskToPersist = false;
  const code = writeLocally(name, value);
  return changeCopy({ name, value, isOnlyCopy: code !== DONE }) ? DONE : code;
}

/** @param {string} name @returns {number} a code */
function remove(name) {
  local()?.removeItem(PREFIX + name);
  changeCopy({ name, value: null, isOnlyCopy: false });
  return DONE;
}

/** As src/profile/migration.rs looks for it. @param {string} name @param {string} value */
function keepSpare(name, value) {
  changeCopy({ name: `spare-${name}`, value, isOnlyCopy: false });
  changeCopy({ name: "spares", value: "", isOnlyCopy: false });
}

/** Brings the two places into line. Where both have an entry and they differ, the game gets a spare to merge. */
export async function openStorage() {
  await loadCopies();
  for (const name of new Set([...localNames(), ...copies.keys()])) {
    const [value, copy] = [local()?.getItem(PREFIX + name) ?? null, copies.get(name)];
    if (value === null && copy !== undefined) {
      writeLocally(name, copy);
    } else if (value !== copy) {
      if (copy !== undefined) keepSpare(name, copy);
      changeCopy({ name, value, isOnlyCopy: false });
    }
  }
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const storageFunctions = {
  updraft_storage_life: storageLife,
  updraft_take_storage_change: takeChange,
  updraft_read(name, length) {
    const value = read(text(name, length));
    return value === null ? ABSENT : offer(value);
  },
  updraft_write: (name, nameLength, value, valueLength) => write(text(name, nameLength), text(value, valueLength)),
  updraft_rename(from, fromLength, to, toLength) {
    const code = write(text(to, toLength), read(text(from, fromLength)) ?? "");
    return code === DONE ? remove(text(from, fromLength)) : code;
  },
  updraft_remove: (name, length) => remove(text(name, length)),
  updraft_list() {
    const names = [...new Set([...localNames(), ...copies.keys()])];
    return offer(names.map((name) => `${read(name)?.length} ${name}`).join("\n"));
  },
};
