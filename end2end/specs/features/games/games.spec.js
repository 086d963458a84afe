import { expect, sample, test } from "../../../support/fixtures.js";
import { playOut } from "../../../support/player.js";

test("games that other starts have left are listed, and New game's is in the bin", async ({ nim, page }) => {
  await nim.play("vs=friend");
  await nim.take(3, 3, 3, 2);
  await nim.choose("Sticks");
  await nim.take(1);
  await nim.choose("Gemstones");
  await nim.take(2);
  await nim.press("New game");
  await expect(page.getByRole("link", { name: "Games", exact: true })).toHaveAccessibleDescription("A game is waiting for your move.");
  await nim.goTo("Games");
  await expect(page.locator("[data-resume]")).toContainText(["Player 1 and Player 2 · 19 sticks left", "Gemstones"]);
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

test("each card plays its game at the level last chosen, and Play names it @journey", async ({ nim, page }) => {
  await nim.open();
  await nim.choose("Medium");
  await nim.goTo("Games");
  await expect(page.locator("[data-game]:has(.miniature use)")).toHaveCount(11);
  for (const [id, name, piles, rules] of [
    ["classic", "Classic Nim", "3,4,5", "take=any&last=wins"],
    ["wythoff", "Wythoff’s game", "8,6", "take=wythoff&last=wins"],
    ["sticks", "Sticks", "20", "take=1-3&last=loses"],
  ]) {
    await nim.playFromGallery(id);
    await nim.expectPiles(piles);
    await expect(nim.board).toHaveAttribute("data-rules", rules);
    await expect(page.locator(".quick :is(:checked + span, [aria-current])")).toHaveText([name, "Medium"]);
    await expect(page.getByRole("radio", { name: "Gemstones" })).toBeInViewport();
  }
});

test("a card shows the best level beaten, and Make your own leads to Play", async ({ nim, page }) => {
  await nim.play("piles=7&take=1-2&vs=medium");
  await playOut(nim);
  await nim.goTo("Games");
  await expect(page.locator("[data-game]:has-text('You beat')")).toHaveText([/Nim-7 Take 1 or 2. The last gem wins. You beat Medium/]);
  await nim.press("Make your own");
  await nim.field("Pile size").fill("13");
  await nim.press("Start");
  await nim.expectPiles(13);
  await expect(nim.board).toHaveAttribute("data-rules", "take=1-3&last=wins");
});

test("the games that wait for your move come first, and those that wait for a friend last", async ({ nim, page }) => {
  await nim.play("piles=9&vs=away&first=2");
  await nim.press("Send the invitation");
  await expect(page.getByText("When your friend sends a link back")).toBeVisible();
  await nim.open(sample("v1-additions/away-link.txt").trim());
  await nim.expectPiles("5,2");
  await nim.play("vs=friend");
  await nim.take(1);
  await nim.goTo("Games");
  await expect(page.locator("[data-resume]")).toContainText(["It is your move", "22 gems left", "Waiting for your friend."]);
});
