// Keeps one whole release in a cache. The build fills in RELEASE and ASSETS.
/* global RELEASE, ASSETS */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `nim-game ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = "./";

/**
 * The page, if it is this release's.
 * @param {RequestCache} cache
 */
async function ownPage(cache) {
  const response = await fetch(PAGE, { cache });
  // Its name, not a checksum, because some hosts add lines of their own to a page.
  return (await response.clone().text()).includes(RELEASE) ? response : undefined;
}

/** Fails, leaving the release in force as it is, if the host is between two releases. */
async function install() {
  // What the visit has downloaded already is not downloaded again.
  const html = (await ownPage("force-cache")) ?? (await ownPage("reload"));
  if (!html) throw new Error("The page is of another release.");
  const cache = await caches.open(CACHE);
  const add = (/** @type {RequestCache} */ mode) => cache.addAll(ASSETS.map((name) => new Request(name, { cache: mode })));
  await add("force-cache").catch(() => add("reload"));
  await cache.put(PAGE, html);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The previous release stays, for a page of it that is loading at this very moment.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const cached = await caches.match(PAGE, { cacheName: CACHE });
  if (!cached) return fetch(request);
  // A development server marks its pages no-store, and must never be answered for with an old build.
  const inDevelopment = cached.headers.get("Cache-Control")?.includes("no-store");
  const superseded = worker.registration.installing ?? worker.registration.waiting;
  if (!inDevelopment && !superseded) return cached;
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => cached);
  return fresh.ok ? fresh : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  if (request.mode !== "navigate") {
    // Every other file is named by its content, so a copy from any release is the right one.
    event.respondWith(caches.match(request).then((cached) => cached ?? fetch(request)));
  } else if (path === "" || path === "index.html") {
    event.respondWith(page(request));
    worker.registration.update().catch(() => {});
  }
});
