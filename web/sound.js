// Opens the speakers. A browser allows that only within a gesture, and the engine's own attempt misses the first touch.

let isSuspended = false;

export function openSpeakers() {
  // A touch that ends in a drag may not count, and trying then would only log a warning.
  if (navigator.userActivation?.hasBeenActive === false || isSuspended || !window.AudioContext) return;
  // At the rate of the game's sounds, so that no resampling leaves a seam in a loop.
  audio_context ??= new AudioContext({ sampleRate: 44_100 });
  if (audio_context.state !== "running") audio_context.resume().catch(() => {});
}

/** The listeners stay, as a phone call or a headset can stop the sound at any time. */
export function listenForGestures() {
  for (const type of ["touchend", "mousedown", "click", "keydown"]) window.addEventListener(type, openSpeakers, { capture: true });
  // A hidden tab has no frames, in which the game would hear of it. The game starts the sound again itself.
  document.addEventListener("visibilitychange", () => document.visibilityState === "hidden" && audio_context && silence());
}

export function silence() {
  isSuspended = true;
  audio_context?.suspend().catch(() => {});
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const soundFunctions = {
  updraft_allows_sound: () => Boolean(audio_context),
  updraft_is_sounding: () => audio_context?.state === "running",
  updraft_suspend_sound(suspended) {
    isSuspended = false;
    if (suspended) silence();
    else openSpeakers();
  },
};
