import { PHONE, expect, test } from "../../support/fixtures.js";
import { playOut } from "../../support/player.js";

test.use({ viewport: PHONE });

const expectMatch = (nim, score) => expect(nim.board).toHaveAttribute("data-match", score);

test("two friends play a match, and the other one starts the next @journey", async ({ nim, page }) => {
  await nim.play("piles=3&vs=friend");
  await nim.nameFriends("Red", "Blue");
  await nim.press("Match");
  await nim.choose("First to 2");
  await nim.press("Done");
  await expectMatch(nim, "0-0");
  await nim.take(3);
  await expect(page.locator("#moral")).toHaveText("Red leads 1 : 0.");
  await nim.press("Next game");
  await expect(nim.status).toHaveText("Game 2. Blue’s turn.");
  await nim.take(3);
  await expect(page.locator(".score")).toHaveText("1 : 1");
  await expect(nim.board).not.toHaveAttribute("data-champion");
  await nim.press("Next game");
  await nim.take(1, 2);
  await expect(nim.board).toHaveAttribute("data-champion", "2");
  await expect(page.locator(".headline")).toHaveText("Blue wins the match 2 : 1!");
  await nim.press("New match");
  await expectMatch(nim, "0-0");
  await expect(nim.status).toHaveText("Blue’s turn.");
  await nim.expectRecorded(3);
  await expect(nim.card("Matches")).toContainText("Blue 1 : 0 Red");
});

test("a match survives a reload, a closed tab and an export, between games too", async ({ nim, page, browser }) => {
  await nim.play("piles=3&vs=friend&match=3");
  await nim.take(3);
  await page.reload();
  await expectMatch(nim, "1-0");
  const tab = await nim.newTab();
  await page.close();
  await expectMatch(tab, "1-0");
  await tab.press("Next game");
  await tab.expectRecorded(1);
  const file = await tab.download("Export JSON");
  const other = await nim.newProfile(browser, "#/records");
  await other.import(file);
  await other.expectRecorded(1);
  await other.open("#/games");
  await other.page.locator("[data-resume]").click();
  await expectMatch(other, "1-0");
  await expect(other.status).toHaveText("Game 2. Player 2’s turn.");
});

test("practice, review and a past game count nothing twice", async ({ nim }) => {
  await nim.play("piles=3&vs=friend&match=2");
  await nim.take(3);
  for (const name of ["Review", "Play on from here"]) await nim.press(name);
  await nim.take(1, 2);
  await expectMatch(nim, "1-0");
  await nim.expectRecorded(1);
  await nim.page.getByRole("button", { name: /^Review/ }).click();
  await nim.press("Done");
  await nim.press("Rematch");
  await nim.take(1, 2);
  await expect(nim.board).not.toHaveAttribute("data-match");
  await nim.resume(0);
  await nim.press("Next game");
  await expectMatch(nim, "1-0");
  await nim.expectRecorded(2);
});

test("a match with changing piles can be won against Hard", async ({ nim }) => {
  await nim.play("piles=11&match=3&vary=on");
  for (const score of ["1-0", "1-1", "2-1", "2-2"]) {
    await playOut(nim);
    await expectMatch(nim, score);
    await nim.press("Next game");
    if (score === "1-1") await expect(nim.board).not.toHaveAttribute("data-piles", "11");
  }
  await playOut(nim);
  await expect(nim.board).toHaveAttribute("data-champion", "1");
  await nim.expectRecorded(5);
  await expect(nim.figures("Matches", "Hard")).toHaveText(["1", "0", "0"]);
});
