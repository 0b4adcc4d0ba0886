// The service worker: serves one release, whole, from its own cache. tools/web puts RELEASE and FILES before this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several copies of the game can share an origin, each in its own folder. */
const FAMILY = `updraft ${worker.registration.scope} `;

// A file that does not match its hash fails the whole install, so a site that is half uploaded is never kept.
worker.addEventListener("install", (event) => {
  const requests = Object.entries(FILES).map(([name, integrity]) => new Request(name, { cache: "no-cache", integrity }));
  event.waitUntil(caches.open(FAMILY + RELEASE).then((cache) => cache.addAll(requests)));
});

// Another tab may be part of the way through loading the old release, so it waits until there is only one, unless a
// player is waiting to open a link.
worker.addEventListener("message", (event) => {
  if (event.data === "take over now") return event.waitUntil(worker.skipWaiting());
  const isOurs = (/** @type {Client} */ client) => client.url.startsWith(worker.registration.scope);
  const tabs = worker.clients.matchAll({ includeUncontrolled: true });
  event.waitUntil(tabs.then((all) => (all.filter(isOurs).length > 1 ? undefined : worker.skipWaiting())));
});

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(FAMILY) && name !== FAMILY + RELEASE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = caches.match(address, { cacheName: FAMILY + RELEASE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a browser will not open a page from a response that says so.
  event.respondWith(kept.then((response) => (response ? new Response(response.body, response) : fetch(event.request))));
});
