import { PHONE, expect, test } from "../../../support/fixtures.js";
import { REST } from "../../../support/host.js";
import { playOut } from "../../../support/player.js";

test.use({ viewport: PHONE });

test("only someone who has been here is told what waits, and the line moves nothing", async ({ nim, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 8, 12));
  await nim.open();
  await nim.untilWhole();
  await expect(page.locator(".waits")).toHaveCount(0);
  await nim.open("#/daily");
  await playOut(nim);
  await nim.goTo("Play");

  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  const held = new Promise((resolve) => page.route(REST, resolve));
  await page.reload();
  await expect(nim.piece(22)).toBeVisible();
  const places = () => Promise.all([nim.board.boundingBox(), nim.button("Take 2").boundingBox()]);
  const before = await places();
  await (await held).continue();
  const line = page.getByRole("link", { name: "Today’s puzzle is waiting. Streak: 1 day." });
  await expect(line).toBeInViewport();
  expect(await places()).toEqual(before);
  await line.click();
  await expect(page.getByRole("heading", { name: "Daily puzzle, 2027-03-09" })).toBeVisible();
});
