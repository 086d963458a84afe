import { PHONE, SIZES, expect, test } from "../../../support/fixtures.js";

test.use({ viewport: PHONE });

test("the usual changes fit the smallest phone, with a sentence for the game that they make", async ({ nim, page }) => {
  await page.setViewportSize(SIZES.narrowest);
  await nim.open();
  await nim.openForm();
  await nim.field("Pile size").fill("12");
  for (const option of ["Loses", "Sasquatch"]) await nim.choose(option);
  const sentence = page.getByText("One pile of 12. Take 1 to 3. The last gem loses. The level is Easy. Sasquatch starts.");
  for (const part of [nim.field("Pile size"), nim.field("Most to take"), sentence, nim.button("Start")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await page.getByRole("dialog").evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
  await expect(page.getByLabel("Play against")).toBeHidden();
});

test("Back, Escape and a tap beside it close any sheet and stay on the page @journey", async ({ nim, page }) => {
  await nim.open("#/records");
  await nim.play("vs=friend");
  const ways = [() => page.evaluate(() => history.back()), () => page.keyboard.press("Escape"), () => page.mouse.click(4, 2)];
  for (const sheet of ["Change rules", "Share", "Names", "Match", "How to play", "Settings"]) {
    for (const close of ways) {
      await nim.press(sheet);
      await expect(page.getByRole("dialog")).toBeVisible();
      await close();
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expect(page).toHaveURL(/#\/play$/);
    }
  }
  // None of them has left a step behind that does nothing.
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/#\/records$/);
});

test("Back over a sheet stays on a site that was opened afresh, also after a reload", async ({ nim, page }) => {
  await nim.open();
  for (let visit = 0; visit < 2; visit++) {
    await nim.openForm();
    await page.reload();
    await nim.openForm();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await nim.expectPiles(23);
  }
});

test("until the first move two friends are offered names, a match and far away", async ({ nim, page }) => {
  await nim.open();
  await nim.choose("Friend");
  const offers = page.getByRole("button", { name: /^(Names|Match|Far away)$/ });
  await expect(offers).toHaveCount(3);
  await nim.press("Names");
  await expect(nim.field("Name of Player 1")).toBeFocused();
  await page.keyboard.type(`${"W".repeat(25)}\nBlue`);
  await expect(nim.alert).toContainText("24");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".plate")).toHaveText(["Player 1", "Blue"]);
  await nim.take(1);
  await expect(offers).toHaveCount(0);
  await nim.choose("Sticks");
  await nim.press("Far away");
  await expect(nim.field("Your name")).toBeAttached();
  await nim.expectPiles(20);
});

test("Back over a dialog keeps what the page has put in its address since an earlier one", async ({ nim, page }) => {
  await nim.open("#/solve?piles=23");
  await nim.press("Settings");
  await page.keyboard.press("Escape");
  await nim.field("Pile sizes").fill("77");
  await expect(page).toHaveURL(/piles=77/);
  await nim.press("Settings");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/piles=77/);
  await expect(nim.field("Pile sizes")).toHaveValue("77");
});
