import { PHONE, expect, sample, test } from "../../support/fixtures.js";
import { playOut } from "../../support/player.js";
import { manyRecords } from "../../support/records.js";

const EXPORT = sample("v1/export.json");

test("an import is reported in sight, takes the settings, and its game outlives the tab", async ({ nim, page }) => {
  await page.setViewportSize(PHONE);
  await nim.open();
  await nim.press("New game");
  await nim.goTo("Records");
  await nim.import(EXPORT);
  await expect(page.getByText("Took the settings and names")).toBeInViewport({ ratio: 0.99 });
  await nim.goTo("Play");
  await nim.choose("Friend");
  await expect(nim.status).toHaveText("Zoë’s turn.");
  const later = await nim.newTab("#/games");
  await later.page.locator("[data-resume='19']").click();
  await later.expectPiles(19);
});

test("an import that only partly fits says how much was kept", async ({ nim, page }) => {
  await nim.open("#/records");
  await nim.fillStorage(1_000);
  await nim.import(JSON.stringify({ app: "nim", version: 1, games: Object.values(manyRecords(23)).map((text) => JSON.parse(text)) }));
  await expect(page.getByText("Added 4 games.")).toBeVisible();
  await expect(nim.alert).toContainText("storage is full. 19 games were not kept.");
  await page.reload();
  await nim.expectRecorded(4);
});

test("a game finished while storage is full outlives a reload, with its warning", async ({ nim, page }) => {
  await nim.open();
  await nim.fillStorage();
  await nim.winQuickly();
  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.type()) && dialog.accept());
  await page.reload();
  expect(questions).toEqual(["beforeunload"]);
  await expect(nim.alert).toContainText("storage is full");
  expect(JSON.parse(await nim.download("Export")).games).toHaveLength(1);
  await page.evaluate(() => localStorage.removeItem("another-site"));
  await page.reload();
  await (await nim.newTab()).expectRecorded(1);
  await expect(nim.alert).toHaveCount(0);
});

test("the strip's marks outlast a new size, other rules, a challenge and the tab", async ({ nim }) => {
  await nim.open("#/learn/strip?piles=12&take=1-2");
  await nim.press("11: not marked");
  await nim.field("Pile size").fill("1");
  await nim.field("Pile size").fill("15");
  await expect(nim.button("11: winning")).toBeVisible();
  await nim.open("#/learn/tiny");
  await nim.page.getByRole("link", { name: "Work it out" }).click();
  await expect(nim.button("11: not marked")).toBeVisible();
  await nim.field("Most to take").fill("2");
  await expect((await nim.newTab("#/learn/strip")).button("11: winning")).toBeVisible();
});

test("the finale's run outlasts another challenge and the tab, and travels in an export", async ({ nim, page }) => {
  const run = (tab) => expect(tab.page.getByRole("heading", { name: "1 of 3 in a row" })).toBeVisible();
  await nim.open("#/learn/finale");
  await playOut(nim);
  await nim.open("#/learn/tiny");
  await page.goBack();
  await run(nim);
  await run(await nim.newTab("#/learn/finale"));

  await nim.goTo("Records");
  const file = await nim.download("Export JSON");
  await page.evaluate(() => localStorage.clear());
  const elsewhere = await nim.newTab("#/records");
  await elsewhere.import(file);
  await expect(elsewhere.page.getByText("Added 0 games.")).toBeVisible();
  await elsewhere.open("#/learn/finale");
  await run(elsewhere);
});

test("Back from a past game keeps the filter, and its rematch keeps its names", async ({ nim, page }) => {
  await nim.winQuickly();
  await nim.play("piles=1&vs=friend");
  await nim.nameFriends("Red");
  await nim.take(1);
  await nim.press("Rematch");
  await nim.nameFriends("Blue");
  await nim.goTo("Records");
  await page.getByLabel("Show").selectOption({ index: 1 });
  await page.getByRole("button", { name: "Review: Red beat" }).click();
  await nim.press("Done");
  await nim.press("Rematch");
  await expect(nim.status).toHaveText("Red’s turn.");
  await page.goBack();
  await expect(page.getByLabel("Show").locator(":checked")).toContainText("Pile of 1");
  await expect(nim.card("Past games").getByRole("listitem")).toHaveCount(1);
});

test("the browser is asked to keep the records once there are some, on their own page", async ({ nim, page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => Boolean((window.asked = (window.asked ?? 0) + 1))));
  await nim.open("#/records");
  await nim.winQuickly();
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  for (const section of ["Records", "Learn", "Records"]) await nim.goTo(section);
  await nim.expectRecorded(1);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test.describe("in Germany", () => {
  test.use({ locale: "de-DE" });

  test("the spreadsheet has semicolons", async ({ nim }) => {
    await nim.open("#/records?lang=en");
    await nim.import(EXPORT);
    await nim.expectRecorded(2);
    expect(await nim.download("Export CSV")).toContain(`"Zoë";"'=1+1"`);
  });
});
