// Moves text and bytes between the page and the game's memory.

/** Bytes on their way into the game, which first needs their length to make room. */
let outgoing = new Uint8Array();

/**
 * Holds something ready for `take`.
 * @param {string | Uint8Array<ArrayBuffer>} data
 * @returns {number} its length in bytes
 */
export function offer(data) {
  outgoing = typeof data === "string" ? new TextEncoder().encode(data) : data;
  return outgoing.length;
}

/**
 * @param {number} pointer
 * @param {number} length
 */
export function take(pointer, length) {
  new Uint8Array(wasm_memory.buffer, pointer, length).set(outgoing);
  outgoing = new Uint8Array();
}

/**
 * @param {number} pointer
 * @param {number} length
 * @returns {string}
 */
export function text(pointer, length) {
  return new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, pointer, length));
}
