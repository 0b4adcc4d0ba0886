// What the game asks of the page. The other half of each function is in src/platform/web/page.rs.

import { awakeFunctions } from "./awake.js";
import { element } from "./loading.js";
import { displayFunctions } from "./display.js";
import { exchangeFunctions } from "./exchange.js";
import { gamepadFunctions } from "./gamepads.js";
import { historyFunctions } from "./history.js";
import { keyFunctions } from "./keys.js";
import { overlayFunctions } from "./overlay.js";
import { soundFunctions } from "./sound.js";
import { storageFunctions } from "./storage.js";
import { offer, take, text } from "./text.js";

/** @type {object | null} */
let state = null;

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
  // Both are kept between changes, as asking the page takes as long as a tick.
  let [insets, isCalm] = [[0, 0, 0, 0], false];
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const look = () => {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(element("safe-area"));
    insets = [paddingTop, paddingRight, paddingBottom, paddingLeft].map((padding) => parseFloat(padding) || 0);
    isCalm = lessMotion.matches;
  };
  look();
  lessMotion.addEventListener("change", look);
  // A phone that is turned right round moves its notch and keeps its size.
  screen.orientation?.addEventListener("change", () => setTimeout(look, 200));
  new ResizeObserver(look).observe(element("safe-area"));
  return {
    ...awakeFunctions,
    ...displayFunctions,
    ...exchangeFunctions,
    ...gamepadFunctions,
    ...historyFunctions,
    ...keyFunctions,
    ...overlayFunctions,
    ...soundFunctions,
    ...storageFunctions,
    updraft_now: () => performance.now() / 1000,
    updraft_utc_offset: () => -new Date(Date.now()).getTimezoneOffset(),
    updraft_random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    updraft_is_framed: () => window.top !== window,
    updraft_is_calm: () => isCalm,
    updraft_is_touch: () => matchMedia("(pointer: coarse)").matches,
    updraft_can_vibrate: () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches,
    // Before the first tap a browser refuses, and logs an error.
    updraft_vibrate: (milliseconds) => navigator.userActivation?.hasBeenActive && navigator.vibrate(milliseconds),
    updraft_inset: (edge) => insets[edge],
    updraft_query: () => offer([...new URLSearchParams(location.search)].map((pair) => pair.join("=")).join("&")),
    updraft_take: take,
    updraft_state: (pointer, length) => (state = JSON.parse(text(pointer, length))),
    updraft_panic: (pointer, length) => onPanic(text(pointer, length)),
  };
}
