// Runs before the app: applies the saved theme, and shows the one true message if the app is late, cannot start or stops.
{
  /** @typedef {"slow" | "failed" | "unsupported" | "too-old" | "blocked" | "from-file" | "sandboxed" | "crashed"} Trouble */

  const PATIENCE_MILLISECONDS = 10_000;
  const root = document.documentElement;
  root.dataset.state = "loading";

  try {
    const stored = (/** @type {string} */ key) => JSON.parse(localStorage.getItem(key) ?? "{}");
    root.dataset.theme = stored(`${stored("nim-game.player").prefix ?? "nim-game."}settings`).theme ?? "system";
    if (navigator.serviceWorker?.controller) {
      root.dataset.cached = "";
      setTimeout(() => delete root.dataset.cached, 1000);
    }
  } catch {
    // Storage is blocked or damaged. The app says so itself.
  }

  const isStarting = () => root.dataset.state === "loading" || root.dataset.state === "slow";
  const report = (/** @type {Trouble} */ trouble) => void (root.dataset.state = trouble);

  /** The state is also the id of its message. The app sets it to "running", which has none. */
  const showState = () => {
    for (const card of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".trouble[id]"))) {
      card.hidden = card.id !== root.dataset.state;
      if (card.hidden) card.removeAttribute("role");
      else card.setAttribute("role", "alert");
    }
    const link = document.getElementById("own-address");
    if (link instanceof HTMLAnchorElement) link.href = link.textContent = location.href;
    if (isStarting() || root.dataset.state === "running") return;
    // A table that can take no move must not ask for one.
    for (const part of document.querySelectorAll(".speech, .controls, .tools")) part.textContent = "";
  };
  addEventListener("DOMContentLoaded", showState);
  new MutationObserver(showState).observe(root, { attributeFilter: ["data-state"] });
  setTimeout(() => isStarting() && report("slow"), PATIENCE_MILLISECONDS);

  const works = (/** @type {() => unknown} */ attempt) => {
    try {
      return Boolean(attempt());
    } catch {
      return false;
    }
  };

  /** A module with a reference type, as the app has. Where a policy forbids wasm, WebKit refuses only the instance. */
  const runWasm = () => new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0)));

  /** This page's own policy allows wasm, so it is refused by the host's, or by a browser that does not know the keyword. */
  const hostForbidsWasm = async () => {
    const { headers } = await fetch(location.href, { method: "HEAD", cache: "reload" });
    const policy = headers.get("Content-Security-Policy") ?? "";
    return /(default|script)-src/.test(policy) && !policy.includes("unsafe-eval");
  };

  /** @returns {Promise<Trouble | undefined>} */
  const findObstacle = async () => {
    if (typeof WebAssembly !== "object") return "unsupported";
    // Safari 16.0 to 16.3 accept the app and are reported to trap in it. Lookbehind came with 16.4.
    if (!works(() => new RegExp("(?<=nim)"))) return "too-old";
    if (document.styleSheets.length === 0) return "blocked";
    if (!works(runWasm)) return (await hostForbidsWasm().catch(() => location.protocol !== "file:")) ? "blocked" : "too-old";
  };
  const checked = findObstacle().then((obstacle) => obstacle && report(obstacle));

  /** A sandboxed frame has no origin, so its own host refuses it the app unless that allows all origins. */
  const whyNoDownload = () => (location.protocol === "file:" ? "from-file" : self.origin === "null" ? "sandboxed" : "failed");

  /** Only a failure of `start` fails the visit: other errors may come from a script that the host has added. */
  const nimLaunch = async (/** @type {() => Promise<void>} */ start) => {
    await checked;
    if (!isStarting()) return;
    try {
      await start();
    } catch (error) {
      console.error(error);
      if (isStarting()) report(whyNoDownload());
    }
  };
  Object.assign(window, { nimLaunch });

  addEventListener("securitypolicyviolation", ({ disposition, blockedURI }) => {
    if (disposition === "enforce" && /\/main-\w+\.wasm$/.test(blockedURI)) report("blocked");
  });

  /** A panic ends in a trap. */
  const reportTrap = (/** @type {unknown} */ error) => error instanceof Error && error.name === "RuntimeError" && report("crashed");
  addEventListener("error", (event) => reportTrap(event.error));
  addEventListener("unhandledrejection", (event) => reportTrap(event.reason));

  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || target.dataset.reload === undefined) return;
    if (target.dataset.reload) history.replaceState(null, "", target.dataset.reload);
    location.reload();
  });
}
