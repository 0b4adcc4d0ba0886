// Opens the speakers. A browser allows that only within a gesture, and the engine's own attempt misses the first touch.

/** Milliseconds. */
const STUCK_AFTER = 500;

let isSuspended = false;

export function openSpeakers() {
  // A touch that ends in a drag may not count, and trying then would only log a warning.
  if (navigator.userActivation?.hasBeenActive === false || isSuspended || !window.AudioContext) return;
  // At the rate of the game's sounds, so that no resampling leaves a seam in a loop.
  audio_context ??= new AudioContext({ sampleRate: 44_100 });
  if (audio_context.state !== "running") audio_context.resume().catch(() => {});
  restartIfStuck(audio_context);
}

/** After a lock, WebKit's speakers can say that they are running while their clock stands still. @param {AudioContext} speakers */
function restartIfStuck(speakers) {
  const before = speakers.currentTime;
  setTimeout(async () => {
    if (speakers.state !== "running" || speakers.currentTime !== before) return;
    await speakers.suspend();
    if (!isSuspended) speakers.resume().catch(() => {});
  }, STUCK_AFTER);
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

/** Bytes of a sound that are copied at a time. */
const PIECE = 1 << 19;

/**
 * The engine copies a whole song at once, which holds up a frame. The game keeps the file until the sound has loaded.
 * @param {number} key @param {number} start @param {number} length
 */
async function loadSound(key, start, length) {
  const file = new Uint8Array(length);
  for (let at = 0; at < length; at += PIECE) {
    if (at > 0) await new Promise((next) => setTimeout(next));
    file.set(new Uint8Array(wasm_memory.buffer, start + at, Math.min(PIECE, length - at)), at);
  }
  sounds.set(key, await audio_context?.decodeAudioData(file.buffer));
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const soundFunctions = {
  audio_add_buffer(start, length) {
    loadSound(sound_key_next, start, length);
    return sound_key_next++;
  },
  updraft_allows_sound: () => Boolean(audio_context),
  updraft_is_sounding: () => audio_context?.state === "running",
  updraft_suspend_sound(suspended) {
    isSuspended = false;
    if (suspended) silence();
    else openSpeakers();
  },
};
