import { expect, test } from "../../support/fixtures.js";
import { playOut } from "../../support/player.js";

async function verdicts(page) {
  // The list comes with the last part of the program.
  await page.locator(".history").waitFor();
  return page.locator("[data-verdict]").evaluateAll((moves) => moves.map((move) => move.dataset.verdict));
}

test("a loss is explained, retried and played on, and the record stays @journey", async ({ nim, page }) => {
  await nim.play("piles=7");
  await nim.take(1);
  await nim.expectPiles(4);
  expect(await verdicts(page)).toEqual([]);
  await nim.take(1);
  await expect(page.getByText("You could have won, but move 1 was a mistake.")).toBeVisible();
  expect(await verdicts(page)).toEqual(["mistake", "good", "no-win", "good"]);

  await nim.press("See my mistake");
  await expect(nim.status).toHaveText("Move 1: You took 1, leaving 6. A mistake: now the other player can win.");
  await nim.press("Retry move 1");
  await nim.expectPiles(7);
  await nim.take(2);
  await expect(nim.status).toHaveText("Taking 2 loses. Sasquatch answers with 1. No move wins from there.");
  await nim.press("Try again");
  await nim.take(3);
  await expect(nim.status).toHaveText("Yes! Taking 3 keeps the win.");
  await nim.press("Play on from here");
  await playOut(nim);
  await nim.expectWinner(1);
  await expect(nim.figures("Scoreboard", "Hard")).toHaveText(["0", "1", "0"]);
  await nim.expectRecorded(1);
});

test("a player who never had a winning move is told so, and can swap who starts", async ({ nim, page }) => {
  await nim.play("piles=4");
  await nim.take(1);
  await expect(page.getByText("You never had a winning move.")).toBeVisible();
  await nim.press("Swap who starts");
  await playOut(nim);
  await nim.expectWinner(1);
});

test("the board follows the steps, the scrubber and any move picked, for both players", async ({ nim, page }) => {
  await nim.play("piles=7&vs=friend&moves=1,1,2,3");
  expect(await verdicts(page)).toEqual(["mistake", "mistake", "mistake", "good"]);
  await nim.press("Previous move");
  await nim.expectPiles(3);
  await page.getByRole("slider").fill("0");
  await nim.expectPiles(7);
  await nim.history.nth(1).click();
  await nim.expectPiles(5);
  await nim.press("Retry move 2");
  await expect(nim.status).toContainText("Player 2 is to move");
  await nim.press("Show the answer");
  await expect(nim.status).toHaveText("Taking 2 keeps the win.");
  await nim.history.nth(0).click();
  await nim.press("Play on from here");
  await expect(nim.status).toHaveText("Player 1 took 1, leaving 6. Player 2’s turn.");
});

test("hints come a step at a time, why only on request, and the win counts as one with help", async ({ nim, page }) => {
  await nim.play("piles=6&last=loses");
  for (const words of ["You can win from here.", "leave 5 gems", "Take 1.", "Set the last gem aside."]) {
    await expect(page.getByText(words)).toHaveCount(0);
    await nim.press("Hint");
    await expect(page.getByText(words)).toBeVisible();
  }
  await expect(page.locator(".heap")).toHaveCount(0);
  await nim.press("Why?");
  await expect(page.locator(".heap")).toHaveText(["the last", "4", "1 left over"]);
  await playOut(nim);
  await expect(nim.figures("Scoreboard", "Hard")).toHaveText(["0", "0", "1"]);
  await expect(page.locator(".score")).toHaveText("1 : 0");
  await expect(page.getByText("This game counts as a win with help.")).toBeVisible();
  await nim.play("piles=8");
  await nim.press("Hint");
  await expect(page.getByText("There is no winning move here")).toBeVisible();
});

test("undo and redo move a turn at a time", async ({ nim }) => {
  await nim.play("piles=9");
  await nim.take(2);
  await nim.expectPiles(4);
  await nim.press("Undo");
  await nim.expectPiles(9);
  await nim.press("Redo");
  await nim.expectPiles(4);
});

test("the list of moves scrolls to the one on the board @journey", async ({ nim, page }) => {
  await nim.play(`piles=30&vs=friend&moves=${Array(30).fill(1)}`);
  await expect(nim.history.last()).toBeInViewport();
  await page.getByRole("slider").fill("1");
  await expect(nim.history.first()).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("slider").fill("20");
  await expect(nim.history.nth(19)).toBeInViewport({ ratio: 0.9 });
});

test("a reload keeps the place in a review, and takes a retry back to its mistake", async ({ nim, page }) => {
  await nim.play("piles=7&moves=1,2,1,3");
  await nim.press("Previous move");
  await page.reload();
  await expect(nim.status).toContainText("Move 3:");
  await nim.press("Retry move 1");
  await nim.take(2);
  await page.reload();
  await expect(nim.status).toContainText("Move 1:");
  await nim.press("Done");
  await page.reload();
  await expect(nim.button("Rematch")).toBeVisible();
});
