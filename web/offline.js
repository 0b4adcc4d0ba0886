// Keeps the game for playing offline, by way of worker.js.

/** Call it once the game runs, or has failed. From then on this page needs no file, so a new release can take over. */
export async function keepOffline() {
  try {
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
