// Gamepads, which are polled.

import { openSpeakers } from "./sound.js";
import { offer } from "./text.js";

/** @type {Gamepad[]} those that were connected at the last poll */
let pads = [];

/** @type {(pad: Gamepad) => number} a bit for each button that is down */
const buttonsOf = (pad) => pad.buttons.slice(0, 16).reduce((bits, button, index) => bits | (Number(button.pressed) << index), 0);

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((each) => (each?.connected ? [each] : []));
  } catch {
    // A page that is framed or insecure may not ask.
    return [];
  }
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const gamepadFunctions = {
  updraft_poll_pads() {
    pads = connectedPads();
    // Some browsers count this as a gesture.
    if (pads.some(buttonsOf)) openSpeakers();
    return pads.length;
  },
  updraft_pad_slot: (index) => pads[index].index,
  updraft_pad_name: (index) => offer(pads[index].id),
  updraft_pad_buttons: (index) => buttonsOf(pads[index]),
  updraft_pad_axis: (index, axis) => pads[index].axes[axis] ?? 0,
  updraft_pad_is_unmapped: (index) => pads[index].mapping !== "standard",
};
