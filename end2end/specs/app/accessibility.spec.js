import { expect, sample, test } from "../../support/fixtures.js";

test("each move, turn and result is announced once, and the board has a text equivalent", async ({ nim, page }) => {
  await nim.play("piles=5");
  await expect(nim.board).toHaveAccessibleName("Board: 5 gems left");
  await page.evaluate(() => {
    window.spoken = [];
    new MutationObserver((changes) => {
      const regions = changes.map(({ target }) => target.parentElement?.closest("[role=status], [role=alert], [aria-live]"));
      for (const region of new Set(regions)) if (region) window.spoken.push(region.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await nim.take(2);
  await nim.expectWinner(2);
  expect(await page.evaluate(() => window.spoken)).toEqual([
    "You took 2, leaving 3. Sasquatch is thinking…",
    "Sasquatch took the last 3 gems. Sasquatch wins!",
  ]);
});

test("colours follow the system, unless overridden", async ({ nim, page }) => {
  const expectScheme = (scheme) => expect(page.locator("html")).toHaveCSS("color-scheme", scheme);
  await page.emulateMedia({ colorScheme: "dark" });
  await nim.open();
  await expectScheme("dark");
  await nim.press("Settings");
  await nim.choose("Light");
  await page.reload();
  await expectScheme("light");
  await nim.store({ "nim-game.settings": sample("v1/settings.json") });
  await page.emulateMedia({ colorScheme: "light" });
  await page.reload();
  await expectScheme("dark");
});

test("reduced motion stops the animations", async ({ nim, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await nim.winQuickly();
  await expect(page.locator(".headline")).toHaveCSS("animation-name", "pop");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.locator(".headline")).toHaveCSS("animation-name", "none");
});
