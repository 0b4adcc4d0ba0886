// What the engine's gl.js leaves undone of pointers.

import { element } from "./loading.js";

/** Adds to the engine's event handlers, which must be in place. */
export function mendInput() {
  // Places stay in CSS pixels. In the canvas's own, one would be misread if the resolution changed before the next frame.
  window.mouse_relative_position = (x, y) => ({ x, y });

  // A drag goes on, and ends, outside the canvas too.
  window.onmousemove = canvas.onmousemove;
  window.onmouseup = canvas.onmouseup;
  canvas.onmousemove = canvas.onmouseup = null;

  // The wheel scrolls a list from over its buttons too.
  element("buttons").addEventListener("wheel", (event) => canvas.dispatchEvent(new WheelEvent("wheel", event)), { passive: true });

  // The engine cancels the default action of a touch, and with it the focus that keys need.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  // It also tries that on touches that cannot be cancelled, which the browser logs as an error.
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    const disarm = (/** @type {Event} */ event) => event.cancelable || (event.preventDefault = () => {});
    window.addEventListener(type, disarm, { capture: true });
  }
  // Safari zooms on a pinch whatever the style sheet says.
  window.addEventListener("gesturestart", (event) => event.preventDefault());
  for (const layer of [canvas, element("buttons")]) layer.addEventListener("contextmenu", (event) => event.preventDefault());
}
