import { PHONE, expect, test } from "../../../support/fixtures.js";

test.use({ viewport: PHONE });

const cell = (page, size) => page.locator(`[data-size='${size}']`);
const column = async (page, size) => (await cell(page, size).boundingBox()).x;

test("the table is folded at first, wraps at the period, and says why a cell has its value", async ({ nim, page }) => {
  await nim.open("#/solve?piles=10&take=1,3,4");
  await expect(cell(page, 0)).toBeHidden();
  await nim.unfold("Show the working");
  await expect(page.locator("[data-period='7'][data-preperiod='0']")).toBeVisible();
  await expect.poll(() => column(page, 7)).toBe(await column(page, 0));
  expect(await page.locator("[data-size]").evaluateAll((cells) => cells.map((cell) => cell.dataset.grundy).join(""))).toBe("0101232".repeat(3));
  await cell(page, 5).click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".reached small")).toHaveText(["2", "3", "5"]);
  await expect(page.locator(".reason")).toContainText("reaches 2 (worth 0), 3 (worth 1) and 5 (worth 3). The smallest number missing there is 2");
  await nim.choose("Loses");
  await expect(page.locator("[data-safe=true] small").first()).toHaveText("1");
});

test("the whole table is shown on request, and saved as CSV", async ({ nim, page }) => {
  await nim.open("#/solve?piles=10&take=2,4,7");
  await nim.unfold("Show the working");
  await expect(page.locator("[data-period='3'][data-preperiod='8']")).toBeVisible();
  await nim.press("Show sizes up to 1,000");
  await expect(page.locator("[data-size]")).toHaveCount(1001);
  const rows = (await nim.download("Download the table as CSV")).trim().split("\r\n");
  expect([rows.length, rows[0], rows[10]]).toEqual([1002, '"size","Grundy value","safe to leave"', '"9","0","yes"']);
});

test("no period is claimed where none is proven", async ({ nim, page }) => {
  for (const [take, words] of [["any", "There is no period"], ["60,240,721,961", "No period was found in the sizes up to 200,000."]]) {
    await nim.open(`#/solve?piles=100&take=${take}`);
    await expect(page.locator(".working")).toContainText(words);
    await expect(page.locator("[data-period]")).toHaveCount(0);
  }
  await nim.field("Pile sizes").fill("200001");
  await expect(nim.alert).toContainText("at most 200,000");
});

test("several piles get their nim-sum, the exception and every winning move", async ({ nim, page }) => {
  await nim.open("#/solve?piles=3,5,7&take=any");
  await nim.unfold("Show the working");
  await expect(page.locator(".binary")).toHaveText(["011", "101", "111", "001"]);
  await expect(page.getByText(/^Taking 1 from pile . wins/)).toHaveCount(3);
  await nim.field("Pile sizes").fill("1,1,1");
  await nim.choose("Loses");
  await expect(page.getByText("The exception applies here. The nim-sum is 1, so the player to move loses.")).toBeVisible();
});
