import { SIZES, expect, test } from "../../../support/fixtures.js";

test("a first visit opens on Gemstones against Easy, and perfect play wins it @journey", async ({ nim, page }) => {
  await nim.open();
  await nim.expectPiles(23);
  await expect(nim.status).toHaveText("Your turn.");
  await expect(page.getByText("Take 1 to 3. The last gem wins.")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Easy" })).toBeChecked();
  while (await nim.myTurn()) await nim.take((await nim.piles())[0] % 4);
  await nim.expectWinner(1);
  await page.reload();
  await expect(nim.figures("Scoreboard", "Easy")).toHaveText(["1", "0", "0"]);
  await nim.press("Try Medium");
  await nim.expectPiles(23);
  await expect(page.getByRole("radio", { name: "Medium" })).toBeChecked();
});

test("Sticks, solo, ends in game over and no record @journey", async ({ nim, page }) => {
  await nim.open();
  await nim.choose("Sticks");
  await nim.expectPiles(20);
  await nim.openForm({ whole: true });
  await page.getByLabel("Play against").selectOption("Solo");
  await nim.field("Pile size").fill("10");
  await nim.press("Start");
  await expect(page.locator(".rule")).toHaveText("Take 1 to 3. Play to the end.");
  await nim.take(3, 2, 3, 2);
  await expect(nim.status).toContainText("Game over");
  await expect(nim.board).toHaveAttribute("data-turn", "over");
  await expect(page.locator("[data-winner], [data-verdict]")).toHaveCount(0);
  await nim.expectRecorded(0);
});

test("Sticks for two: history, winner and scoreboard agree @journey", async ({ nim, page }) => {
  await nim.open();
  await nim.choose("Sticks");
  await nim.choose("Friend");
  await nim.nameFriends("<b>Red</b>");
  await nim.openForm();
  await nim.field("Pile size").fill("10");
  await nim.press("Start");
  await nim.take(3, 2, 3, 1);
  await expect(page.getByText("1 stick left")).toBeVisible();
  await expect(nim.history.nth(1)).toHaveText("2. Player 2 took 2, 5 left");
  await nim.take(1);
  await expect(nim.status).toHaveText("<b>Red</b> took the last stick. Player 2 wins!");
  await page.reload();
  await expect(nim.card("Scoreboard")).toContainText("Player 2 1 : 0 <b>Red</b>");
});

test("a bad pile size gets its own message and keeps what was typed", async ({ nim }) => {
  await nim.open();
  await nim.choose("Sticks");
  await nim.openForm();
  const size = nim.field("Pile size");
  await size.clear();
  await size.pressSequentially("15");
  await nim.press("Start");
  await nim.expectPiles(15);
  await nim.openForm();
  const bad = { 999: "too many", "-10": "too few", 5: "too few", "": "empty", 2.5: "not a whole number", 99999999999: "too many" };
  for (const [typed, cause] of Object.entries(bad)) {
    await size.fill(typed);
    await nim.press("Start");
    await expect(nim.alert).toHaveText(new RegExp(`${cause}. Choose from 10 to 100`));
    await expect(size).toHaveAccessibleDescription(new RegExp(cause));
    await expect(size).toHaveValue(typed);
    await expect(size).toBeFocused();
    await nim.expectPiles(15);
  }
  await size.fill(" 16 ");
  await expect(nim.alert).toHaveCount(0);
  await nim.press("Start");
  await nim.expectPiles(16);
});

for (const [last, winner] of [["wins", 2], ["loses", 1]]) {
  test(`headline, history and record agree when the computer takes the last and it ${last}`, async ({ nim, page }) => {
    await nim.play(`piles=2&take=1&last=${last}`);
    await nim.take(1);
    await nim.expectWinner(winner);
    await expect(page.locator(".rule")).toContainText(`The last gem ${last}.`);
    await expect(page.locator(".headline")).toHaveText(winner === 1 ? "You win!" : "Sasquatch wins!");
    await expect(nim.history.last()).toContainText("Sasquatch took 1, 0 left");
    await expect(nim.figures("Scoreboard", "Hard")).toHaveText(winner === 1 ? ["1", "0", "0"] : ["0", "1", "0"]);
  });
}

test("buttons, rule and computer follow the maximum and who starts", async ({ nim, page }) => {
  await nim.play("vs=hard");
  await nim.openForm();
  await nim.field("Most to take").fill("5");
  await nim.choose("Sasquatch");
  await nim.press("Start");
  await expect(page.getByRole("button", { name: /^Take/ })).toHaveCount(5);
  await expect(page.locator(".rule")).toContainText("Take 1 to 5.");
  await nim.expectPiles(18);
});

test("the form changes nothing but the names until Start, which leaves the game under way", async ({ nim, page }) => {
  await nim.play("vs=friend");
  await nim.take(3);
  await nim.openForm({ whole: true });
  await nim.field("Most to take").fill("5");
  await nim.field("Name of Player 1").fill("Red");
  await expect(nim.history).toHaveText(["1. Red took 3, 20 left"]);
  await expect(page.locator(".rule")).toContainText("Take 1 to 3");
  await nim.field("Most to take").press("Enter");
  await expect(page.locator(".rule")).toContainText("Take 1 to 5");
  await expect(nim.button("Bring back last game")).toHaveAccessibleDescription("Gemstones · Red and Player 2 · 20 gems left");
  await nim.press("Bring back last game");
  await expect(nim.history).toHaveText(["1. Red took 3, 20 left"]);
});

test("friends choose who starts by name", async ({ nim }) => {
  await nim.play("vs=friend");
  await nim.nameFriends("", " Blue ");
  await nim.openForm();
  await nim.choose("Blue");
  await nim.press("Start");
  await expect(nim.status).toHaveText("Blue’s turn.");
  await nim.openForm();
  await nim.choose("Player 1");
  await nim.press("Start");
  await expect(nim.status).toHaveText("Player 1’s turn.");
});

test("a tap on a lit Sticks starts standard Sticks, and one on a lit level does nothing", async ({ nim, page }) => {
  await nim.play("piles=30&take=1-5&last=loses&look=sticks&vs=friend&first=2");
  await nim.take(1);
  await nim.choose("Friend");
  await nim.expectPiles(29);
  await expect(page.getByRole("radio", { name: "Sticks" })).toBeChecked();
  await nim.choose("Sticks");
  await nim.expectPiles(20);
  await expect(nim.board).toHaveAttribute("data-rules", "take=1-3&last=loses");
  await expect(nim.status).toHaveText("Player 1’s turn.");
});

for (const size of ["narrowest", "phone", "landscape", "desktop"]) {
  test(`the result is said once, beside the board, with three actions: ${size}`, async ({ nim, page }) => {
    await page.setViewportSize(SIZES[size]);
    await nim.play("piles=7");
    await nim.take(1, 1);
    await expect(page.getByText("Sasquatch wins!")).toHaveCount(1);
    const actions = page.locator(".stage").getByRole("button");
    await expect(actions).toHaveText(["See my mistake", "Rematch", "Try Easy"]);
    for (const part of [nim.board, page.locator(".speech"), ...(await actions.all())]) await expect(part).toBeInViewport({ ratio: 0.99 });
    const [board, result] = await Promise.all([nim.board.boundingBox(), page.locator(".speech").boundingBox()]);
    expect(result.y >= board.y + board.height || result.x >= board.x + board.width).toBe(true);
  });
}
