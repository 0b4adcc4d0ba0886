// A second copy of the save, in IndexedDB. On a portal all games share one localStorage, and any can fill or clear it.
//
// The game cannot wait for IndexedDB, so all of it is read before the start, and it is written behind the game's back.

import { tell } from "./exchange.js";
import { say } from "./words.js";

const STORE = "entries";
/** Milliseconds. Safari has been known never to answer. */
const LONGEST_WAIT = 3000;

/** @type {Map<string, string>} */
export const copies = new Map();
/** The names of the entries that localStorage has refused, and so holds in an older state or not at all. @type {Set<string>} */
export const onlyCopies = new Set();

/** @type {IDBDatabase | null} */
let database = null;
const otherTabs = new BroadcastChannel("updraft");
let hasChanged = false;

/** @typedef {{name: string, value: string | null, isOnlyCopy: boolean}} Change a value of null removes the entry */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, LONGEST_WAIT);
  });
}

/** Where IndexedDB is blocked or silent, the game goes on with localStorage alone. */
export async function loadCopies() {
  try {
    const opening = indexedDB.open("updraft");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
    const opened = await answerTo(opening);
    const entries = await answerTo(opened.transaction(STORE).objectStore(STORE).getAll());
    for (const { name, value } of entries) if (!copies.has(name)) copies.set(name, value);
    database = opened;
  } catch {
    database = null;
  }
}

/** @param {Change} change */
function remember({ name, value, isOnlyCopy }) {
  if (value === null) copies.delete(name);
  else copies.set(name, value);
  if (isOnlyCopy) onlyCopies.add(name);
  else onlyCopies.delete(name);
}

/** @param {Change} change @returns {boolean} whether it is on its way to the disk */
function store({ name, value, isOnlyCopy }) {
  if (!database) return false;
  try {
    const transaction = database.transaction(STORE, "readwrite");
    if (value === null) transaction.objectStore(STORE).delete(name);
    else transaction.objectStore(STORE).put({ name, value });
    transaction.onabort = () => {
      database = null;
      if (isOnlyCopy) tell(say("not-saved"));
    };
    transaction.commit();
    return true;
  } catch {
    // The browser has closed it, as when the player clears the site's data.
    database = null;
    return false;
  }
}

/** @param {Change} change @returns {boolean} whether it is kept, here or in localStorage */
export function changeCopy(change) {
  if (!store(change) && change.isOnlyCopy) return false;
  remember(change);
  otherTabs.postMessage(change);
  return true;
}

otherTabs.onmessage = (/** @type {MessageEvent<Change>} */ { data }) => {
  remember(data);
  hasChanged = true;
};

/** @returns {boolean} whether another tab has written since this was last asked */
export function takeChange() {
  const answer = hasChanged;
  hasChanged = false;
  return answer;
}
