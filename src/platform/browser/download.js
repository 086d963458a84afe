// Runs before the app: the one way in which the page fetches a file of its release.
{
  /** @type {Set<string>} */
  const askedBefore = new Set();

  /**
   * The whole file, or an error: half an upload, or a Wi-Fi login page, fails its integrity check.
   * @param {ReleaseFile} wanted
   */
  const nimDownload = ({ file, integrity }) => {
    const get = async (/** @type {RequestCache} */ cache) => (await fetch(file, { cache, integrity })).blob();
    // "reload" goes past a bad copy in any cache, and does not queue behind an earlier request that hangs.
    const [first, second] = askedBefore.has(file) ? /** @type {const} */ (["reload", "default"]) : /** @type {const} */ (["default", "reload"]);
    askedBefore.add(file);
    return get(first).catch(() => get(second));
  };
  Object.assign(window, { nimDownload });
}
