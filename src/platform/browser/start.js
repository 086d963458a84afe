// Starts a release. `finish-site.js` bundles this with wasm-bindgen's glue; a development page is started by Trunk.

/**
 * Asks the host for this page anew. The worker answers only once it has cached whatever release that is.
 * @returns {Promise<boolean>} Whether a reload would run another release than this one.
 */
async function nimHasNewerRelease() {
  const html = await (await fetch(location.href, { cache: "no-cache" })).text();
  const files = /<meta name="nim-files" content="(.+?)"/.exec(html)?.[1];
  return files !== undefined && files !== document.querySelector("meta[name=nim-files]")?.getAttribute("content");
}

async function registerWorker() {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // There are no service workers on plain http or in a sandboxed frame, and the game needs none.
  }
}

/** An observer first reports once a frame has been painted. A hidden tab paints none. */
const afterPaint = () =>
  new Promise((resolve) => {
    if (document.hidden) resolve(undefined);
    else new IntersectionObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement);
  });

/** The part that an address needs first, which is only a guess: `app/late_part.rs` decides. Play needs none. */
const FIRST_NEEDS = /** @type {const} */ ([
  [/^#?\/?(play\b|\?|$)/i, undefined],
  [/^#\/away\//i, "correspondence"],
  [/^#\/daily/i, "daily"],
  [/^#\/(tasks\/|learn\/(?!strip|machine)|learn\?.*set=)/i, "tasks"],
  [/./, "rest"],
]);

/**
 * @param {(options: { module_or_path: WebAssembly.Module | ArrayBuffer }) => Promise<unknown>} init The glue's.
 * @param {ReleaseFile} main
 * @param {Record<string, Record<string, ReleaseFile>>} parts The files of each late part, by the split loader's names.
 */
export function start(init, main, parts) {
  /** @type {Map<string, Blob>} */
  const arrived = new Map();

  const download = async (/** @type {string} */ part) => {
    const get = async (/** @type {[string, ReleaseFile]} */ [name, file]) => {
      const blob = await window.nimDownload(file);
      if (name === "markup") /** @type {HTMLElement} */ (document.getElementById("late")).innerHTML = await blob.text();
      arrived.set(name, blob);
    };
    await Promise.all(Object.entries(parts[part]).filter(([name]) => !arrived.has(name)).map(get));
  };

  /** @type {Promise<void> | undefined} */
  let begun;
  /** The app calls this for each try. Its first may be under way already, and no other holds up the page that has come. */
  const nimPart = (/** @type {string} */ part) => {
    const turn = begun ?? afterPaint();
    begun = undefined;
    return turn.then(() => download(part));
  };
  /** For the split loader, which needs a media type that some hosts do not give. */
  const nimArrived = (/** @type {string} */ name) => new Response(arrived.get(name), { headers: { "Content-Type": "application/wasm" } });
  Object.assign(window, { nimPart, nimArrived, nimHasNewerRelease });

  window.nimLaunch(async () => {
    const part = FIRST_NEEDS.find(([address]) => address.test(location.hash))?.[1];
    const beside = (begun = part && download(part).catch(() => {}));
    const wasm = await init({ module_or_path: (await window.nimHeadStart) ?? (await (await window.nimDownload(main)).arrayBuffer()) });
    dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm } }));
    // Only now, so that filling the cache does not compete with the page or download it twice.
    await beside;
    registerWorker();
  });
}
