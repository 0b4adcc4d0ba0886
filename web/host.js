// What the game asks of the page. The other half of each function is in src/platform/web.rs.

import { element } from "./curtain.js";
import { displayFunctions } from "./display.js";
import { exchangeFunctions } from "./exchange.js";
import { soundFunctions } from "./sound.js";
import { storageFunctions } from "./storage.js";
import { offer, take, text } from "./text.js";

/** @type {object | null} */
let state = null;

/** @type {Gamepad | null | undefined} */
let gamepad;

/** @returns {number} a bit for each button that is down */
function pollGamepad() {
  try {
    gamepad = navigator.getGamepads().find((pad) => pad?.mapping === "standard");
  } catch {
    // A page that is framed or insecure may not ask.
  }
  return gamepad?.buttons.reduce((bits, button, index) => bits | (Number(button.pressed) << index), 0) ?? 0;
}

/** @returns {object | null} a snapshot, or null before the game's first frame */
export function readState() {
  state = null;
  wasm_exports.updraft_report_state();
  return state;
}

/**
 * @param {(message: string) => void} onPanic
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
export function hostFunctions(onPanic) {
  const safeArea = getComputedStyle(element("safe-area"));
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const edges = ["top", "right", "bottom", "left"];
  return {
    ...displayFunctions,
    ...exchangeFunctions,
    ...soundFunctions,
    ...storageFunctions,
    updraft_now: () => performance.now() / 1000,
    updraft_is_calm: () => lessMotion.matches,
    updraft_is_touch: () => matchMedia("(pointer: coarse)").matches,
    updraft_can_vibrate: () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches,
    // Before the first tap a browser refuses, and logs an error.
    updraft_vibrate: (milliseconds) => navigator.userActivation?.hasBeenActive && navigator.vibrate(milliseconds),
    updraft_pad_buttons: pollGamepad,
    updraft_pad_axis: (axis) => gamepad?.axes[axis] ?? 0,
    updraft_inset: (edge) => parseFloat(safeArea.getPropertyValue(`padding-${edges[edge]}`)) || 0,
    updraft_query: () => offer([...new URLSearchParams(location.search)].map((pair) => pair.join("=")).join("&")),
    updraft_take: take,
    updraft_state: (pointer, length) => (state = JSON.parse(text(pointer, length))),
    updraft_panic: (pointer, length) => onPanic(text(pointer, length)),
  };
}
