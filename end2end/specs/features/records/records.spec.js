import { writeFile } from "node:fs/promises";
import { expect, sample, test } from "../../../support/fixtures.js";

const EXPORT = sample("v1/export.json");

test("records show totals by rules, and each game opens in review @journey", async ({ nim, page }) => {
  await nim.open("#/records");
  await expect(page.getByText("No games yet")).toBeVisible();
  await expect(page.getByText("Records live in this browser")).toBeVisible();
  for (const amount of [2, 2, 1, 2]) {
    await nim.play("piles=2");
    await nim.take(amount);
    await nim.expectWinner(amount === 2 ? 1 : 2);
  }
  await nim.play("piles=1&vs=friend");
  await nim.take(1);
  await nim.expectRecorded(5);

  const rules = "Pile of 2; take 1 to 3; last wins";
  await expect(nim.figures(rules, "Hard")).toHaveText(["3", "1", "0", "75%", "1", "2"]);
  await expect(nim.card(rules).getByRole("img")).toHaveAccessibleName(/^Won .*, Won .*, Lost to Hard, Won against Hard$/);
  await expect(page.getByText("Player 1 1 : 0 Player 2")).toBeVisible();
  await page.getByLabel("Show").selectOption({ label: rules });
  await expect(nim.card("Past games").getByRole("listitem")).toHaveCount(4);
  await nim.expectRecorded(5);
  await page.getByRole("button", { name: "Review: Lost to Hard" }).click();
  await expect(page.locator("[data-verdict]").first()).toHaveAttribute("data-verdict", "mistake");
  await nim.expectRecorded(5);
});

test("an import merges without duplicates, whatever an editor did to the file", async ({ nim, page }) => {
  await nim.open("#/records");
  await nim.import(EXPORT);
  await expect(page.getByText("Added 2 games. Already had 0. Could not read 1. Added its progress in the challenges.")).toBeVisible();
  const once = await nim.stored();
  await nim.import(Buffer.from(`\ufeff${JSON.stringify(JSON.parse(EXPORT), null, 4).replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.getByText("Added 0 games. Already had 2.")).toBeVisible();
  expect(await nim.stored()).toEqual(once);

  const { games, progress, settings } = JSON.parse(EXPORT);
  expect(JSON.parse(await nim.download("Export JSON"))).toMatchObject({ games, progress, settings: { theme: "dark", names: settings.names, setup: settings.setup } });
  expect(await nim.download("Export CSV")).toContain(`"Zoë","'=1+1"`);
  await nim.open("#/games");
  await page.locator("[data-resume='19']").click();
  await nim.expectPiles(19);
});

test("a wrong file is refused with its cause, and changes nothing", async ({ nim, page }) => {
  await nim.winQuickly();
  await nim.expectRecorded(1);
  const before = await nim.stored();
  await nim.import(await nim.download("Export CSV"));
  await expect(nim.alert).toContainText("a CSV cannot be imported");
  await nim.import(Buffer.from(EXPORT, "latin1"));
  await expect(nim.alert).toContainText("could not be decoded");
  await writeFile(test.info().outputPath("large.json"), Buffer.alloc(21 * 2 ** 20, " "));
  await page.getByLabel("Import").setInputFiles(test.info().outputPath("large.json"));
  await expect(nim.alert).toContainText("20 MB");
  expect(await nim.stored()).toEqual(before);
});
