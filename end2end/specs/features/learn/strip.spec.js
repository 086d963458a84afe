import { PHONE, expect, test } from "../../../support/fixtures.js";
import { playOut } from "../../../support/player.js";

test.use({ viewport: PHONE });

test("a worksheet has a line for the name and the date, and an answer sheet on request", async ({ nim, page }) => {
  await nim.open("#/learn/strip?piles=100");
  await page.getByLabel("Print an answer sheet too").check();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".name-and-date p:visible")).toHaveText(["Name", "Date"]);
  await expect(page.locator(".answer-sheet .loss")).toHaveCount(26);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("stars on a finished track stand in a column in rows of five, and go on to the strip and its answer sheet", async ({ nim, page }) => {
  const columns = () => page.locator(".square.loss").evaluateAll((squares) => new Set(squares.map((square) => square.offsetLeft)).size);
  await nim.play("piles=23&take=1-4&look=count");
  await playOut(nim);
  for (const total of [3, 8, 13, 18]) await nim.press(`${total}: not marked`);
  expect(await columns()).toBe(5);
  await nim.press("Shorter rows");
  await expect.poll(columns).toBe(1);

  await page.getByRole("link", { name: "Work it out on the number strip" }).click();
  await expect(nim.button("Check")).toBeVisible();
  await page.reload();
  await expect(page.locator("[data-number]")).toHaveText(Array.from({ length: 24 }, (_, total) => String(total)));
  await expect(page.locator(".square.loss")).toHaveText(["3", "8", "13", "18", "23"]);
  expect(await columns()).toBe(1);
  await nim.field("Target").fill("25");
  await expect(page.locator(".square.loss")).toHaveAttribute("data-number", "25");
  await page.getByLabel("Print an answer sheet too").check();
  await expect(page.locator(".answer-sheet .loss")).toHaveText(["0", "5", "10", "15", "20", "25"]);
});
