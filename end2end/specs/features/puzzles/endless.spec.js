import { PHONE, expect, test } from "../../../support/fixtures.js";
import { playOut } from "../../../support/player.js";

test.use({ viewport: PHONE });

const expectLevel = (nim, level) => expect(nim.page.locator("[data-level]")).toHaveAttribute("data-level", String(level));

test("wins lead to the top within five puzzles, and Records tells of them @journey", async ({ nim, page }) => {
  await nim.open("#/puzzles");
  await expectLevel(nim, 1);
  await expect(nim.button("Next puzzle")).toHaveCount(0);
  for (const level of [3, 5, 7, 9, 10]) {
    await playOut(nim);
    await expectLevel(nim, level);
    await page.evaluate(() => scrollBy(0, 200));
    await nim.press("Next puzzle");
    await expect(nim.board).toHaveAttribute("data-turn", "human");
    await expect(page.locator(".question")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".controls")).toBeInViewport({ ratio: 0.99 });
  }
  await nim.expectRecorded(0);
  await expect(page.getByRole("link", { name: "Endless puzzles Level 10 Best run: 5" })).toBeInViewport();
});

test("a reload dodges nothing, a loss offers its mistake, and another try is practice", async ({ nim, page }) => {
  await nim.open("#/puzzles");
  await playOut(nim);
  await nim.press("Next puzzle");
  await expect(nim.board).toHaveAttribute("data-turn", "human");
  const start = await nim.piles();
  await page.reload();
  await nim.expectPiles(start);
  await playOut(nim, { well: false });
  await page.reload();
  await expectLevel(nim, 1);
  await nim.press("See my mistake");
  await expect(page.locator("[data-verdict=mistake] [aria-current]")).toBeVisible();
  await nim.press("Done");
  await nim.press("Try again");
  await nim.expectPiles(start);
  await playOut(nim);
  await expect(page.getByText("That was practice")).toBeVisible();
  await expectLevel(nim, 1);
});
