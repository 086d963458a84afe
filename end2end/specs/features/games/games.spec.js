import { expect, test } from "../../../support/fixtures.js";

test("games that other starts have left are listed, and New game's is in the bin", async ({ nim, page }) => {
  await nim.play("vs=friend");
  await nim.take(3, 3, 3, 2);
  await nim.choose("Sticks");
  await nim.take(1);
  await nim.choose("Gemstones");
  await nim.take(2);
  await nim.press("New game");
  await page.getByRole("link", { name: "2 other games under way" }).click();
  await expect(page.locator("[data-resume]")).toContainText(["Player 1 and Player 2 · 19 sticks left", "Gemstones: Take 1 to 3. The last gem wins."]);
  await page.locator("[data-resume='12']").click();
  await expect(nim.history).toHaveCount(4);
  await nim.goTo("Records");
  await expect(nim.card("Bin").getByRole("listitem")).toContainText(["21 gems left"]);
});

test("a second tap neither deletes another game nor deletes for good", async ({ nim, page }) => {
  await nim.stopClock();
  for (const piles of [5, 6]) await nim.play(`piles=${piles}&vs=friend`).then(() => nim.take(1));
  await nim.open("#/games");
  await page.getByRole("button", { name: "Delete" }).first().dblclick();
  await expect(page.locator("[data-resume]")).toHaveCount(1);
  await nim.fillStorage();
  await page.getByRole("button", { name: "Delete" }).first().click();
  await expect(nim.button("Delete for good")).toBeDisabled();
  await page.clock.runFor(1_000);
  await expect(nim.button("Delete for good")).toBeEnabled();
});
