// Fetches the game, and unpacks and compiles it as it arrives.

import { showProgress } from "./loading.js";

/** @typedef {{memory: WebAssembly.Memory, input(length: number): number, unpack(): number, output(): number}} Unpacker tools/unpack/lib.rs */

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

/** @returns {Promise<WebAssembly.Module>} */
export async function download() {
  const [packed, tool] = await Promise.all([fetchFile("updraft.wasm.xz"), fetchFile("unpack.wasm")]);
  const { instance } = await WebAssembly.instantiate(await tool.arrayBuffer());
  const { memory, input, unpack, output } = /** @type {Unpacker} */ (/** @type {unknown} */ (instance.exports));
  let received = 0;
  const unpacking = new TransformStream({
    transform(chunk, next) {
      showProgress((received += chunk.length));
      const place = input(chunk.length);
      new Uint8Array(memory.buffer).set(chunk, place);
      for (let length = unpack(); length !== 0; length = unpack()) {
        if (length < 0) throw new Error("updraft.wasm.xz is damaged");
        next.enqueue(new Uint8Array(memory.buffer, output(), length).slice());
      }
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(packed.body?.pipeThrough(unpacking), { headers }));
}
