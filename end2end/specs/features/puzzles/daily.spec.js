import { expect, test } from "../../../support/fixtures.js";
import { playOut } from "../../../support/player.js";

test("the daily puzzle turns at midnight, but a try under way is finished first and says which day it counts for", async ({ nim, page }) => {
  const expectDay = (day) => expect(page.getByRole("heading", { name: `Daily puzzle, 2027-03-${day}` })).toBeVisible();
  await page.clock.install({ time: new Date(2027, 2, 8, 23, 58) });
  await nim.open("#/daily");
  await expectDay("08");
  await page.clock.fastForward("02:00");
  await expectDay("09");
  await page.locator("[data-amount]").first().click();
  await page.clock.fastForward("24:00:00");
  await expect(page.getByText("This game counts for 2027-03-09.")).toBeVisible();
  await playOut(nim);
  await nim.press("Play today’s puzzle");
  await expectDay("10");
});
