import { PHONE, expect, test } from "../../../support/fixtures.js";
import { playOut } from "../../../support/player.js";

test.use({ viewport: PHONE });

const trained = (nim) => nim.page.locator("[data-trained]");
const expectTrained = (nim, games) => expect(trained(nim)).toHaveAttribute("data-trained", String(games));
const cups = (nim) => nim.page.locator("[data-cup]").evaluateAll((cups) => Object.fromEntries(cups.map(({ dataset }) => [dataset.cup, dataset.tokens])));
const tokenCount = async (nim) => Object.values(await cups(nim)).join().split(",").reduce((sum, count) => sum + Number(count), 0);

test("it draws in plain sight, and after a loss throws away one token and says which @journey", async ({ nim, page }) => {
  await nim.open("#/learn");
  await page.getByRole("link", { name: "Machine", exact: true }).click();
  await nim.expectPiles(10);
  expect(await tokenCount(nim)).toBe(27);
  await nim.take(1);
  await nim.myTurn();
  await expect(page.locator(".latest-draw")).toContainText(`From cup 9 it drew a token marked ${9 - (await nim.piles())[0]}.`);
  await page.reload();
  await playOut(nim);
  await nim.expectWinner(1);
  await expect(page.locator("#moral")).toContainText("throws that away: the 1 from cup 1.");
  expect([await tokenCount(nim), (await cups(nim))[1]]).toEqual([26, "0"]);
  await page.reload();
  await expectTrained(nim, 1);
  await nim.expectRecorded(0);
});

test("300 games teach it the game, which outlasts a new tab, forgetting and an export", async ({ nim, page, browser }) => {
  await nim.stopClock();
  await nim.open("#/learn/machine");
  for (let press = 0; press < 3; press++) await nim.press("Train 100 games");
  await page.clock.runFor(300 * 20);
  await expectTrained(nim, 300);
  await page.clock.resume();
  const learned = await cups(nim);
  expect(learned).toMatchObject({ 5: "0,0,0", 6: "1,0,0", 7: "0,1,0", 8: "0,0,1", 10: "1,0,0" });
  await expect(page.getByText("The most that is possible in the long run: 50%")).toBeVisible();
  await expect(page.locator(".mastery")).toHaveCount(0);
  await page.getByLabel("Mark the cups").check();
  await expect(page.locator("[data-cup='9']")).toHaveAccessibleName(/No move wins here/);
  await nim.press("Forget everything");
  await expectTrained(nim, 0);
  const tab = await nim.newTab("#/records");
  await tab.page.getByRole("button", { name: "Bring back: The machine’s memory of 300 games" }).click();
  await expectTrained(nim, 300);
  const other = await nim.newProfile(browser, "#/records");
  await other.import(await tab.download("Export JSON"));
  await expect(other.page.getByText("Added 1 learning machine.")).toBeVisible();
  await other.open("#/learn/machine");
  expect(await cups(other)).toEqual(learned);
});

test("100 games in each of two tabs at once make 200", async ({ nim }) => {
  await nim.open("#/learn/machine");
  const other = await nim.newTab("#/learn/machine");
  await Promise.all([nim, other].map((tab) => tab.press("Train 100 games")));
  for (const tab of [nim, other]) await expectTrained(tab, 200);
  for (const tab of [nim, other]) await expect(tab.page.getByRole("progressbar")).toHaveCount(0);
  await expectTrained(nim, 200);
});

test("a run shows its progress, and stops when told to or left", async ({ nim, page }) => {
  await nim.stopClock();
  await nim.open("#/learn/machine");
  await nim.press("Train 100 games");
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "100");
  await page.clock.runFor(20);
  await expectTrained(nim, 2);
  await nim.press("Stop");
  await page.clock.runFor(1_000);
  await expectTrained(nim, 2);
  await nim.press("Train 10 games");
  await nim.goTo("Records");
  await page.clock.runFor(1_000);
  await page.goBack();
  await expectTrained(nim, 3);
});

test("the other way adds tokens by the class's amount, and each set of rules has its own machine", async ({ nim, page }) => {
  await nim.open("#/learn/machine?piles=1&take=1&last=wins");
  await nim.choose("Add and remove tokens");
  await page.getByRole("group", { name: "Tokens to add" }).getByRole("radio", { name: "5" }).check();
  await nim.press("Train 1 game");
  await expect(page.getByText("it adds 5 tokens marked 1 in cup 1.")).toBeVisible();
  await nim.unfold("Change the rules");
  await nim.field("Pile size").fill("2");
  await expectTrained(nim, 0);
  await nim.field("Pile size").fill("31");
  await expect(nim.alert).toContainText("at most 30");
  await nim.field("Pile size").fill("1");
  await expect(page.locator("[data-cup='1']")).toHaveAttribute("data-tokens", "6");
  await nim.open("#/learn/machine?take=1-6");
  await expect(nim.alert).toContainText("at most 5 amounts");
});

test("it prints a label and tokens for each cup, on one page", async ({ nim, page }) => {
  await nim.open("#/learn/machine");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".cut-out:visible")).toHaveCount(10);
  await expect(page.locator(".token:visible")).toHaveCount(27);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("with 30 cups on a projector, every count is large and nothing lies over it", async ({ nim, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await nim.open("#/learn/machine?piles=30&take=1-5");
  for (const name of ["Add and remove tokens", "Itself"]) await nim.choose(name);
  await nim.press("Train 10 games");
  await expect(page.locator("[data-trained='10']")).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  const counts = await page.locator(".cups b").filter({ hasText: "×" }).evaluateAll((counts) =>
    counts.map((count) => {
      const { left, right, top, bottom } = count.getBoundingClientRect();
      const isBare = [left + 1, right - 1].every((x) => [top + 1, bottom - 1].every((y) => document.elementFromPoint(x, y) === count));
      return isBare && parseFloat(getComputedStyle(count).fontSize) >= 16;
    }),
  );
  expect(new Set(counts)).toEqual(new Set([true]));
});
