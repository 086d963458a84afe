import { expect, test } from "../../support/fixtures.js";
import { playOut } from "../../support/player.js";

test("a preset can be won against Hard, and has its own record", async ({ nim, page }) => {
  await nim.play("vs=hard");
  await nim.playFromGallery("marienbad");
  await expect(page.locator(".rule")).toHaveText("Take any amount from one pile. The last stick loses.");
  await playOut(nim);
  await expect(nim.figures("Scoreboard", "Hard")).toHaveText(["1", "0", "0"]);
  await nim.choose("Gemstones");
  await expect(page.locator(".scoreboard")).toHaveText("No score yet. Finish a game!");
});

test("Race to 23 counts up", async ({ nim, page }) => {
  await nim.playFromGallery("race-to-23");
  await expect(page.getByText("Total 0 of 23")).toBeVisible();
  while (await nim.myTurn()) await nim.press(`Add ${(await nim.piles())[0] % 5}`);
  await expect(nim.status).toHaveText("You reached 23. You win!");
});

test("more rules: several piles, a typed list, and an end with pieces left", async ({ nim, page }) => {
  await nim.play("vs=friend");
  await nim.openForm({ whole: true });
  for (const option of ["Several", "A list", "Loses"]) await nim.choose(option);
  await nim.field("Pile sizes").fill("3 4");
  await nim.field("Amounts to take").fill("5-6");
  await expect(nim.alert).toContainText("no legal first move");
  await nim.field("Amounts to take").fill("4; 2");
  await nim.press("Start");
  await expect(page.locator(".rule")).toHaveText("Take 2 or 4 from one pile. The last move loses.");
  await nim.button("Take 2").focus();
  await page.keyboard.type("b4");
  await nim.expectPiles("3,0");
  await nim.take(2);
  await expect(nim.status).toHaveText("Player 2 made the last move. Player 1 wins!");
});

test("why fits the rules", async ({ nim, page }) => {
  await nim.open("#/solve?piles=3,4,5&take=any");
  await nim.unfold("Why?");
  await expect(page.locator(".why")).toContainText("A bundle of 2 has no partner.");
  await nim.unfold("Show the working");
  await expect(page.getByRole("table")).toHaveCount(1);
  await nim.choose("A list");
  await nim.field("Pile sizes").fill("7");
  await expect(page.locator(".tile.safe")).toHaveText(["0", "2", "7"]);
});

test("on number tracks, why counts the steps to go", async ({ nim, page }) => {
  await nim.play("piles=5,7&look=count&vs=friend&moves=a3,b2");
  for (const name of ["Hint", "Hint", "Hint", "Why?"]) await nim.press(name);
  await expect(page.locator(".why th")).toHaveText(["A: 2 to go, worth 2", "B: 5 to go, worth 1", "Paired?"]);
  await expect(page.locator(".why")).toContainText("the steps still to go as a pile");
});
