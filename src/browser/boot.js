// Runs before the app: applies the saved theme, and speaks up if the app cannot start or stops.
{
  const root = document.documentElement;
  root.dataset.state = "loading";

  if (navigator.serviceWorker?.controller) {
    root.dataset.cached = "";
    setTimeout(() => delete root.dataset.cached, 1000);
  }

  try {
    root.dataset.theme = JSON.parse(localStorage.getItem("nim-game.settings") ?? "{}").theme ?? "system";
  } catch {
    // Storage is blocked or damaged. The app says so itself.
  }

  /** @param {"failed" | "unsupported" | "crashed"} state Also the id of the message for it. */
  const stop = (state) => {
    root.dataset.state = state;
    document.getElementById(state)?.setAttribute("role", "alert");
  };
  /** @param {unknown} error */
  const report = (error) => {
    if (root.dataset.state === "loading") stop("failed");
    else if (root.dataset.state === "running" && error instanceof WebAssembly.RuntimeError) stop("crashed");
  };
  // Captured, because a script that fails to download raises an error that does not bubble.
  addEventListener("error", (event) => event.target instanceof HTMLLinkElement || report(event.error), true);
  addEventListener("unhandledrejection", (event) => report(event.reason));
  if (typeof WebAssembly !== "object") stop("unsupported");

  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || target.dataset.reload === undefined) return;
    if (target.dataset.reload) history.replaceState(null, "", target.dataset.reload);
    location.reload();
  });
}
