// What the engine's gl.js leaves undone of input.

/** Adds to the engine's event handlers, which must be in place. */
export function mendInput() {
  // A drag goes on, and ends, outside the canvas too.
  window.onmousemove = canvas.onmousemove;
  window.onmouseup = canvas.onmouseup;
  canvas.onmousemove = canvas.onmouseup = null;

  // The engine knows of Ctrl but not of Cmd, and would take Cmd-V for V.
  const { onkeydown } = canvas;
  canvas.onkeydown = (event) => event.metaKey || onkeydown?.call(canvas, event);

  // The engine cancels the default action of a touch, and with it the focus that keys need.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  // It also tries that on touches that cannot be cancelled, which the browser logs as an error.
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    const disarm = (/** @type {Event} */ event) => event.cancelable || (event.preventDefault = () => {});
    window.addEventListener(type, disarm, { capture: true });
  }
  // Safari zooms on a pinch whatever the style sheet says.
  window.addEventListener("gesturestart", (event) => event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
