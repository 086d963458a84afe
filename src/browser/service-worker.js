// Keeps one whole release in a cache. The build fills in RELEASE and ASSETS.
/* global RELEASE, ASSETS */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `nim-game ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = "./";

/** Fails, leaving the release in force as it is, if the host is between two releases. */
async function install() {
  const html = await fetch(PAGE, { cache: "no-cache" });
  // Names, not a checksum, because some hosts add lines of their own to a page.
  const text = await html.clone().text();
  if (!ASSETS.every((name) => text.includes(name))) throw new Error("The page is of another release.");
  const cache = await caches.open(CACHE);
  await cache.addAll(ASSETS);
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
