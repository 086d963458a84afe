// Serves the cached release, and fetches the next one behind it. The worker itself is the same for every
// release: browsers put off updating a worker, and Chromium can lose a reload that meets the handover.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this one, may share the origin.
const CACHE = `nim-game ${worker.registration.scope}`;
const PAGE = "./";
/** How long a visit waits for a release that is on its way already. */
const PATIENCE_MILLISECONDS = 1500;

/** @type {Promise<void>} */
let refreshing = Promise.resolve();

/**
 * The files that a page needs. None if it is not ours, as when a Wi-Fi login answers.
 * @param {string} html
 */
const filesOf = (html) => /<meta name="nim-files" content="(.+?)"/.exec(html)?.[1].split(" ") ?? [];

/**
 * @param {Cache} cache
 * @param {string} name
 */
async function keep(cache, name) {
  if (await cache.match(name)) return;
  // What the visit has downloaded already is not downloaded again.
  for (const mode of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(name, { cache: mode });
    // Some hosts answer for a missing file with a page.
    if (response.ok && !response.headers.get("Content-Type")?.includes("html")) return cache.put(name, response);
  }
  throw new Error(`The host has no ${name}.`);
}

/**
 * The page goes in last, so a release that cannot be had whole leaves the cached one in force.
 * @param {RequestCache} mode
 */
async function refresh(mode) {
  const [page, cache] = await Promise.all([fetch(PAGE, { cache: mode }), caches.open(CACHE)]);
  const [html, oldHtml] = [await page.clone().text(), (await (await cache.match(PAGE))?.text()) ?? ""];
  const files = filesOf(html);
  if (files.length === 0) throw new Error("The host did not answer with the game.");
  await Promise.all(files.map((name) => keep(cache, name)));
  await cache.put(PAGE, page);
  if (html === oldHtml) return;
  // The previous release stays, for a page of it that is loading at this very moment.
  const wanted = [PAGE, ...files, ...filesOf(oldHtml)].map((name) => new URL(name, worker.registration.scope).href);
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
}

/** @param {FetchEvent} visit */
async function pageFor(visit) {
  await Promise.race([refreshing, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
  const cached = await caches.match(PAGE, { cacheName: CACHE });
  refreshing = refresh("no-cache").catch(() => {});
  visit.waitUntil(refreshing);
  if (!cached) return fetch(visit.request);
  // A development server marks its pages no-store, and must never be answered for with an old build.
  const inDevelopment = cached.headers.get("Cache-Control")?.includes("no-store");
  return inDevelopment ? fetch(visit.request).catch(() => cached) : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(refresh("force-cache").catch(() => refresh("reload"))));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  if (request.mode !== "navigate") {
    // Every other file is named by its content, so a cached copy is always the right one.
    event.respondWith(caches.match(request, { cacheName: CACHE }).then((cached) => cached ?? fetch(request)));
  } else if (path === "" || path === "index.html") {
    event.respondWith(pageFor(event));
  }
});
