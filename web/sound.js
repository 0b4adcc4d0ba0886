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

/** The time on the speakers' clock for which the next sound that is played must wait. */
let nextStart = 0;

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const soundFunctions = {
  // The engine's own would start it at once, and a song's passages must join to the sample.
  audio_play_buffer(sound_key, volume, loops) {
    const playback = Object.assign(recycle_playback(), { sound_key, playback_key: playback_key_next++ });
    const { source, gain_node } = playback;
    playback.ended = () => audio_playback_stop(playback.playback_key);
    gain_node.gain.value = volume;
    Object.assign(source, { buffer: sounds.get(sound_key), loop: Boolean(loops) });
    source.connect(gain_node);
    gain_node.connect(source.context.destination);
    source.addEventListener("ended", playback.ended);
    source.start(nextStart);
    nextStart = 0;
    return playback.playback_key;
  },
  updraft_start_next_sound_at: (time) => (nextStart = time),
  updraft_sound_clock: () => audio_context?.currentTime ?? 0,
  updraft_allows_sound: () => Boolean(audio_context),
  updraft_is_sounding: () => audio_context?.state === "running",
  updraft_suspend_sound(suspended) {
    isSuspended = false;
    if (suspended) silence();
    else openSpeakers();
  },
};
