// The game's storage, in localStorage. An exception here would end the game's loop, so each becomes a code.

import { offer, text } from "./text.js";

const PREFIX = "updraft/";
const [ABSENT, BLOCKED, FULL] = [-1, -2, -3];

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
  updraft_read: guarded((name, length) => {
    const value = localStorage.getItem(key(name, length));
    return value === null ? ABSENT : offer(value);
  }),
  updraft_write: guarded((name, nameLength, value, valueLength) => {
    localStorage.setItem(key(name, nameLength), text(value, valueLength));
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
