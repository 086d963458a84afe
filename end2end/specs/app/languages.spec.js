import { axeFaults, layoutFaults } from "../../support/checks.js";
import { PHONE, expect, test } from "../../support/fixtures.js";

const expectLanguage = (nim, code) => expect(nim.page.locator("html")).toHaveAttribute("lang", code);
const firstButton = (nim) => nim.page.locator("[data-amount='1']");

test("a link sets the language for good, and only that language is downloaded @journey", async ({ nim, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/language-../) ?? [])));
  await nim.play("piles=9&lang=es-MX");
  await expect(firstButton(nim)).toHaveText("Quita 1");
  await nim.expectPiles(9);
  await expectLanguage(nim, "es");
  expect(fetched).toEqual(["language-es"]);
  await expect(firstButton(await nim.newTab())).toHaveText("Quita 1");
  await nim.open("#/play?piles=12&lang=klingon");
  await expect(nim.alert).toContainText("klingon");
  await nim.expectPiles(12);
  await nim.open("#/play?lang=DE");
  await expect(page).toHaveTitle("Nim: Spielen");
  await nim.expectPiles(12);
});

test("switching in Settings disturbs neither the game nor the computer's turn, and links carry the language", async ({ nim, page }) => {
  await nim.stopClock();
  await nim.play("piles=9");
  await nim.take(2);
  await nim.press("Settings");
  await nim.choose("Deutsch");
  await expect(page.getByRole("dialog", { name: "Einstellungen" }).getByRole("radio", { name: "Deutsch" })).toBeFocused();
  await page.keyboard.press("Escape");
  await page.clock.runFor(2_000);
  await nim.expectPiles(4);
  await nim.useLanguage("de");
  await nim.press("Share");
  expect(await nim.offeredLink()).toMatch(/#\/play\?piles=9&take=1-3&last=wins&.*&lang=de$/);
});

test("numbers and dates are shown and read the local way", async ({ nim, page }) => {
  await nim.useLanguage("de");
  await nim.open("#/solve?piles=1,500&take=any");
  await expect(nim.field("Pile sizes")).toHaveValue("1, 500");
  await nim.field("Pile sizes").fill("1.500");
  await expect(page.locator("[data-outcome]")).toContainText("1.500");
  expect(page.url()).toContain("piles=1500&");
  await nim.field("Pile sizes").fill("1,000");
  await expect(nim.alert).toContainText("1,000");
  await expect(page.locator("[data-outcome]")).toHaveCount(0);
  await nim.open("#/daily?date=2027-03-14");
  await expect(page.locator(".question")).toContainText("14.03.2027");
});

test("a language that cannot be fetched leaves the game as it is, and can be tried again", async ({ nim, page }) => {
  await page.route(/language-/, (route) => route.fulfill({ body: "<h1>Log in to the Wi-Fi</h1>" }));
  await nim.play("piles=9&lang=fr");
  await expect(nim.alert).toContainText("Français could not be fetched");
  await expectLanguage(nim, "en");
  await nim.take(1);
  await page.unrouteAll();
  await nim.press("Settings");
  await nim.choose("Français");
  await expectLanguage(nim, "fr");
  await expect(nim.alert).toHaveCount(0);
});

test("the HTML speaks the language when the app cannot load", async ({ nim, page }) => {
  await page.route(/\.wasm$/, (route) => route.abort());
  await page.goto(`${nim.url}#/play?lang=de`);
  await nim.useLanguage("de");
  await expect(nim.button("Load it again")).toBeVisible();
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA", viewport: PHONE, serviceWorkers: "allow" });

  test("French comes at once, and then works offline", async ({ nim, page, context }) => {
    await nim.open();
    await expect(firstButton(nim)).toHaveText("Prends 1");
    expect(await axeFaults(page)).toEqual([]);
    await nim.untilOfflineCacheIsFull();
    await context.setOffline(true);
    await page.reload();
    await expect(firstButton(nim)).toHaveText("Prends 1");
  });

  test("English is one tap away, for good, and a link's language then holds for its tab only", async ({ nim, page }) => {
    await nim.open("#/learn");
    await nim.press("English");
    await expectLanguage(nim, "en");
    await nim.play("piles=9&lang=de");
    await expectLanguage(nim, "de");
    await page.reload();
    await expect(firstButton(nim)).toHaveText("Nimm 1");
    await expect(firstButton(await nim.newTab())).toHaveText("Take 1");
  });
});

for (const locale of ["en", "es", "fr", "de"]) {
  test.describe(`in a browser that prefers ${locale}`, () => {
    test.use({ locale });

    test("the header is one row from 320 to 430 px, and eight piles leave every Take button on screen", async ({ nim, page }) => {
      await nim.play("piles=9,9,9,9,9,9,9,9&take=any&first=2");
      await expect(nim.board).toHaveAttribute("data-turn", "human");
      for (const width of [430, 414, 390, 375, 368, 360, 320]) {
        await page.setViewportSize({ width, height: 568 });
        const tops = await page.locator("header :is(a, button):visible").evaluateAll((all) => all.map((control) => control.getBoundingClientRect().top));
        expect(Math.max(...tops) - Math.min(...tops), `${width} px`).toBeLessThan(2);
        expect(await page.evaluate(layoutFaults), `${width} px`).toEqual([]);
      }
      await expect(page.locator("[data-amount]")).toHaveCount(9);
      for (const button of await page.locator("[data-amount]").all()) await expect(button).toBeInViewport({ ratio: 0.99 });
    });
  });
}
