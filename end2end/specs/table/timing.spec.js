import { expect, test } from "../../support/fixtures.js";

test.beforeEach(({ nim }) => nim.stopClock());

test("the computer marks its pieces, and lifts them after 0.7 s", async ({ nim, page }) => {
  await nim.play("vs=hard");
  await nim.take(1);
  await expect(page.locator(".marked rect")).toHaveCount(2);
  await page.keyboard.press("1");
  await page.clock.runFor(699);
  await expect(nim.board).toHaveAttribute("data-turn", "computer");
  await page.clock.runFor(1);
  await expect(nim.status).toHaveText("Sasquatch took 2, leaving 20. Your turn.");
});

test("a setting makes the pause instant, and is remembered", async ({ nim, page }) => {
  await nim.play("vs=hard");
  await nim.makeInstant();
  await page.reload();
  await nim.take(1);
  await page.clock.runFor(1);
  await nim.expectPiles(20);
});

for (const button of ["New game", "Undo"]) {
  test(`${button} during the pause cancels the computer's move`, async ({ nim, page }) => {
    await nim.play("vs=hard");
    await nim.take(1);
    await nim.press(button);
    await page.clock.runFor(5_000);
    await nim.expectPiles(23);
    await expect(nim.history).toHaveCount(0);
  });
}

test("New game ten times fast gives one computer move", async ({ nim, page }) => {
  await nim.play("first=2");
  for (let press = 0; press < 10; press++) {
    await nim.press("New game");
    await page.clock.runFor(100);
  }
  await page.clock.runFor(5_000);
  await expect(nim.history).toHaveCount(1);
});

test("leaving the page during the pause, or reloading, gives one computer move", async ({ nim, page }) => {
  await nim.play("vs=hard");
  await nim.take(1);
  await nim.expectRecorded(0);
  await page.clock.runFor(5_000);
  await nim.goTo("Play");
  await expect(page.locator(".marked rect")).toHaveCount(2);
  await page.clock.runFor(5_000);
  await nim.expectPiles(20);

  await nim.take(1);
  await page.reload();
  await expect(page.locator(".marked rect")).toHaveCount(3);
  await page.clock.runFor(5_000);
  await nim.expectPiles(16);
  await expect(nim.history).toHaveCount(4);
});

test("leaving a challenge while its hint is open is no panic", async ({ nim, page }) => {
  await nim.open("#/learn/tiny");
  await nim.open("#/learn/full-game");
  await nim.press("Hint");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "A tiny pile" })).toBeVisible();
  await page.clock.runFor(5_000);
  await expect(nim.alert).toHaveCount(0);
});
