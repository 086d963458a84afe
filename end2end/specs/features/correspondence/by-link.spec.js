import { PHONE, expect, test } from "../../../support/fixtures.js";

test.use({ viewport: PHONE });

const expectTurn = (nim, turn) => expect(nim.board).toHaveAttribute("data-turn", turn);

async function move(nim, amount) {
  await nim.take(amount);
  return nim.offeredLink();
}

test("two browsers play a whole game with nothing but the links @journey", async ({ nim: red, browser }) => {
  await red.play("piles=7");
  await red.take(1);
  await red.myTurn();
  const table = await red.piles();
  await red.openForm({ whole: true });
  await red.page.getByLabel("Play against").selectOption("A friend far away");
  await red.press("Start");
  await red.field("Your name").fill("<b>Red");
  const first = await move(red, 3);
  expect(first).toMatch(/#\/away\/[0-9a-z]{30,60}$/);
  await expectTurn(red, "away");
  await expect(red.page.getByRole("button", { name: /^(Take|Hint|Undo)/ }).or(red.page.getByRole("link", { name: "Solver" }))).toHaveCount(0);
  await red.page.keyboard.press("1");
  await red.expectPiles(4);

  const blue = await red.newProfile(browser, first);
  await expect(blue.status).toHaveText("<b>Red took 3, leaving 4. Your turn.");
  await red.follow(await move(blue, 1));
  await blue.follow(await move(red, 3));
  for (const [nim, headline, result] of [[red, "You win!", "Won against a friend far away"], [blue, "<b>Red wins!", "Lost to <b>Red"]]) {
    await expect(nim.page.locator(".headline")).toHaveText(headline);
    await nim.page.reload();
    await nim.press("Review");
    await expect(nim.page.locator("[data-verdict]")).toHaveCount(3);
    await nim.follow(first);
    await nim.expectRecorded(1);
    await expect(nim.card("Past games")).toContainText(result);
  }
  await red.goTo("Play");
  await red.expectPiles(table);
  await blue.page.getByRole("button", { name: /^Review/ }).click();
  await blue.press("Previous move");
  await expect(blue.status).toContainText("You took 1");
});

test("the friend's move is played out on the board", async ({ nim, browser }) => {
  await nim.play("piles=9&vs=away");
  const link = await move(nim, 3);
  const friend = await nim.newProfile(browser);
  await friend.stopClock();
  await friend.follow(link);
  await friend.expectPiles(6);
  await expect(friend.page.locator(".marked rect")).toHaveCount(3);
  await expect(friend.page.locator("[data-piece]")).toHaveCount(9);
  await friend.page.clock.runFor(1_100);
  await expect(friend.page.locator("[data-piece]")).toHaveCount(6);
});

test("an own link waits, an old one shows the latest, and a different or cut one changes nothing", async ({ nim, browser }) => {
  await nim.play("vs=away");
  const first = await move(nim, 3);
  await (await nim.newTab()).follow(first);
  await nim.follow(first);
  await expect(nim.status).toContainText("Waiting for your friend.");
  await expect(nim.alert).toHaveCount(0);
  const [reply, otherReply] = [await move(await nim.newProfile(browser, first), 1), await move(await nim.newProfile(browser, first), 2)];
  await nim.follow(reply);
  for (const [link, warning] of [[first, "old link"], [otherReply, "different move 2"]]) {
    await nim.follow(link);
    await expect(nim.alert).toContainText(warning);
    await nim.expectPiles(19);
    await expectTurn(nim, "human");
  }
  await nim.follow(otherReply.slice(0, -2));
  await expect(nim.alert).toContainText("cut short");
  await nim.resume(19);
});

test("several games are listed, follow another tab, and travel in an export", async ({ nim, browser }) => {
  await nim.play("take=wythoff&vs=away");
  await nim.page.getByRole("button", { name: /^Both/ }).click();
  const friend = await nim.newProfile(browser, await move(nim, 3));
  await friend.expectPiles("5,3");
  await nim.play("take=fibonacci&vs=away&first=2");
  await nim.press("Send the invitation");
  await nim.goTo("Games");
  const lines = (nim) => nim.page.locator("[data-resume]");
  const menu = nim.page.getByRole("navigation").getByRole("link", { name: "Games" });
  await expect(menu).toHaveAccessibleDescription("");
  await expect(lines(nim)).toContainText(["Send the link to your friend.", "Waiting for your friend."]);
  await (await nim.newTab()).follow(await move(friend, 1));
  await expect(lines(nim)).toContainText(["It is your move.", "Waiting for your friend."]);
  await expect(menu).toHaveAccessibleDescription("A game is waiting for your move.");
  await nim.page.getByRole("button", { name: "Delete" }).first().click();
  await expect(lines(nim)).toHaveCount(1);
  await nim.press("Bring back");
  await nim.goTo("Records");
  const other = await nim.newProfile(browser, "#/records");
  await other.import(await nim.download("Export JSON"));
  await expect(other.page.getByText("Added 2 games by link.")).toBeVisible();
  await other.goTo("Games");
  await lines(other).first().click();
  await other.expectPiles("4,3");
});

test("a move goes to the share sheet, or else the clipboard, or else is shown to copy", async ({ nim, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await nim.play("vs=away");
  const link = await move(nim, 1);
  const words = "Nim: Your friend took 1, leaving 22. It is your move.";
  await page.evaluate(() => void (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))));
  const place = await nim.button("Send your move").boundingBox();
  await nim.press("Send your move");
  await expect(nim.field("Link")).toHaveValue(`${words} ${link}`);
  await expect.poll(() => nim.field("Link").evaluate((area) => area.selectionEnd - area.selectionStart)).toBe(`${words} ${link}`.length);
  await expect(page.getByText("Now send the link.")).toBeVisible();
  expect(await nim.button("Send your move").boundingBox()).toEqual(place);
  await page.evaluate(() => void (navigator.share = async (data) => void (window.shared = data)));
  await nim.button("Send your move").press("Enter");
  await expect(page.getByText("When your friend sends a link back")).toBeVisible();
  expect(await page.evaluate(() => window.shared)).toEqual({ text: words, url: link });
  await page.evaluate(() => (navigator.share = undefined));
  await page.keyboard.press("Enter");
  await expect(page.getByText("The link is copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${words} ${link}`);
  await page.evaluate(() => void Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.keyboard.press("Enter");
  await expect(nim.field("Link")).toHaveValue(`${words} ${link}`);
});

test("both press Rematch, and get one game with their names and the score", async ({ nim: red, browser }) => {
  await red.play("piles=3&vs=away");
  await red.field("Your name").fill("Red");
  const blue = await red.newProfile(browser, await move(red, 1));
  await blue.field("Your name").fill("Blue");
  await red.follow(await move(blue, 2));
  for (const nim of [red, blue]) await nim.press("Rematch");
  await red.expectPiles(3);
  const invitation = await red.offeredLink();
  await red.follow(await move(blue, 1));
  await expect(red.page.locator(".players")).toHaveText("You0 : 1Blue");
  await blue.follow(invitation);
  await expect(blue.alert).toHaveCount(0);
  await red.take(2);
  await red.expectRecorded(2);
  await expect(red.page.locator(".pair")).toHaveText(["You 1 : 1 Blue"]);
  await red.play("vs=away");
  await expect(red.field("Your name")).toHaveValue("Red");
});

test("a browser that has never seen the game is told whose link it is", async ({ nim, browser }) => {
  await nim.play("piles=5&vs=away");
  const first = await move(nim, 1);
  const chatApp = await nim.newProfile(browser, first);
  await expectTurn(chatApp, "human");
  await chatApp.press("This is my own link");
  await expect(chatApp.status).toHaveText("You took 1, leaving 4. Waiting for your friend.");
  await chatApp.press("No, my friend sent it");
  await expectTurn(chatApp, "human");

  await nim.follow(await move(await nim.newProfile(browser, first), 1));
  const last = await move(nim, 3);
  const another = await nim.newProfile(browser, last);
  await expect(another.page.locator(".headline")).toHaveText("Player 1 wins!");
  await another.expectRecorded(0);
  await another.follow(last);
  await another.press("I was Player 1, and won");
  await expect(another.page.locator(".headline")).toHaveText("You win!");
  await another.expectRecorded(1);
  await expect(another.card("Past games")).toContainText("Won against");
});
