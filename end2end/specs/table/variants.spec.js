import { PHONE, expect, test } from "../../support/fixtures.js";
import { playOut } from "../../support/player.js";

test.use({ viewport: PHONE });

const both = (nim) => nim.page.getByRole("button", { name: /^Both/ });

/** Plays an amount, by its button or by the field. */
async function take(nim, amount) {
  if (await nim.field("Amount").isVisible()) await nim.field("Amount").fill(String(amount));
  await nim.take(amount);
}

/** The squares from which the player to move loses, by plain search. */
function safeSquares(size) {
  const safe = [];
  for (let a = 0; a <= size; a++) for (let b = 0; b <= size; b++) if (!safe.some((to) => reaches([a, b], to))) safe.push([a, b]);
  return safe;
}

const reaches = ([a, b], [x, y]) => x <= a && y <= b && (x === a || y === b || a - x === b - y);

for (const [id, game] of [["fibonacci", "Fibonacci Nim"], ["wythoff", "Wythoff’s game"], ["halves", "Halves"]]) {
  test(`${game} is won against Hard from the gallery, recorded, and travels in an export`, async ({ nim, page }) => {
    await nim.play("vs=hard");
    await nim.playFromGallery(id);
    await playOut(nim);
    await nim.expectWinner(1);
    await expect(page.locator("[data-verdict=mistake]")).toHaveCount(0);
    await nim.expectRecorded(1);
    const file = await nim.download("Export JSON");
    await nim.press("Clear records");
    await nim.import(file);
    await expect(nim.figures(game, "Hard").first()).toHaveText("1");
  });
}

test("Fibonacci Nim shows the limit in force, through a refusal, an undo and a new tab", async ({ nim, page }) => {
  const rule = page.locator(".rule");
  await nim.play("piles=20&take=fibonacci&vs=friend");
  await expect(rule).toContainText("Take 1 to 19.");
  await nim.field("Amount").fill("20");
  await page.keyboard.press("Enter");
  await expect(nim.alert).toHaveText("The first move cannot take them all. The most is 19.");
  await take(nim, 3);
  await expect(rule).toContainText("Take 1 to 6.");
  await nim.field("Amount").fill("7");
  await page.keyboard.press("Enter");
  await expect(nim.alert).toHaveText("7 is too many: the last move was 3, so the most is 6.");
  await take(nim, 1);
  await expect(rule).toContainText("Take 1 to 2.");
  await nim.press("Undo");
  await expect(rule).toContainText("Take 1 to 6.");
  await expect((await nim.newTab()).page.locator(".rule")).toContainText("Take 1 to 6.");
});

test("Halves shows the limit in force, refuses more, and lets a last piece be taken", async ({ nim, page }) => {
  const rule = page.locator(".rule");
  await nim.play("piles=7&take=half&last=loses&vs=friend");
  await expect(rule).toContainText("Take 1 to 3.");
  await nim.take(3);
  await expect(rule).toContainText("Take 1 to 2.");
  await page.keyboard.press("3");
  await expect(nim.alert).toHaveText("3 is too many: the most now is 2.");
  await nim.take(2, 1);
  await expect(rule).toContainText("Take 1.");
  await page.keyboard.press("1");
  await nim.expectWinner(1);
});

test("a lost Fibonacci game is retried and explained, and the solver keeps the limit", async ({ nim, page }) => {
  await nim.play("piles=20&take=fibonacci&moves=1,1,2,3,5,8");
  await nim.press("Retry move 1");
  await take(nim, 3);
  await expect(nim.status).toHaveText("Taking 3 loses. Sasquatch answers with 4. No move wins from there.");
  for (const name of ["Why?", "Show me the secret"]) await nim.press(name);
  await expect(page.locator(".part p")).toHaveText(["13"]);
  await page.getByRole("link", { name: "Open in the solver" }).click();
  await expect(page.locator("[data-outcome]")).toHaveAttribute("data-outcome", "loss");
  await nim.field("Pile sizes").fill("16");
  await page.getByLabel("The last move took").fill("2");
  await page.reload();
  await expect(page.locator("[data-outcome=win]")).toContainText("Take 3, leaving 13.");
  await page.getByRole("link", { name: "Play this position" }).click();
  await nim.expectPiles(16);
  await expect(page.locator(".rule")).toContainText("Take 1 to 4.");
});

test("the queen is moved by buttons, letters, arrows and touch, and no touch is a move", async ({ nim, page }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await nim.play("piles=10,9&take=wythoff&vs=friend&last=loses");
  await both(nim).click();
  await nim.take(2);
  await expect(nim.status).toContainText("moved the queen to (8, 7).");
  await keys("b", "1", "c", "1");
  await nim.expectPiles("7,5");
  await page.getByRole("application").focus();
  await keys("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowDown", "Enter");
  await nim.expectPiles("5,3");
  await expect(page.locator("[data-piece]")).toHaveCount(8);
  await nim.square(1, 4).click();
  await nim.expectPiles("5,3");
  await expect(page.locator(".lit")).toHaveAccessibleName("Take 4 steps");
  await expect(nim.button("Take 1 step")).toBeVisible();
  await nim.take(4);
  await nim.takeFrom(1, 2);
  await both(nim).click();
  await nim.take(1);
  await nim.expectWinner(2);
  for (const name of ["Review", "Share", "Send with the moves"]) await nim.press(name);
  await expect(nim.field("Link")).toHaveValue(/take=wythoff&last=loses.*moves=ab2,b1,ab1,ab2,a4,b2,ab1$/);
});

test("the safe squares light up only when asked for", async ({ nim, page }) => {
  await nim.play("piles=8,6&take=wythoff");
  for (let step = 0; step < 3; step++) await nim.press("Hint");
  await expect(page.getByText("Move her 3 diagonally.")).toBeVisible();
  await expect(page.locator(".lights")).toHaveCount(0);
  await nim.press("Why?");
  await expect(nim.board.locator(".lights rect")).toHaveCount(safeSquares(8).filter(([, b]) => b <= 6).length);
  await expect(nim.board.locator(".lights polyline")).toHaveCount(2);
});

test("the bonus challenges follow the finale, which stays won", async ({ nim, page }) => {
  const won = "tiny who-starts stepping-stones full-game bigger-hands hot-potato mind-the-gap two-piles third-pile three-piles marienbad finale".split(" ");
  await nim.open("#/learn");
  await nim.store({ "nim-game.progress": JSON.stringify({ version: 1, won, alone: won }) });
  await page.reload();
  await page.getByRole("link", { name: "Next: Double trouble" }).click();
  for (let number = 13; number <= 17; number++) {
    await expect(page.getByRole("heading", { name: new RegExp(`^${number}\\. `) })).toBeInViewport();
    await expect(page.locator(".controls")).toBeInViewport({ ratio: 0.99 });
    await playOut(nim);
    await nim.press(number < 17 ? "Next challenge" : "Back to the map");
  }
  await expect(page.locator("[data-stars='2'], [data-stars='3']")).toHaveCount(17);
});
