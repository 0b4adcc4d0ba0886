// What the engine's gl.js leaves undone.

/** Physical pixels to a CSS pixel, at most. Phones cannot show the difference beyond it, and pay for it in frames. */
const MAX_PIXEL_RATIO = 2;

/**
 * Makes the GL context before the engine does, so that it gets these settings.
 * @returns {boolean} whether there is one
 */
export function prepareCanvas() {
  // With an alpha channel, anything translucent would let the page show through.
  const context = canvas.getContext("webgl", { alpha: false, powerPreference: "high-performance" });
  if (!context) return false;
  importObject.env.glDepthMask = (/** @type {number} */ flag) => context.depthMask(flag !== 0);
  window.dpi_scale = () => Math.min(devicePixelRatio || 1, MAX_PIXEL_RATIO);
  return true;
}

/** Adds to the engine's event handlers, which must be in place. */
export function mendInput() {
  new ResizeObserver(() => resize(canvas, wasm_exports.resize)).observe(canvas);

  // A drag goes on, and ends, outside the canvas too.
  window.onmousemove = canvas.onmousemove;
  window.onmouseup = canvas.onmouseup;
  canvas.onmousemove = canvas.onmouseup = null;

  // The engine cancels the default action of a touch, and with it the focus that keys need.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  // It also tries that on touches that cannot be cancelled, which the browser logs as an error.
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    const disarm = (/** @type {Event} */ event) => event.cancelable || (event.preventDefault = () => {});
    window.addEventListener(type, disarm, { capture: true });
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
