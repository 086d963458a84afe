import { expect, test } from "../../../support/fixtures.js";

test("a link is read once, forgivingly, and a reload resumes @journey", async ({ nim, page }) => {
  await nim.open("#/Play?VS=friend&take=any&utm=x&piles=3 5%207).");
  await expect(page).toHaveURL(/#\/play$/);
  await nim.takeFrom(2, 4);
  await page.reload();
  await nim.expectPiles("3,5,3");
});

test("a bad link names the value, and the game on the table stays", async ({ nim }) => {
  await nim.play("vs=friend");
  await nim.take(2);
  for (const [fragment, words] of [
    ["#/play?vs=<img src=x>", "vs=<img src=x"],
    ["#/nowhere", "no page called “nowhere”"],
  ]) {
    await nim.open(fragment);
    await expect(nim.alert).toContainText(words);
    await nim.expectPiles(21);
  }
  await nim.take(1);
  await expect(nim.alert).toHaveCount(0);
});

test("a link with moves is practice", async ({ nim }) => {
  await nim.play("piles=5&moves=1,1");
  await nim.take(3);
  await nim.expectWinner(1);
  await nim.expectRecorded(0);
});

test("a copied game opens in review, without names", async ({ nim, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await nim.play("piles=4&vs=friend");
  await nim.nameFriends("Red");
  await nim.take(3, 1);
  for (const name of ["Review", "Share", "Send with the moves"]) await nim.press(name);
  await expect(page.getByText("The link is copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${nim.url}#/play?piles=4&take=1-3&last=wins&vs=friend&first=1&look=gems&moves=3,1`);
  const friend = await nim.newTab(new URL(link).hash);
  await expect(friend.status).toContainText("Move 2: Player 2 took 1");
});

test("without a clipboard the link is shown, and hints off removes all help", async ({ nim, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await nim.open();
  await nim.allowHints(false);
  for (const name of ["Share", "Send these rules"]) await nim.press(name);
  await expect(page.getByText("Copy the link below.")).toBeVisible();
  const pupil = await nim.newTab(new URL(await nim.field("Link").inputValue()).hash);
  await pupil.take(3);
  await expect(pupil.page.getByRole("button", { name: /hint|undo|why/i })).toHaveCount(0);
  await expect(pupil.page.getByRole("link", { name: /solver/i })).toHaveCount(0);
});

test("a game without hints is shared without them, and never leads to the solver", async ({ nim, page }) => {
  await nim.play("piles=5&hints=off");
  await nim.press("Share");
  expect(await nim.offeredLink()).toMatch(/hints=off$/);
  await nim.press("Close");
  await nim.take(2);
  await nim.press("See my mistake");
  await expect(nim.button("Done")).toBeVisible();
  await expect(nim.button("Why?").or(page.getByRole("link", { name: /solver/i }))).toHaveCount(0);
});

test("Share offers the start of the game on the table, and its moves", async ({ nim, page }) => {
  await nim.play("piles=31&vs=friend");
  await nim.take(1);
  await nim.press("Share");
  const start = `${nim.url}#/play?piles=31&take=1-3&last=wins&vs=friend&first=1&look=gems`;
  await expect(page.locator("[data-link]")).toHaveCount(2);
  expect(await page.locator("[data-link]").evaluateAll((all) => all.map((offer) => offer.dataset.link))).toEqual([start, `${start}&moves=1`]);
});

test("the solver answers links and typing, and hands its position to Play @journey", async ({ nim, page }) => {
  const answer = page.locator("[data-outcome]");
  await nim.open("#/solve");
  await expect(answer).toContainText("Take 3, leaving 20.");
  for (const [query, outcome] of [
    ["piles=8", "loss"],
    ["piles=0&last=loses", "win"],
    ["piles=1000000000000000000", "loss"],
    ["piles=1,1,1,1&take=any&last=loses", "win"],
    ["piles=1,1,1&take=any&last=loses", "loss"],
  ]) {
    await nim.open(`#/solve?${query}`);
    await expect(nim.field("Pile sizes")).toHaveValue(query.match(/=([\d,]+)/)[1].replaceAll(",", ", "));
    await expect(answer).toHaveAttribute("data-outcome", outcome);
  }
  await nim.field("Pile sizes").fill("1000000000000000001");
  await expect(nim.alert).toContainText("too many");
  await expect(answer).toHaveCount(0);
  await nim.field("Pile sizes").fill("3 5 0 7");
  await expect(answer).toContainText(/1 from pile A.*1 from pile B.*1 from pile D/);
  await page.getByRole("link", { name: "Play this position" }).click();
  await nim.expectPiles("3,5,0,7");
  await expect(nim.board).toHaveAttribute("data-turn", "human");
  await expect(page.getByText("No moves yet.")).toBeVisible();
  await nim.open("#/solve?piles=x");
  await expect(nim.alert).toContainText("piles=x");
  await expect(answer).toHaveCount(0);
});
