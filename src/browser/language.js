// Runs before the app: puts the HTML's own words in the visitor's language, and fetches that language's catalogue.
{
  /**
   * The release lists each language's file and its words for the HTML. A development page has no list.
   * @type {Record<string, { file: string, words: Record<string, string> } | undefined>}
   */
  const languages = JSON.parse(document.getElementById("languages")?.textContent ?? "{}");

  /** Apart from the worker's cache, which holds what every visitor needs, and is swept at each release. */
  const CACHE = `nim-game languages ${new URL("./", location.href)}`;
  const PATIENCE_MILLISECONDS = 15_000;

  /** A Wi-Fi login page is no catalogue. */
  const textOf = async (/** @type {Response | undefined} */ response) => {
    const text = response?.ok ? await response.text() : "";
    return /^app-name =/m.test(text) ? text : undefined;
  };

  const download = async (/** @type {string} */ file) => {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MILLISECONDS);
    return textOf(await fetch(file, { signal: patience.signal }));
  };

  /** Offline just after a release, the catalogue of the one before still serves. Its gaps are filled with English. */
  const load = async (/** @type {string} */ code) => {
    const file = languages[code]?.file ?? `locales/${code}/nim.ftl`;
    const cache = await (async () => caches.open(CACHE))().catch(() => null);
    const kept = await cache?.match(code);
    const old = await textOf(kept);
    if (old && languages[code] && kept?.headers.get("File") === file) return old;
    const text = await download(file).catch(() => undefined);
    if (text) await cache?.put(code, new Response(text, { headers: { File: file } })).catch(() => {});
    return text ?? old;
  };

  /** @type {Map<string, Promise<string | undefined>>} */
  const underWay = new Map();

  /** The catalogue's text, or nothing if it cannot be had. The app calls this. */
  const nimCatalogue = (/** @type {string} */ code) => {
    const text = underWay.get(code) ?? load(code).catch(() => undefined);
    underWay.set(code, text);
    text.then((text) => text ?? underWay.delete(code));
    return text;
  };
  Object.assign(window, { nimCatalogue });

  const stored = () => {
    try {
      return String(JSON.parse(localStorage.getItem("nim-game.language") ?? "{}").code);
    } catch {
      return "";
    }
  };
  const linked = /[?&;]lang=([a-z]+)/.exec(location.hash.toLowerCase())?.[1] ?? "";
  const code = [linked, stored()].find((code) => Object.keys(languages).includes(code)) ?? "en";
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
