// Added to the release page only. There are no service workers on plain http, and the game needs none.
addEventListener("load", () => {
  // After the app has started, so that filling the cache does not compete with it or download it twice.
  const register = () => navigator.serviceWorker?.register("sw.js").catch(() => {});
  if (document.documentElement.dataset.state === "running") register();
  else addEventListener("TrunkApplicationStarted", register);
});
