// What the game asks of the page. The other half of each function is in src/platform/web.rs.

import { element } from "./curtain.js";

/** Text on its way into the game, which first needs its length to make room. */
let outgoing = new Uint8Array();
/** @type {object | null} */
let state = null;

/**
 * @param {string} text
 * @returns {number} its length in bytes
 */
function offer(text) {
  outgoing = new TextEncoder().encode(text);
  return outgoing.length;
}

/**
 * @param {number} pointer
 * @param {number} length
 * @returns {Uint8Array} a view of the game's memory
 */
function bytes(pointer, length) {
  return new Uint8Array(wasm_memory.buffer, pointer, length);
}

/**
 * @param {number} pointer
 * @param {number} length
 * @returns {string}
 */
function text(pointer, length) {
  return new TextDecoder().decode(bytes(pointer, length));
}

/** @returns {object | null} a snapshot, or null before the game's first frame */
export function readState() {
  state = null;
  wasm_exports.updraft_report_state();
  return state;
}

/**
 * @param {(message: string) => void} onPanic
 * @returns {Record<string, (first: number, second: number) => unknown>}
 */
export function hostFunctions(onPanic) {
  const safeArea = getComputedStyle(element("safe-area"));
  const edges = ["top", "right", "bottom", "left"];
  return {
    updraft_now: () => performance.now() / 1000,
    updraft_pixel_ratio: () => dpi_scale(),
    updraft_is_touch: () => matchMedia("(pointer: coarse)").matches,
    updraft_can_vibrate: () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches,
    // Before the first tap a browser refuses, and logs an error.
    updraft_vibrate: (milliseconds) => navigator.userActivation?.hasBeenActive && navigator.vibrate(milliseconds),
    updraft_inset: (edge) => parseFloat(safeArea.getPropertyValue(`padding-${edges[edge]}`)) || 0,
    updraft_query: () => offer([...new URLSearchParams(location.search)].map((pair) => pair.join("=")).join("&")),
    updraft_take: (pointer, length) => bytes(pointer, length).set(outgoing),
    updraft_state: (pointer, length) => (state = JSON.parse(text(pointer, length))),
    updraft_panic: (pointer, length) => onPanic(text(pointer, length)),
  };
}
