// Gamepads, which are polled. The one in use is whichever was moved last.

import { openSpeakers } from "./sound.js";

/** How far an axis must move to make its gamepad the one in use. */
const DELIBERATE = 0.3;

/** @type {Map<number, {axes: number[], buttons: number}>} each gamepad as it was when it last counted as moved */
const lastMoved = new Map();
/** The slot of the one in use, or -1. */
let inUse = -1;
/** @type {Gamepad | null | undefined} */
let pad;
let hasDroppedOut = false;

/** @type {(pad: Gamepad) => number} a bit for each button that is down */
const buttonsOf = (pad) => pad.buttons.slice(0, 16).reduce((bits, button, index) => bits | (Number(button.pressed) << index), 0);

/** @returns {(Gamepad | null)[]} */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].map((each) => (each?.connected === false ? null : each));
  } catch {
    // A page that is framed or insecure may not ask.
    return [];
  }
}

/**
 * @param {Gamepad} candidate
 * @param {number} slot
 * @returns {boolean}
 */
function hasMoved(candidate, slot) {
  // A transmitter's axes may rest anywhere. A standard gamepad's rest in the middle.
  const rest = candidate.axes.map((axis) => (candidate.mapping === "standard" ? 0 : axis));
  const before = lastMoved.get(slot) ?? { axes: rest, buttons: 0 };
  const buttons = buttonsOf(candidate);
  const isMoved = (buttons & ~before.buttons) !== 0 || candidate.axes.some((axis, index) => Math.abs(axis - before.axes[index]) > DELIBERATE);
  lastMoved.set(slot, { axes: isMoved ? [...candidate.axes] : before.axes, buttons });
  return isMoved;
}

/** @returns {number} the buttons of the one in use */
function poll() {
  const pads = connectedPads();
  if (inUse >= 0 && !pads[inUse]) {
    hasDroppedOut = true;
    lastMoved.delete(inUse);
    inUse = -1;
  }
  pads.forEach((candidate, slot) => {
    if (candidate && hasMoved(candidate, slot)) inUse = slot;
  });
  pad = pads[inUse];
  const buttons = pad ? buttonsOf(pad) : 0;
  // Some browsers count this as a gesture.
  if (buttons) openSpeakers();
  return buttons;
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const gamepadFunctions = {
  updraft_pad_buttons: poll,
  updraft_pad_axis: (axis) => pad?.axes[axis] ?? 0,
  updraft_pad_is_unmapped: () => Boolean(pad) && pad?.mapping !== "standard",
  updraft_take_pad_drop_out() {
    const answer = hasDroppedOut;
    hasDroppedOut = false;
    return answer;
  },
};
