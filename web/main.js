// Starts the game, and says so plainly if it cannot.

import { download } from "./download.js";
import { fail, hideLoadingScreen } from "./loading.js";
import { prepareCanvas, watchCanvas } from "./display.js";
import { listenForArrivals } from "./exchange.js";
import { takeOverBack } from "./history.js";
import { hostFunctions, readState } from "./host.js";
import { listenForKeys } from "./keys.js";
import { mendInput } from "./mend.js";
import { keepOffline } from "./offline.js";
import { listenForGestures, silence } from "./sound.js";
import { openStorage } from "./storage.js";
import { say } from "./words.js";

let running = false;

// The engine raises an alert for each GL extension that it misses, though the game needs none of those.
window.alert = (message) => console.info(message);

window.updraft = Object.freeze({ state: () => (running ? readState() : null) });

async function start() {
  const [game, hasGraphics] = await Promise.all([download(), prepareCanvas(), openStorage()]);
  if (!hasGraphics) return fail(say("no-webgl"));
  register_plugins(plugins);
  Object.assign(importObject.env, hostFunctions(onFault));
  const instance = await WebAssembly.instantiate(game, importObject);
  window.wasm_exports = /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
  window.wasm_memory = wasm_exports.memory;
  try {
    wasm_exports.main();
  } catch (error) {
    return onFault(String(error));
  }
  watchCanvas();
  mendInput();
  listenForKeys();
  takeOverBack();
  listenForArrivals();
  listenForGestures();
  // An exception in a frame ends the loop, as a panic does.
  window.addEventListener("error", ({ error }) => error?.stack?.includes("wasm") && onFault(String(error)));
  const flushSave = () => running && wasm_exports.updraft_flush_save();
  window.addEventListener("pagehide", flushSave);
  document.addEventListener("visibilitychange", () => document.visibilityState === "hidden" && flushSave());
  running = true;
  requestAnimationFrame(() => running && (hideLoadingScreen(), keepOffline()));
}

/** @param {string} message */
function onFault(message) {
  running = false;
  console.error(message);
  silence();
  fail(say("fault"));
  keepOffline();
}

start().catch((/** @type {unknown} */ error) => {
  console.error(error);
  fail(say("not-loaded"));
  keepOffline();
});
