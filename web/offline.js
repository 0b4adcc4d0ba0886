// Keeps the game for playing offline, by way of worker.js.

/** Whether a newer release has taken over the cache since this page was loaded from it. */
let isOutdated = false;

/** Call it once the game runs, or has failed. From then on this page needs no file, so a new release can take over. */
export async function keepOffline() {
  try {
    navigator.serviceWorker.oncontrollerchange = () => (isOutdated = true);
    const registration = await navigator.serviceWorker.register("worker.js");
    const offer = () => registration.waiting?.postMessage("take over");
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
  } catch {
    // Some frames, and pages that are not secure, may have no worker. They play online.
  }
}

/** @param {() => void} onUpdated called if there is a newer release, once a reload would give that */
export async function updateNow(onUpdated) {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration?.update();
    const next = registration?.installing ?? registration?.waiting;
    next?.addEventListener("statechange", () => next.state === "activated" && onUpdated());
    next?.postMessage("take over now");
    if (!next && isOutdated) onUpdated();
  } catch {
    // There is no network, or no worker.
  }
}
