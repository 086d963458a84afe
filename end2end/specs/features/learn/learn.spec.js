import { PHONE, expect, test } from "../../../support/fixtures.js";
import { playOut } from "../../../support/player.js";

test.use({ viewport: PHONE });

const BEFORE_FINALE = "tiny who-starts stepping-stones full-game bigger-hands hot-potato mind-the-gap two-piles third-pile three-piles marienbad".split(" ");

test("each challenge shows its question and its buttons together", async ({ nim, page }) => {
  for (const [index, id] of BEFORE_FINALE.entries()) {
    await nim.open(`#/learn/${id}`);
    await expect(page.getByRole("heading", { name: new RegExp(`^${index + 1}\\. `) })).toBeInViewport();
    await expect(page.locator(".controls")).toBeInViewport({ ratio: 0.99 });
  }
});

test("the buttons lead from one challenge to the next, and through the finale", async ({ nim, page }) => {
  await nim.open("#/learn");
  await page.getByRole("link", { name: "Start: A tiny pile" }).click();
  await playOut(nim);
  await nim.press("Next challenge");
  await expect(page.getByRole("heading", { name: /^2\. / })).toBeInViewport();
  const won = BEFORE_FINALE.slice(0, -1);
  await nim.store({ "nim-game.progress": JSON.stringify({ version: 1, won, alone: won }) });
  await nim.open("#/learn/marienbad");
  await page.reload();
  await playOut(nim);
  await nim.press("Next challenge");
  await expect(page.getByRole("heading", { name: "The finale" })).toBeVisible();
  await expect(nim.button("Hint").or(page.getByRole("link", { name: "Solver" }))).toHaveCount(0);
  for (const [well, next] of [[true, "Next game"], [false, "Try again"], [true, "Next game"], [true, "Next game"], [true, "Back to the map"]]) {
    await playOut(nim, { well });
    await nim.press(next);
    await page.reload();
    await expect(page.getByRole("navigation")).toBeVisible();
  }
  await expect(page.locator("[data-stars='2']")).toHaveCount(11);
  await expect(page.locator("[data-challenge=finale]")).toHaveAttribute("data-stars", "3");
  await nim.expectRecorded(0);
});

test("a loss leads to a retry, and the idea is named only after a win @journey", async ({ nim, page }) => {
  const idea = page.getByText("Leave 4. Whatever");
  await nim.open("#/learn/tiny");
  await playOut(nim, { well: false });
  await expect(idea).toHaveCount(0);
  await nim.press("Retry move 1");
  const [first] = await nim.piles();
  await nim.take(first - 4);
  await nim.press("Play on from here");
  await playOut(nim);
  await expect(idea).toBeVisible();
  await nim.press("Try it alone");
  await expect(nim.board).toHaveAttribute("data-turn", "human");
  expect(await nim.piles()).not.toEqual([first]);
  await nim.press("Challenges");
  await expect(page.locator("[data-challenge=tiny]")).toHaveAttribute("data-stars", "1");
});

test("each new star is shown arriving, and the third takes three wins in a row", async ({ nim, page }) => {
  const arriving = page.locator(".speech .arriving");
  await nim.open("#/learn/tiny");
  for (const [count, next] of [[2, "Next star"], [0, "Next star"], [1, "Challenges"]]) {
    await playOut(nim);
    await expect(page.locator(".speech .stars")).toBeInViewport();
    await expect(arriving).toHaveCount(count);
    await nim.press(next);
  }
  await expect(page.locator("[data-challenge=tiny]")).toHaveAttribute("data-stars", "3");
});

test("the bundles are drawn only once they are asked for", async ({ nim, page }) => {
  const places = () => page.locator("[data-piece]").evaluateAll((pieces) => pieces.map((piece) => piece.getBoundingClientRect().x));
  await nim.open("#/learn/three-piles");
  await expect(nim.piece(0)).toBeVisible();
  const before = await places();
  await nim.press("Bundles");
  await expect.poll(places).not.toEqual(before);
  await page.reload();
  await expect(nim.button("New pile")).toBeVisible();
  await expect(nim.button("Bundles")).toHaveCount(0);
});

test("after the wrong choice of who starts, the same pile comes back", async ({ nim }) => {
  await nim.open("#/learn/who-starts");
  const start = await nim.piles();
  await playOut(nim, { well: false });
  await nim.press("Try again");
  await nim.expectPiles(start);
  await playOut(nim);
  await nim.expectWinner(1);
});

test("the number strip refutes the smallest wrong mark, and lights up when right", async ({ nim, page }) => {
  const tap = async (...sizes) => {
    for (const size of sizes) await page.getByRole("button", { name: new RegExp(`^${size}:`) }).click();
    await nim.press("Check");
  };
  await nim.open("#/learn/strip?piles=4&take=1,3,4");
  await tap(1, 2, 3, 3);
  await expect(page.getByText(/Look again at 2\..*taking 1 leaves 1/)).toBeVisible();
  await page.reload();
  await tap(2);
  await expect(page.getByText("Look again at 3. Take 1 and you leave 2")).toBeVisible();
  await tap(3, 3, 4);
  await expect(page.getByText("The losing sizes are 0, 2.")).toBeVisible();
  await expect(page.locator(".solved .loss")).toHaveCount(2);
});

test("the longest strip prints blank, on one page", async ({ nim, page }) => {
  await nim.open("#/learn/strip?piles=1000");
  await nim.press("1: not marked");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".square")).toHaveCount(101);
  await expect(page.getByText("W", { exact: true })).toBeHidden();
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "15mm", bottom: "15mm", left: "15mm", right: "15mm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
