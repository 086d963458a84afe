// One visit to each screen, for all the checks that every screen must pass.

import { catalogue } from "../../support/catalogue.js";
import { axeFaults, layoutFaults } from "../../support/checks.js";
import { DESKTOP, SIZES, expect, test } from "../../support/fixtures.js";
import { SCREENS } from "../../support/screens.js";

const wordsIn = (text) => text.toLowerCase().replace(/\S*(:\/\/|=)\S*/g, "").match(/\p{L}{3,}/gu) ?? [];

/** What the tests type or import, and the languages' own names. */
const NO_LANGUAGES_OWN = wordsIn(`${"W".repeat(24)} Zoë Sam Ada Ben piles many English Español Français Deutsch`);

function allText() {
  const named = [...document.querySelectorAll("#app [aria-label]")].map((element) => element.ariaLabel);
  const texts = [...document.querySelectorAll("#app *, .trouble[id] *, .trouble[id]")].flatMap((element) => [...element.childNodes]).filter((node) => node instanceof Text);
  return [document.title, document.querySelector("meta[name=description]").content, ...named, ...texts.map((node) => node.data)].join(" ");
}

/** Nothing scrolls sideways, and controls are 44 px and whole, at every size and with text at 200%. */
async function expectToFit(page, language) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    expect.soft(await page.evaluate(layoutFaults), `${language}, ${size}`).toEqual([]);
  }
  const session = await page.context().newCDPSession(page);
  await page.setViewportSize(SIZES["small phone"]);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  expect.soft(await page.evaluate(layoutFaults), `${language}, 200% text`).toEqual([]);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
}

/** As if it had been chosen in another tab. The views are made anew, so what was unfolded is unfolded again. */
async function switchToEnglish(page) {
  const unfolded = await page.evaluate(() => [...document.querySelectorAll("details")].map((fold) => fold.open));
  await page.evaluate((key) => {
    localStorage.setItem(key, JSON.stringify({ version: 1, code: "en" }));
    dispatchEvent(new StorageEvent("storage", { key }));
  }, "nim-game.language");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await page.evaluate((unfolded) => document.querySelectorAll("details").forEach((fold, index) => (fold.open = unfolded[index])), unfolded);
}

test.use({ viewport: SIZES.narrowest });

// German has the longest words, and shows up any English that was left outside the catalogue.
for (const code of (process.env.NIM_LANGUAGES ?? "de").split(",")) {
  // The sentences alone: no comment, key, placeholder or selector.
  const known = new Set([...wordsIn(catalogue(code).replace(/^#.*|^\s*[\w.-]+ =|\$\w+|\[[\w-]+\]/gm, " ")), ...NO_LANGUAGES_OWN]);
  for (const [name, reach] of Object.entries(SCREENS)) {
    test(`in ${code} it has no foreign word, passes axe and fits: ${name}`, async ({ nim, page }) => {
      await nim.useLanguage(code);
      await reach(nim);
      await nim.untilWhole();
      expect.soft(wordsIn(await page.evaluate(allText)).filter((word) => !known.has(word))).toEqual([]);
      expect.soft(await axeFaults(page), "light, narrowest").toEqual([]);
      await page.emulateMedia({ colorScheme: "dark" });
      await page.setViewportSize(DESKTOP);
      expect.soft(await axeFaults(page), "dark, desktop").toEqual([]);
      await expectToFit(page, code);
      await switchToEnglish(page);
      await expectToFit(page, "en");
    });
  }
}
