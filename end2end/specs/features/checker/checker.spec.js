import { PHONE, expect, test } from "../../../support/fixtures.js";

test.use({ viewport: PHONE });

const printed = (count, line) => Array.from({ length: count }, (_, size) => line(size)).join("\n");

async function check(nim, output) {
  await nim.field("Output").fill(output);
  await nim.press("Check output");
}

async function expectJudged(nim, checked, wrong) {
  await expect(nim.page.locator("[data-checked]")).toHaveAttribute("data-checked", String(checked));
  await expect(nim.page.locator("[data-wrong]")).toHaveAttribute("data-wrong", String(wrong));
}

test("the test cases of the solver's game are all right when pasted back", async ({ nim, page }) => {
  await nim.open("#/solve?piles=3,5,7&take=any&last=loses");
  await page.getByRole("link", { name: "Check your program" }).click();
  await expect(nim.button("Check output")).toBeInViewport();
  await expect(page.locator(".tree")).toBeHidden();
  const file = await nim.download("Download test cases (CSV)");
  expect(file).toContain("\n1,1,1,false,\n");
  await check(nim, file);
  await expectJudged(nim, file.trim().split("\n").length - 1, 0);
});

test("a program with the other ending is told so, and its smallest mistake can be played", async ({ nim, page }) => {
  await nim.open("#/check?piles=30");
  const output = printed(12, (size) => `winningPosition(${12 - size}) --> ${(12 - size) % 4 !== 1}`);
  await check(nim, output);
  await expectJudged(nim, 12, 6);
  await expect(page.locator("[data-wrong]")).toContainText("the other ending");
  await expect(page.getByText("The pile has 12. The player to move wins.")).toBeVisible();
  await page.getByRole("link", { name: "Play this position" }).first().click();
  await nim.expectPiles(1);
  await page.goBack();
  await expect(nim.field("Output")).toHaveValue(output);
  await expectJudged(nim, 12, 6);
  await nim.unfold("Change the rules");
  await nim.choose("Loses");
  await expectJudged(nim, 12, 0);
  await expect(page).toHaveURL(/#\/check\?piles=30&take=1-3&last=loses$/);
});

test("a line that cannot be read is named and stays text, and an edit takes the result away", async ({ nim, page }) => {
  await nim.open("#/check");
  await check(nim, "8 False\n\n<b>bold</b>\n23 3");
  await expectJudged(nim, 1, 0);
  await expect(page.locator(".games .quote")).toHaveText(["Line 3: <b>bold</b>", "Line 4: 23 3"]);
  await nim.field("Output").press("x");
  await expect(page.locator("[data-checked]")).toHaveCount(0);
});

test("the idea is shown on a tree for the rules in force", async ({ nim, page }) => {
  await nim.open("#/check?take=half&last=loses");
  await nim.unfold("The idea");
  await expect(page.locator(".tree > li > .node")).toHaveText("4W");
  await expect(page.locator(".pseudocode")).toContainText("If no move is left, answer yes.");
});

test("100,000 lines stay out of the box and are checked a slice at a time, and too many are refused", async ({ nim, page }) => {
  await nim.stopClock();
  await nim.open("#/check");
  await check(nim, printed(100_000, (size) => `${size} ${size % 4 !== 0 || size === 99_996}`));
  await expect(page.getByText("All 100,000 lines are pasted")).toBeVisible();
  await expect(nim.field("Output")).toHaveValue("");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await nim.goTo("Games");
  await page.goBack();
  await page.clock.resume();
  await expectJudged(nim, 100_000, 1);
  await check(nim, printed(200_001, () => "1 True"));
  await expect(nim.alert).toHaveText("This has 200,001 lines, and the most is 200,000. Check it in parts.");
});
