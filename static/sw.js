// Keeps one release for use offline. `scripts/stamp` fills in its name and its files.
const RELEASE = "%RELEASE%";
const FILES = "%FILES%".split(" ");
/** How long to wait for the network before opening the page from the cache. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the site under other paths share this origin's caches.
const prefix = `breakeven ${worker.registration.scope} `;
const cacheName = prefix + RELEASE;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
  (await worker.clients.matchAll()).forEach((client) => client.postMessage(RELEASE));
}

/**
 * The page comes from the network first, so that a new release shows at once. Its assets have the release in their
 * path, so the two can never be mixed.
 * @param {Request} request
 */
async function respond(request) {
  const cached = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
  if (!cached || request.mode !== "navigate") return cached ?? fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
  return fresh.then((response) => (response.status < 400 ? response : cached)).catch(() => cached);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  // A request to Nexon carries a player's key, and is none of this worker's business.
  if (new URL(event.request.url).origin === location.origin) event.respondWith(respond(event.request));
});
