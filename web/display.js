// The canvas: its GL context, which can be lost, and its resolution, which the game lowers when frames run late.

import { fail, hideLoadingScreen } from "./loading.js";
import { say } from "./words.js";

/** Physical pixels to a CSS pixel, at most, as the game last asked. */
let limit = 2;
/** The ratio that the canvas is drawn at. */
let ratio = Math.min(devicePixelRatio || 1, limit);
let [isLost, wasLost] = [false, false];

function fit() {
  ratio = Math.min(devicePixelRatio || 1, limit);
  resize(canvas, wasm_exports.resize);
}

/** Whether the processor stands in for a graphics card. Smoothing edges would then cost half of the frame rate. */
function isSoftware() {
  const probe = document.createElement("canvas").getContext("webgl");
  const named = probe?.getParameter(probe.RENDERER);
  const info = named === "WebKit WebGL" && probe?.getExtension("WEBGL_debug_renderer_info");
  return /swiftshader|llvmpipe|software|basic render/i.test(info ? probe?.getParameter(info.UNMASKED_RENDERER_WEBGL) : named);
}

/**
 * Makes the GL context before the engine does, so that it gets these settings.
 * @returns {boolean} whether there is one
 */
export function prepareCanvas() {
  // With an alpha channel, anything translucent would let the page show through.
  const context = canvas.getContext("webgl", { alpha: false, antialias: !isSoftware(), powerPreference: "high-performance" });
  if (!context) return false;
  importObject.env.glDepthMask = (/** @type {number} */ flag) => context.depthMask(flag !== 0);
  // macroquad clears the colour before every frame, which would wipe a paused picture that the game does not draw again.
  // The game's own clear takes the depth too.
  importObject.env.glClear = (/** @type {number} */ mask) => mask === context.COLOR_BUFFER_BIT || context.clear(mask);
  // It also lets go of the pointer in every frame, which the game never takes.
  importObject.env.sapp_set_cursor_grab = () => {};
  window.dpi_scale = () => ratio;
  return true;
}

/** Starts watching the canvas. The engine must be running. */
export function watchCanvas() {
  window.onresize = fit;
  new ResizeObserver(fit).observe(canvas);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    isLost = wasLost = true;
    wasm_exports.focus(false);
    fail(say("interrupted"));
  });
  canvas.addEventListener("webglcontextrestored", () => {
    init_webgl(1);
    isLost = false;
    wasm_exports.focus(true);
    hideLoadingScreen();
  });
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const displayFunctions = {
  updraft_pixel_ratio: () => ratio,
  updraft_limit_pixel_ratio(most) {
    // A new size wipes the canvas, so it waits for the start of the next frame.
    if (most !== limit) requestAnimationFrame(fit);
    limit = most;
  },
  updraft_has_lost_graphics() {
    const answer = wasLost || gl.isContextLost();
    wasLost = isLost;
    return answer;
  },
  updraft_can_fill_screen: () => Boolean(document.fullscreenEnabled),
  updraft_toggle_full_screen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch(() => {});
  },
};
