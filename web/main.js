// Starts the game, and says so plainly if it cannot.

import { fail, raiseCurtain } from "./curtain.js";
import { listenForArrivals } from "./exchange.js";
import { hostFunctions, readState } from "./host.js";
import { mendInput, prepareCanvas } from "./mend.js";

let running = false;

window.updraft = Object.freeze({ state: () => (running ? readState() : null) });

/** @returns {Promise<WebAssembly.Instance>} */
async function download() {
  const response = await fetch("updraft.wasm");
  if (!response.ok) throw new Error(`updraft.wasm: ${response.status} ${response.statusText}`);
  // Not every static host serves the content type that compiling from the stream insists on.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), importObject);
  return instance;
}

async function start() {
  if (!prepareCanvas()) return fail("Updraft needs WebGL, which this browser does not offer.");
  Object.assign(importObject.env, hostFunctions(onPanic));
  const instance = await download();
  window.wasm_exports = /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
  window.wasm_memory = wasm_exports.memory;
  wasm_exports.main();
  mendInput();
  listenForArrivals();
  running = true;
  requestAnimationFrame(() => running && raiseCurtain());
}

/** @param {string} message */
function onPanic(message) {
  running = false;
  console.error(message);
  fail("Updraft ran into a fault and had to stop.");
}

start().catch((/** @type {unknown} */ error) => {
  console.error(error);
  fail("Updraft could not be loaded. Check your connection.");
});
