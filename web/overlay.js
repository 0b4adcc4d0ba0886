// Real, invisible buttons over those that the game draws. A screen reader finds the menus by them.
//
// They hand what is done to them on to the game, and then have it answer at once: WebKit opens a file picker, a share
// sheet or the clipboard only inside the gesture, and the next frame would be too late.

import { element } from "./loading.js";
import { text } from "./text.js";
import { speak } from "./words.js";

/** @typedef {{id: string, label: string, rect: number[]}} Described as src/platform/web/overlay.rs writes it */

/** The engine's numbers for what a finger does. */
const TOUCH_PHASES = { touchstart: 10, touchmove: 11, touchend: 12, touchcancel: 13 };
const LEFT_BUTTON = 0;

/** @type {Map<string, HTMLButtonElement>} */
const buttons = new Map();
/** The id of the button that the game shows as in focus, or nothing. */
let focused = "";

/** @type {(target: EventTarget | null) => boolean} */
export const isOverlayButton = (target) => target instanceof HTMLElement && target.parentElement === element("buttons");

/** If a menu is up, plays a frame now, so that whatever the game asks for is asked inside the present event. */
export function answerInGesture() {
  if (buttons.size > 0 && element("reload").hidden) wasm_exports.frame();
}

/** Has Tab go on from where the arrows or the mouse have put the game's focus. */
export function takeUpGamesFocus() {
  if (!isOverlayButton(document.activeElement)) buttons.get(focused)?.focus();
}

/** @param {HTMLElement} button @returns {[number, number]} */
function middleOf(button) {
  const { left, top, width, height } = button.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** @returns {HTMLButtonElement} */
function makeButton() {
  const button = document.createElement("button");
  let wasMoused = false;
  // A touch keeps to the element that it landed on even when that is removed, so each has its own listeners.
  for (const [type, phase] of Object.entries(TOUCH_PHASES)) {
    button.addEventListener(type, (event) => {
      event.preventDefault();
      for (const touch of /** @type {TouchEvent} */ (event).changedTouches) {
        wasm_exports.touch(phase, touch.identifier, touch.clientX, touch.clientY);
      }
      if (type === "touchend") answerInGesture();
    });
  }
  button.addEventListener("mousedown", (event) => {
    // The focus stays with the canvas, so that Enter and Space go on meaning the game's own focus.
    event.preventDefault();
    canvas.focus();
    wasMoused = true;
    canvas.onmousedown?.(event);
  });
  // The game's focus follows the mouse, and in this way Tab and a screen reader too.
  button.addEventListener("focus", () => wasm_exports.mouse_move(...middleOf(button)));
  button.addEventListener("click", (event) => {
    if (!wasMoused || event.detail === 0) {
      // A key or a screen reader pressed it, with no pointer for the game to have heard of.
      wasm_exports.mouse_down(...middleOf(button), LEFT_BUTTON);
      wasm_exports.mouse_up(...middleOf(button), LEFT_BUTTON);
    }
    wasMoused = false;
    answerInGesture();
  });
  return button;
}

/**
 * Words that are unchanged are left alone. A screen reader would say them again, and WebKit sends no click for a press
 * on text that has been replaced.
 * @param {HTMLElement} node
 * @param {string} words
 */
function write(node, words) {
  if (node.textContent !== words) node.textContent = words;
}

/** @param {{text: string, notice: string, focused: string, buttons: Described[]}} page */
function show(page) {
  for (const [id, button] of buttons) {
    if (page.buttons.some((described) => described.id === id)) continue;
    button.remove();
    buttons.delete(id);
  }
  const layer = element("buttons");
  page.buttons.forEach(({ id, label, rect }, index) => {
    const button = buttons.get(id) ?? makeButton();
    buttons.set(id, button);
    button.dataset.id = id;
    write(button, label);
    const [left, top, width, height] = rect.map((pixels) => `${pixels}px`);
    Object.assign(button.style, { left, top, width, height });
    // Moving one that is in its place would take its focus away.
    if (layer.children[index] !== button) layer.insertBefore(button, layer.children[index] ?? null);
  });
  focused = page.focused;
  write(element("page-text"), page.text);
  write(element("notice-text"), page.notice);
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const overlayFunctions = {
  updraft_overlay(pointer, length) {
    const page = JSON.parse(text(pointer, length));
    if (page.language !== document.documentElement.lang) speak([page.language]);
    show(page);
  },
};
