import { expect, test } from "../../support/fixtures.js";

/** Wasm memory grows a page at a time, so the allocator's luck alone can cost this much. */
const WASM_PAGE = 64 * 1024;

/** Plays in the page itself, which is many times faster than driving each click. None of these games is recorded. */
function wearOut({ games, pageChanges }) {
  const rendered = () => new Promise((resolve) => scheduler.postTask(resolve));
  const press = async (...labels) => {
    for (const label of labels) {
      [...document.querySelectorAll("button")].find((button) => button.textContent === label).click();
      await rendered();
    }
  };
  const go = async (fragment) => {
    await new Promise((resolve) => {
      addEventListener("hashchange", resolve, { once: true });
      location.hash = fragment;
    });
    await rendered();
  };
  const pages = ["#/learn", "#/learn/two-piles", "#/learn/strip", "#/daily", "#/solve?piles=3,4,5", "#/records"];
  return (async () => {
    await go("#/play?piles=9&vs=solo");
    for (let game = 0; game < games / 2; game++) await press("Take 3", "Take 3", "Take 3", "Rematch");
    await go("#/play?piles=7&vs=friend&moves=1");
    for (let game = 0; game < games / 2; game++) await press("Hint", "Take 3", "Take 3", "Review", "Why?", "Previous move", "Play on");
    for (let change = 0; change < pageChanges; change++) await go(change % 2 ? "#/play" : pages[(change / 2) % pages.length]);
    return window.wasm.memory.buffer.byteLength;
  })();
}

test.beforeEach(async ({ nim, page }) => {
  test.slow();
  await page.addInitScript(() => addEventListener("TrunkApplicationStarted", ({ detail }) => (window.wasm = detail.wasm)));
  await nim.open();
  await expect(page.locator(".scoreboard")).toBeVisible();
});

test("wasm memory is flat over 300 games and 100 page changes", async ({ page }) => {
  const warm = await page.evaluate(wearOut, { games: 60, pageChanges: 40 });
  const worn = await page.evaluate(wearOut, { games: 300, pageChanges: 100 });
  expect(worn - warm).toBeLessThanOrEqual(WASM_PAGE);
});

// The room that other pages leave free can hide a small leak for thousands of games.
test("wasm memory is flat over 1,200 games on Play alone", async ({ page }) => {
  const warm = await page.evaluate(wearOut, { games: 60, pageChanges: 0 });
  const worn = await page.evaluate(wearOut, { games: 1_200, pageChanges: 0 });
  expect(worn - warm).toBeLessThanOrEqual(WASM_PAGE);
});
