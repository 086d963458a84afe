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

/**
 * @param {(options: { module_or_path: WebAssembly.Module | ArrayBuffer }) => Promise<unknown>} init The glue's.
 * @param {{ main: ReleaseFile, rest: ReleaseFile, markup: ReleaseFile }} parts
 */
export function start(init, { main, rest, markup }) {
  /** @type {Blob | undefined} */
  let restFile;
  /** The app calls this for each try, and then the split loader does, which gets the copy that has come. */
  const nimRest = async () => {
    if (!restFile) {
      const [wasm, stylesAndArt] = await Promise.all([rest, markup].map(window.nimDownload));
      /** @type {HTMLElement} */ (document.getElementById("late")).innerHTML = await stylesAndArt.text();
      restFile = wasm;
    }
    // The loader needs this media type, which some hosts do not give.
    return new Response(restFile, { headers: { "Content-Type": "application/wasm" } });
  };
  Object.assign(window, { nimRest, nimHasNewerRelease });

  window.nimLaunch(async () => {
    const wasm = await init({ module_or_path: (await window.nimHeadStart) ?? (await (await window.nimDownload(main)).arrayBuffer()) });
    dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm } }));
    // Only now, so that filling the cache does not compete with the app or download it twice.
    registerWorker();
  });
}
