import { PHONE, expect, test } from "../../support/fixtures.js";

test("an illegal amount is refused with the reason and keeps the turn", async ({ nim, page }) => {
  await nim.play("piles=12&vs=friend");
  await page.keyboard.press("4");
  await expect(nim.alert).toHaveText("4 is not allowed: a move is 1 to 3.");
  await nim.play("piles=2&vs=friend");
  await expect(nim.button("Take 3")).toBeDisabled();
  await nim.button("Take 3").click({ force: true });
  await expect(nim.alert).toHaveText("3 is too many: only 2 left.");
  await expect(nim.status).toHaveText("Player 1’s turn.");
  await nim.take(1);
  await expect(nim.alert).toHaveCount(0);
});

test("past ten amounts a stepper takes any of them, and no others", async ({ nim, page }) => {
  await nim.play("piles=100&take=1-10&vs=friend");
  await expect(page.getByRole("button", { name: /^Take/ })).toHaveCount(10);
  await nim.play("piles=100&take=1-50&vs=friend");
  await expect(page.getByRole("button", { name: /^Take/ })).toHaveCount(1);
  await nim.button("More").dblclick();
  await nim.take(3);
  await page.keyboard.type("12\n");
  await nim.expectPiles(85);
  for (const [typed, cause] of [["0", "too few"], ["-1", "too few"], ["51", "not allowed"]]) {
    await nim.field("Amount").fill(typed);
    await page.keyboard.press("Enter");
    await expect(nim.alert.first()).toContainText(cause);
    await nim.expectPiles(85);
  }
});

test("an amount of two digits can be typed", async ({ nim, page }) => {
  await nim.play("piles=60&take=1,4,9,16,25&vs=friend");
  await page.keyboard.type("162541\n");
  await expect(nim.history).toHaveText([/took 16/, /took 25/, /took 4/, /took 1,/]);
});

test("a double click is one move, and does not press what appears under it", async ({ nim }) => {
  await nim.play("piles=4&vs=friend");
  await nim.button("Take 2").dblclick();
  await nim.expectPiles(2);
  await nim.button("Take 2").dblclick();
  await expect(nim.status).toContainText("Player 2 wins!");
});

test("a held key is one move, and the result stays on screen", async ({ nim, page }) => {
  await nim.play("piles=3&vs=friend");
  for (const [key, left] of [["1", 2], ["Enter", 1], ["Enter", 0]]) {
    await nim.button("Take 1").focus();
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await nim.expectPiles(left);
  }
  await expect(nim.status).toContainText("Player 1 wins!");
});

test("digits move, but not with a modifier, in a field or when turned off", async ({ nim, page }) => {
  await nim.play("vs=friend");
  await page.keyboard.press("1");
  await page.locator("body").dispatchEvent("keydown", { key: "2", shiftKey: true });
  await nim.expectPiles(20);
  for (const modifier of ["Control", "Alt", "Meta"]) await page.keyboard.press(`${modifier}+2`);
  await nim.openForm();
  await nim.field("Pile size").press("2");
  await nim.press("Close");
  await nim.press("Settings");
  await page.keyboard.press("2");
  await page.getByLabel("Digit and letter keys play").uncheck();
  await page.keyboard.press("Escape");
  await page.keyboard.press("2");
  await expect(nim.history).toHaveCount(2);
});

test("a whole game and its review by keyboard alone, with focus never lost @journey", async ({ nim, page }) => {
  const focused = page.locator(":focus-visible");
  const tabTo = async (name) => {
    for (let tabs = 0; tabs < 20 && (await page.evaluate(() => document.activeElement.textContent)) !== name; tabs++) {
      await page.keyboard.press("Tab");
    }
    await expect(focused).toHaveText(name);
  };
  await nim.play("piles=8&vs=friend");
  await tabTo("Take 3");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await expect(nim.button("Take 3")).toBeDisabled();
  await expect(nim.button("Take 3")).toBeFocused();
  await page.keyboard.press("2");
  await nim.expectWinner(1);
  await expect(focused).toHaveAccessibleDescription("Player 2 was winning until move 2 of 3.");
  for (const [key, left] of [["ArrowLeft", 2], ["ArrowLeft", 5], ["ArrowRight", 2]]) {
    await page.keyboard.press(key);
    await nim.expectPiles(left);
  }
  await tabTo("Done");
  await page.keyboard.press("Enter");
  await tabTo("Rematch");
  await page.keyboard.press("Enter");
  await nim.expectPiles(8);
  await expect(focused).toHaveAccessibleName("Controls");
});

test("pointing at a button or a piece previews the move", async ({ nim, page }) => {
  await nim.open();
  await nim.button("Take 2").hover();
  await expect(page.locator(".preview rect")).toHaveCount(2);
  await nim.piece(20).hover();
  await expect(page.locator(".preview rect")).toHaveCount(3);
  await nim.piece(14).hover();
  await expect(page.locator(".preview rect")).toHaveCount(0);
});

test.describe("on a touch screen", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a whole game by touch alone, on buttons and on pieces", async ({ nim, page }) => {
    await nim.play("piles=11");
    await page.getByRole("radio", { name: "Medium" }).tap();
    await nim.button("Take 3").tap();
    while (await nim.myTurn()) {
      for (let piece = 0; piece < (await nim.piles())[0] % 4; piece++) await nim.piece(piece).tap();
      await page.locator(".lit").tap();
    }
    await nim.expectWinner(1);
    await expect(nim.figures("Scoreboard", "Medium")).toHaveText(["1", "0", "0"]);
  });
});

test("letters choose piles from the amount field too", async ({ nim, page }) => {
  await nim.play("piles=30,20&take=any&vs=friend");
  await page.keyboard.type("12\nb5\n");
  await nim.expectPiles("18,15");
  await page.keyboard.type("x");
  await expect(nim.alert).toContainText("1 to 15");
});

test("a game that arrives while the amount field has the focus takes just what is typed", async ({ nim, page }) => {
  await nim.play("piles=30&take=any&vs=friend");
  await page.keyboard.type("12\n");
  await nim.play("piles=20&take=fibonacci&vs=friend");
  await page.keyboard.type("3\n");
  await nim.expectPiles(17);
});

test("Enter leads from the end of a game through review and retry @journey", async ({ nim, page }) => {
  await nim.play("piles=5");
  await nim.take(2);
  await nim.button("See my mistake").press("Enter");
  await expect(nim.button("Retry move 1")).toBeFocused();
  await page.keyboard.press("Enter");
  await nim.expectPiles(5);
  await page.keyboard.press("3");
  await expect(nim.button("Try again")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("1");
  await expect(nim.status).toHaveText("Yes! Taking 1 keeps the win.");
});
