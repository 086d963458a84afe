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

test("the week shows what was won, opens the rest for practice, and leads on to the endless puzzles", async ({ nim, page }) => {
  const days = () => page.locator("[data-day]").evaluateAll((days) => days.map((day) => day.dataset.day).join(" "));
  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  await nim.open("#/daily");
  await playOut(nim);
  await page.getByRole("link", { name: "Mon, 2027-03-08: open" }).click();
  await playOut(nim);
  await expect.poll(days).toBe("open open open open open practised won");
  await nim.wakeAt(new Date(2027, 2, 10, 12));
  await expect.poll(days).toBe("open open open open practised won open");
  await nim.press("More puzzles");
  await expect(page.locator("[data-level]")).toBeVisible();
});
