// Added to the release page only.
addEventListener("load", () => {
  const register = async () => {
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // There are no service workers on plain http or in a sandboxed frame, and the game needs none.
    }
  };
  // After the app has started, so that filling the cache does not compete with it or download it twice.
  if (document.documentElement.dataset.state === "running") register();
  else addEventListener("TrunkApplicationStarted", register);
});
