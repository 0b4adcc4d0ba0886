// The keyboard: which keys are the game's and which the browser's, and what is printed on them.

import { answerInGesture, isOverlayButton, takeUpGamesFocus } from "./overlay.js";
import { offer } from "./text.js";

/** The signs that a US keyboard has at the places that are not named after them. @type {Record<string, string>} */
const US_SIGNS = {
  Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\",
  Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/",
};

/** @type {Map<string, string>} the player's sign for each US one, as far as it is known */
const layout = new Map();
let hasNews = false;

/**
 * @param {string} code a key's place
 * @param {string} key what it types
 */
function learn(code, key) {
  const place = /^Key(.)$/.exec(code)?.[1] ?? US_SIGNS[code];
  const sign = key.toUpperCase();
  if (!place || sign.length !== 1 || layout.get(place) === sign) return;
  layout.set(place, sign);
  hasNews = true;
}

/** A shortcut goes by its letter, wherever that is. On a keyboard of another script it goes by its place. @param {KeyboardEvent} event */
function shortcutCode(event) {
  if (/^[a-z]$/i.test(event.key)) return `Key${event.key.toUpperCase()}`;
  return /^\p{L}$/u.test(event.key) ? event.code : "";
}

/** Undo and redo, with Ctrl or Cmd. @type {(event: KeyboardEvent) => boolean} */
const isEditors = (event) => (event.metaKey || event.ctrlKey) && !event.altKey && /^Key[YZ]$/.test(shortcutCode(event));

/** @type {(event: KeyboardEvent) => boolean} */
const isBrowsers = (event) => event.metaKey || event.ctrlKey || event.altKey || /^(Tab|F\d+)$/.test(event.code);

/** Takes the keys over from the engine's handlers, which must be in place. */
export function listenForKeys() {
  const { onkeydown, onkeyup } = canvas;
  canvas.onkeydown = canvas.onkeyup = null;
  // On the window, so that keys go on working wherever the focus is.
  window.addEventListener("keydown", (event) => {
    const presses = ["Enter", "NumpadEnter", "Space"].includes(event.code);
    if (document.querySelector("dialog[open]")) return;
    if (isEditors(event)) {
      const plain = new KeyboardEvent("keydown", { code: shortcutCode(event), ctrlKey: true, shiftKey: event.shiftKey });
      return onkeydown?.call(canvas, plain);
    }
    if (event.code === "Tab") takeUpGamesFocus();
    if (isBrowsers(event) || (presses && isOverlayButton(event.target))) return;
    if (!event.shiftKey) learn(event.code, event.key);
    if (event.code.startsWith("Arrow")) canvas.focus();
    onkeydown?.call(canvas, event);
    if (presses && !event.repeat) answerInGesture();
  });
  window.addEventListener("keyup", (event) => {
    // The engine knows Cmd only by an old name.
    onkeyup?.call(canvas, event.key === "Meta" ? new KeyboardEvent("keyup", { code: "OSLeft" }) : event);
  });
  // Only Chromium tells the whole layout, and not in a frame. Elsewhere it is learnt a key at a time.
  navigator.keyboard?.getLayoutMap().then((signs) => signs.forEach((key, code) => learn(code, key)), () => {});
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const keyFunctions = {
  updraft_keyboard_layout() {
    if (!hasNews) return 0;
    hasNews = false;
    return offer([...layout].flat().join(""));
  },
};
