// Serves the cached release, and fetches the next one behind it. The worker itself is the same for every
// release: browsers put off updating a worker, and Chromium can lose a reload that meets the handover.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin. `language.js` knows this name too.
const CACHE = `nim-game ${FOLDER}`;
const PAGE = "./";
/** A host without directory indexes has only the second. */
const PAGE_ADDRESSES = [PAGE, "index.html"];
/** The cache's count of the visits in a row on which the host answered with another page. */
const STRANGE_VISITS = "strange-visits";
/** A Wi-Fi login answers like that for a visit or two. Another site does so for good. */
const MOST_STRANGE_VISITS = 3;
/** How long a visit waits for a release that is on its way already. */
const PATIENCE_MILLISECONDS = 1500;
const LAST_VISIT_MILLISECONDS = 10_000;

/** @type {Promise<unknown>} */
let refreshing = Promise.resolve();

/**
 * The files that a page needs. None if it is not ours.
 * @param {string} html
 */
const filesOf = (html) => /<meta name="nim-files" content="(.+?)"/.exec(html)?.[1].split(" ") ?? [];

/**
 * The files of the languages that a page offers. Only those in use are downloaded.
 * @param {string} html
 */
const languagesOf = (html) => html.match(/language-[a-z]+-[0-9a-f]+\.txt/g) ?? [];

const pause = (/** @type {number} */ milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const inFolder = (/** @type {string} */ name) => new URL(name, FOLDER).href;

/**
 * A browser refuses a redirected response as the answer to a visit, and `Vary` would keep it out of the cache or hide it there.
 * @param {Response} response
 */
const plainCopy = (response) => new Response(response.body, { headers: [...response.headers].filter(([name]) => name !== "vary") });

/** By its address alone, since an earlier worker may have cached it with `Vary`. */
const cachedCopy = (/** @type {string} */ address) => caches.match(address, { cacheName: CACHE });

/**
 * A file is named by its content, so half an upload, or a page sent in its place, does not match.
 * @param {string} name
 * @param {Response | undefined} response
 */
async function isWhole(name, response) {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const start = [...new Uint8Array(digest, 0, 6)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return name.includes(`-${start}.`);
}

/**
 * @param {Cache} cache
 * @param {string} name
 */
async function keep(cache, name) {
  if (await isWhole(name, await cache.match(name))) return;
  await cache.delete(name);
  // What the visit has downloaded already is not downloaded again.
  for (const mode of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(name, { cache: mode });
    if (await isWhole(name, response)) return cache.put(name, plainCopy(response));
  }
  throw new Error(`The host has no whole ${name}.`);
}

/**
 * The game's page, if it is still in this folder.
 * @param {RequestCache} mode
 */
async function findPage(mode) {
  for (const address of PAGE_ADDRESSES) {
    const response = await fetch(address, { cache: mode }).catch(() => null);
    if (!response?.ok || !response.url.startsWith(FOLDER) || response.url.slice(FOLDER.length).includes("/")) continue;
    const html = await response.clone().text();
    if (filesOf(html).length > 0) return { html, response };
  }
  return null;
}

/**
 * Whether the game has left this folder. It throws while the host is out of reach.
 * @param {Cache} cache
 */
async function isGone(cache) {
  const ask = (/** @type {string} */ address) => fetch(address, { cache: "no-store", redirect: "manual" });
  const [page, own] = await Promise.all([ask(PAGE), ask(worker.location.href)]);
  if (page.status >= 500) return false;
  if (own.status === 404 || own.status === 410) return true;
  const visits = Number((await (await cache.match(STRANGE_VISITS))?.text()) ?? 0) + 1;
  await cache.put(STRANGE_VISITS, new Response(String(visits)));
  return visits >= MOST_STRANGE_VISITS;
}

/**
 * The page goes in last, so a release that cannot be had whole leaves the cached one in force.
 * @param {RequestCache} mode
 * @returns {Promise<boolean>} Whether the host still has the game.
 */
async function refresh(mode) {
  const [page, cache] = await Promise.all([findPage(mode), caches.open(CACHE)]);
  if (!page) return false;
  await cache.delete(STRANGE_VISITS);
  if (!page.html.includes("</html>")) throw new Error("The host has only half of the page.");
  const [files, oldHtml] = [filesOf(page.html), (await (await cache.match(PAGE))?.text()) ?? ""];
  const held = (await cache.keys()).map(({ url }) => url);
  const isInUse = (/** @type {string} */ language) => held.some((url) => url.startsWith(inFolder(language.replace(/\w+\.txt$/, ""))));
  const needed = [...files.filter((name) => name.endsWith(".wasm")), ...languagesOf(page.html).filter(isInUse)];
  // The game plays without an icon or its manifest.
  const extras = files.filter((name) => !needed.includes(name));
  await Promise.all([...needed.map((name) => keep(cache, name)), ...extras.map((name) => keep(cache, name).catch(() => {}))]);
  await cache.put(PAGE, plainCopy(page.response));
  if (page.html === oldHtml) return true;
  // The previous release stays, for a page of it that is loading at this very moment.
  const wanted = [PAGE, ...[page.html, oldHtml].flatMap((html) => [...filesOf(html), ...languagesOf(html)])].map(inFolder);
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
  return true;
}

/** After retiring, the next visit gets whatever the host has now. */
async function refreshOrRetire() {
  const cache = await caches.open(CACHE);
  if ((await refresh("no-cache")) || !(await isGone(cache))) return;
  await Promise.all([cache.delete(PAGE), worker.registration.unregister()]);
  // The visit that has just been answered still needs the other files.
  await pause(LAST_VISIT_MILLISECONDS);
  if (!(await cache.match(PAGE))) await caches.delete(CACHE);
}

/** It must not fail where the site has moved, or a worker that cached the redirect would stay in charge. */
async function install() {
  if (await refresh("force-cache").catch(() => false)) return;
  if (await refresh("reload")) return;
  if ((await cachedCopy(PAGE))?.redirected) await caches.delete(CACHE);
}

/** @param {FetchEvent} visit */
async function pageFor(visit) {
  await Promise.race([refreshing, pause(PATIENCE_MILLISECONDS)]);
  const cached = await cachedCopy(PAGE);
  refreshing = refreshOrRetire().catch(() => {});
  visit.waitUntil(refreshing);
  if (!cached) return fetch(visit.request);
  // A development server marks its pages no-store, and must never be answered for with an old build.
  const inDevelopment = cached.headers.get("Cache-Control")?.includes("no-store");
  return inDevelopment ? fetch(visit.request).catch(() => plainCopy(cached)) : plainCopy(cached);
}

/**
 * The page that the next visit will get, for a page that is looking for a newer release.
 * @param {Request} request
 */
async function latestPage(request) {
  refreshing = refreshing.then(() => refresh("no-cache")).catch(() => {});
  await refreshing;
  return (await cachedCopy(PAGE)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isPage = PAGE_ADDRESSES.map(inFolder).includes(origin + pathname);
  if (request.mode === "navigate") {
    if (isPage) event.respondWith(pageFor(event));
  } else if (request.cache !== "reload") {
    // Every other file is named by its content, so a cached copy is always the right one.
    event.respondWith(isPage ? latestPage(request) : cachedCopy(request.url).then((cached) => cached ?? fetch(request)));
  }
});
