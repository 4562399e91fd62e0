// Keeps a whole release for use offline. `scripts/stamp` fills in its name and its files.
//
// The page always comes from the cache, and a new release takes over only once all of it has arrived. So a host that is
// half updated, or a connection that drops, leaves the player with a release that works.
const RELEASE = "%RELEASE%";
const FILES = "%FILES%".split(" ");
/** The folder of the OCR engine. Few players need it, so it is kept only once it has been used, and then until it changes. */
const OCR = "%OCR%";
/** Tabs that were opened before an update still fetch their own release's parts. */
const EARLIER_RELEASES_KEPT = 2;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the site under other paths share this origin's caches.
const prefix = `breakeven ${worker.registration.scope} `;
const cacheName = prefix + RELEASE;
const ocrPrefix = `breakeven-ocr ${worker.registration.scope} `;
const ocrCacheName = ocrPrefix + OCR;

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  // A host may answer for a missing file with a page of its own, or still have the last release's page.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  const body = await response.blob();
  const isOurs = file === "./" || file.endsWith(".html") ? (await body.text()).includes(RELEASE) : !isPage;
  if (!response.ok || !isOurs) throw new Error(`${file} of release ${RELEASE} has not arrived.`);
  // A browser will not show a page that was reached by a redirect, which a new response does not remember.
  return { file, response: new Response(body, { headers: response.headers }) };
}

async function install() {
  const downloads = await Promise.all(["./", ...FILES].map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map(({ file, response }) => cache.put(file, response)));
  await worker.skipWaiting();
}

async function activate() {
  const names = await caches.keys();
  const oldestFirst = names.filter((name) => name.startsWith(prefix) && name !== cacheName);
  const earlierEngines = names.filter((name) => name.startsWith(ocrPrefix) && name !== ocrCacheName);
  await Promise.all([...oldestFirst.slice(0, -EARLIER_RELEASES_KEPT), ...earlierEngines].map((name) => caches.delete(name)));
  await worker.clients.claim();
  (await worker.clients.matchAll()).forEach((client) => client.postMessage(RELEASE));
}

/** @param {string} url */
async function fetchAndKeepOcr(url) {
  const { response } = await download(url);
  // With storage full, the engine still works while the player is online.
  await caches.open(ocrCacheName).then((cache) => cache.put(url, response.clone())).catch(() => {});
  return response;
}

/**
 * Assets have their release in their path, so any cache may answer for one.
 * @param {Request} request
 */
async function respond(request) {
  const loosely = { ignoreSearch: true, ignoreVary: true };
  const kept = (await caches.match(request, { ...loosely, cacheName })) ?? (await caches.match(request, loosely));
  return kept ?? (request.url.startsWith(`${worker.registration.scope}${OCR}/`) ? fetchAndKeepOcr(request.url) : fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  // A request to Nexon carries a player's key, and is none of this worker's business.
  if (new URL(event.request.url).origin === location.origin) event.respondWith(respond(event.request));
});
