// Runs before the app: puts the HTML's own words in the visitor's language, and fetches that language's catalogue.
{
  /**
   * The release lists each language's file and its words for the HTML. A development page has no list.
   * @type {Record<string, (ReleaseFile & { words: Record<string, string> }) | undefined>}
   */
  const languages = JSON.parse(document.getElementById("languages")?.textContent ?? "{}");

  const PATIENCE_MILLISECONDS = 15_000;

  /**
   * Only the page knows which language is in use. The worker serves it from here, and brings it along to each release.
   * @param {string} file
   * @param {Blob} catalogue
   */
  const keepForOffline = async (file, catalogue) => {
    const cache = await caches.open(`nim-game ${new URL("./", location.href)}`);
    await cache.put(file, new Response(catalogue));
  };

  const load = async (/** @type {string} */ code) => {
    const listed = languages[code];
    const catalogue = await window.nimDownload(listed ?? { file: `locales/${code}/nim.ftl` });
    // There is no cache on plain http.
    if (listed) await keepForOffline(listed.file, catalogue).catch(() => {});
    return catalogue.text();
  };

  /** @returns {Promise<undefined>} */
  const giveUp = () => new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));

  /** @type {Map<string, Promise<string | undefined>>} */
  const underWay = new Map();

  /** The catalogue's text, or nothing if it cannot be had. The app calls this. */
  const nimCatalogue = (/** @type {string} */ code) => {
    const text = underWay.get(code) ?? Promise.race([load(code).catch(() => undefined), giveUp()]);
    underWay.set(code, text);
    text.then((text) => text ?? underWay.delete(code));
    return text;
  };
  Object.assign(window, { nimCatalogue });

  const stored = (/** @type {"localStorage" | "sessionStorage"} */ area, /** @type {string} */ key) => {
    try {
      return JSON.parse(window[area].getItem(`nim-game.${key}`) ?? "{}");
    } catch {
      return undefined;
    }
  };
  const linked = /[?&;]lang=([a-z]+)/.exec(location.hash.toLowerCase())?.[1];
  const preferred = (navigator.languages ?? []).map((tag) => tag.toLowerCase().split("-")[0]);
  const wanted = [linked, stored("sessionStorage", "place")?.language, stored("localStorage", "language")?.code, ...preferred];
  const code = wanted.find((code) => ["en", ...Object.keys(languages)].includes(code)) ?? "en";
  const root = document.documentElement;
  root.lang = code;
  if (code !== "en") nimCatalogue(code);

  const translate = () => {
    for (const element of document.querySelectorAll("[data-words]")) {
      const words = languages[root.lang]?.words[element.getAttribute("data-words") ?? ""];
      if (words && element instanceof HTMLMetaElement) element.content = words;
      else if (words && element.textContent !== words) element.textContent = words;
    }
  };
  addEventListener("DOMContentLoaded", translate);
  new MutationObserver(translate).observe(root, { attributeFilter: ["lang"] });
}
