// Runs before the app: applies the saved theme, and speaks up if the app cannot start or stops.
{
  const root = document.documentElement;
  root.dataset.state = "loading";

  try {
    root.dataset.theme = JSON.parse(localStorage.getItem("nim-game.settings") ?? "{}").theme ?? "system";
    if (navigator.serviceWorker?.controller) {
      root.dataset.cached = "";
      setTimeout(() => delete root.dataset.cached, 1000);
    }
  } catch {
    // Storage is blocked or damaged. The app says so itself.
  }

  /** @param {"failed" | "unsupported" | "too-old" | "from-file" | "sandboxed" | "crashed"} state Also the id of its message. */
  const stop = (state) => {
    root.dataset.state = state;
    const announce = () => {
      document.getElementById(state)?.setAttribute("role", "alert");
      const link = document.getElementById("own-address");
      if (link instanceof HTMLAnchorElement) link.href = link.textContent = location.href;
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", announce);
    else announce();
  };

  /** A module with a reference type, as the app has. Safari 15 refuses any module under this page's security policy. */
  const isTooOld = () => {
    try {
      return !new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0));
    } catch {
      return true;
    }
  };
  if (typeof WebAssembly !== "object") stop("unsupported");
  else if (isTooOld()) stop("too-old");

  /** @param {unknown} error */
  const report = (error) => {
    if (root.dataset.state === "running" && error instanceof WebAssembly.RuntimeError) stop("crashed");
    else if (root.dataset.state !== "loading") return;
    else if (location.protocol === "file:") stop("from-file");
    // A sandboxed frame has no origin, so its own host refuses it the app unless that allows all origins.
    else stop(self.origin === "null" ? "sandboxed" : "failed");
  };
  // Captured, because a script that fails to download raises an error that does not bubble.
  addEventListener("error", (event) => event.target instanceof HTMLLinkElement || report(event.error), true);
  addEventListener("unhandledrejection", (event) => report(event.reason));

  /** What failed may be a damaged copy, in the offline cache or in the browser's own. */
  const dropCachedFiles = async () => {
    await window.caches?.delete(`nim-game ${new URL("./", location.href)}`);
    const files = document.querySelector("meta[name=nim-files]")?.getAttribute("content")?.split(" ") ?? [];
    await Promise.all(files.map(async (name) => (await fetch(name, { cache: "reload" })).blob()));
  };

  addEventListener("click", async ({ target }) => {
    if (!(target instanceof HTMLElement) || target.dataset.reload === undefined) return;
    if (target.dataset.reload) history.replaceState(null, "", target.dataset.reload);
    if (root.dataset.state === "failed") await dropCachedFiles().catch(() => {});
    location.reload();
  });
}
