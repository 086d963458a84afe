import { DESKTOP, SIZES, expect, test } from "../../../support/fixtures.js";

const RIVER = ["bigger-hands", "hot-potato", "mind-the-gap"];

async function openMap(nim, won) {
  await nim.open();
  await nim.store({ "nim-game.progress": JSON.stringify({ version: 1, won, alone: [] }) });
  await nim.page.reload();
  await nim.goTo("Learn");
}

for (const viewport of [SIZES.narrowest, DESKTOP]) {
  test(`the map opens at the next step, under its tools, at ${viewport.width} px`, async ({ nim, page }) => {
    await page.setViewportSize(viewport);
    await openMap(nim, [...RIVER, "finale"]);
    await expect(page.locator("[aria-current=step]")).toHaveAttribute("data-challenge", "double-trouble");
    await expect(page.locator("[aria-current=step]")).toBeInViewport({ ratio: 0.99 });
    for (const name of ["Next: Double trouble", "Number strip", "Machine", "Solver", "For teachers"]) {
      await expect(page.getByRole("link", { name, exact: true })).toBeInViewport({ ratio: 0.99 });
    }
    await expect(page.locator(".finished h3")).toHaveText([/^The river/, /^The summit/]);
  });
}

test("to a keyboard the map is the challenges in order, and none is locked @journey", async ({ nim, page }) => {
  await openMap(nim, RIVER);
  await expect(page.locator("ol > li > [data-challenge]")).toHaveCount(17);
  await page.locator("[data-challenge=tiny]").focus();
  for (let number = 2; number <= 17; number++) {
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toHaveAccessibleName(new RegExp(`^${number}\\. .* ${number >= 5 && number <= 7 ? 1 : 0} of 3 stars$`));
  }
  await page.keyboard.press("Enter");
  await expect(nim.board).toHaveAttribute("data-rules", /half/);
});
