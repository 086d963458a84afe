import { PHONE, expect, test } from "../../../support/fixtures.js";
import { manyRecords } from "../../../support/records.js";

test.use({ viewport: PHONE });

test("a record and a clearing come back from the spot and from the list, in any tab", async ({ nim, page }) => {
  for (let game = 0; game < 3; game++) await nim.winQuickly();
  await nim.store({ "another-site": "not JSON" });
  const other = await nim.newTab("#/records");
  await nim.goTo("Records");
  await page.getByRole("button", { name: "Delete: Won against Hard" }).first().press("Enter");
  await other.expectRecorded(2);
  await expect(nim.button("Bring back")).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await other.expectRecorded(3);
  await nim.press("Clear records");
  await other.expectRecorded(0);
  await other.press("Bring back: 3 finished games");
  await nim.expectRecorded(3);
  expect(await nim.stored()).toHaveProperty(["another-site"], "not JSON");
});

test("only emptying the bin asks first, and it says what goes", async ({ nim, page }) => {
  await nim.winQuickly();
  await nim.open("#/learn/strip");
  for (const name of ["4: not marked", "Clear"]) await nim.press(name);
  await expect(nim.button("4: not marked")).toBeVisible();
  await nim.goTo("Records");
  for (const name of ["Clear records", "Dismiss", "Empty the bin"]) await nim.press(name);
  await expect(nim.alert).toContainText("1 finished game; The number strip’s marks");
  for (const name of ["Keep it all", "Empty the bin", "Delete for good"]) await nim.press(name);
  await expect(nim.card("Bin")).toHaveCount(0);
  await page.reload();
  await nim.expectRecorded(0);
  expect(Object.keys(await nim.stored()).filter((key) => /record|strip/.test(key))).toEqual([]);
});

test("2,100 games are cleared and come back in storage that is nearly full, and with none left they go for good", async ({ nim, page }) => {
  await nim.open();
  await nim.store(manyRecords(2_100));
  await page.reload();
  await nim.expectRecorded(2_100);
  await nim.fillStorage(12_000);
  for (const name of ["Clear records", "Bring back"]) await nim.press(name);
  await page.reload();
  await nim.expectRecorded(2_100);
  await nim.fillStorage();
  await nim.press("Clear records");
  await expect(nim.alert).toContainText("Not deleted: 2,100 finished games.");
  await nim.expectRecorded(2_100);
  await nim.press("Delete for good");
  await nim.expectRecorded(0);
});
