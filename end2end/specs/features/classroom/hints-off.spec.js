import { PHONE, expect, test } from "../../../support/fixtures.js";
import { playOut } from "../../../support/player.js";

test.use({ viewport: PHONE });

test("hints=off keeps the secret on every page of its tab, until it is turned on again @journey", async ({ nim, page }) => {
  const secrets = page.getByRole("button", { name: /^(Hint|Why\?|Show the answer)$/ }).or(page.getByRole("link", { name: "Solver" })).or(page.getByText(/Leave 4\.|Mark the cups|answer sheet/));
  await nim.open("#/learn/tiny?hints=off");
  await expect(nim.button("Take 1")).toBeVisible();
  await expect(secrets).toHaveCount(0);
  await playOut(nim);
  await expect(secrets).toHaveCount(0);
  for (const address of ["#/learn", "#/games", "#/learn/machine", "#/learn/strip", "#/play?piles=7&moves=1,2,1,3"]) {
    await nim.open(address);
    await page.reload();
    await expect(page.locator("main h2").first()).toBeVisible();
    await expect(secrets, address).toHaveCount(0);
  }
  await expect(page.getByText("Hints off")).toBeInViewport();
  await expect(page.locator("[data-verdict=mistake]")).toHaveCount(1);
  await nim.press("Retry move 1");
  await expect(secrets).toHaveCount(0);
  await expect((await nim.newTab()).button("Hint")).toBeVisible();
  await nim.open("#/solve?piles=8");
  await expect(page.locator("[data-outcome=loss]")).toBeVisible();
  await nim.open("#/learn/tiny?hints=off");
  await nim.allowHints(true);
  await page.reload();
  await expect(nim.button("Hint")).toBeVisible();
});

test("set work without hints stays so after Back and at the next sitting", async ({ nim, page }) => {
  const expectHints = async (tab, allowed) => {
    await tab.press("Settings");
    await expect(tab.page.getByLabel("Allow hints")).toBeChecked({ checked: allowed });
    await expect(tab.page.getByText("Hints off")).toHaveCount(allowed ? 0 : 1);
    await tab.press("Close");
  };
  await nim.open("#/learn?set=tiny&hints=off");
  await nim.open("#/learn?set=finale&hints=on");
  await expectHints(nim, true);
  await page.goBack();
  await expect(page).toHaveURL(/set=tiny&hints=off$/);
  const nextDay = await nim.newTab("#/learn?set=tiny");
  for (const tab of [nextDay, nim]) {
    await expectHints(tab, false);
    await tab.allowHints(true);
    await tab.page.reload();
    await expectHints(tab, true);
  }
});
