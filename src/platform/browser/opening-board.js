// Shows a table while the app downloads: a copy of the app's first board to a visitor who is sure to get that very board,
// and an empty one to anyone else.
{
  const root = document.documentElement;
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const copyOf = (/** @type {string} */ id) => /** @type {HTMLTemplateElement} */ (document.getElementById(id)).content;

  const isNewHere = () => {
    try {
      return ![...Object.keys(localStorage), ...Object.keys(sessionStorage)].some((key) => key.startsWith("nim-game."));
    } catch {
      // The app puts a notice above the board.
      return false;
    }
  };
  const hasNoLink = () => /^(#\/?(play)?)?$/.test(location.hash);
  const isStarting = () => root.dataset.state === "loading" || root.dataset.state === "slow";
  const showEmptyTable = () => {
    app.textContent = "";
    app.append(copyOf("empty-table").cloneNode(true));
  };

  if (isStarting() && root.dataset.cached === undefined && hasNoLink() && isNewHere() && root.lang === "en") {
    app.replaceChildren(copyOf("opening-board"));

    // As in the app, the pieces lie in whichever way makes them larger.
    const layers = /** @type {HTMLElement} */ (app.querySelector(".layers"));
    const scale = (/** @type {ParentNode} */ picture) => {
      const { width, height } = /** @type {SVGSVGElement} */ (picture.querySelector("svg")).viewBox.baseVal;
      return Math.min(layers.clientWidth / width, layers.clientHeight / height);
    };
    requestAnimationFrame(() => {
      if (scale(copyOf("wide-pile")) > scale(layers)) layers.replaceChildren(copyOf("wide-pile"));
    });

    /** The first press stands, and the app plays it. */
    const hear = (/** @type {Element | null} */ button) => {
      if (!button || !isStarting() || root.dataset.earlyTake) return;
      root.dataset.earlyTake = button.getAttribute("data-amount") ?? "";
      button.classList.add("lit");
      for (const other of app.querySelectorAll("[data-amount]:not(.lit)")) other.setAttribute("aria-disabled", "true");
      app.querySelector(".status")?.replaceChildren(copyOf("heard"));
    };
    app.addEventListener("click", ({ target }) => hear(target instanceof Element ? target.closest("[data-amount]") : null));
    addEventListener("keydown", ({ key, ctrlKey, altKey, metaKey }) => {
      if (/^\d$/.test(key) && !(ctrlKey || altKey || metaKey)) hear(app.querySelector(`[data-amount="${key}"]`));
    });
    addEventListener("hashchange", () => {
      if (!isStarting() || hasNoLink()) return;
      delete root.dataset.earlyTake;
      showEmptyTable();
    });
  } else if (root.dataset.state !== "blocked") {
    showEmptyTable();
  }
}
