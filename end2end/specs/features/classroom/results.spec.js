import { expectPupils, paste } from "../../../support/classroom.js";
import { PHONE, expect, test } from "../../../support/fixtures.js";
import { handInLink, wholeClass } from "../../../support/hand-in.js";

test.use({ viewport: PHONE });

const classOf = (tasks, names) => wholeClass(tasks, names).text;

test("1,000 hand-ins go in one paste, and far more are refused", async ({ nim, page }) => {
  await nim.open("#/class");
  const links = (count) => Array.from({ length: count }, (_, pupil) => nim.url + handInLink(pupil, `Pupil ${pupil}`, pupil % 3)).join("\n");
  await paste(nim, links(3_001));
  await expect(nim.alert).toContainText("at most 3,000");
  await paste(nim, links(1_000));
  await expectPupils(nim, 1_000);
  await expect(page.getByRole("rowheader", { includeHidden: true })).toHaveCount(1_000);
});

test("a paste that does not all fit says how much was kept, and keeps its text", async ({ nim, page }) => {
  await nim.open("#/class");
  await nim.fillStorage(3_000);
  const text = Array.from({ length: 100 }, (_, pupil) => nim.url + handInLink(pupil, `Pupil ${pupil}`, 2)).join("\n");
  await paste(nim, text);
  const kept = Number((await page.getByText("New or updated").textContent()).match(/(\d+)\.$/)[1]);
  await expect(nim.alert).toHaveText(`Storage is full, so ${100 - kept} hand-ins were not added. The text is still in the box.`);
  await expect(nim.field("Hand-ins")).toHaveValue(text);
  await page.reload();
  await expectPupils(nim, kept);
  expect(kept).toBeGreaterThan(10);
});

test("names sort as the page's language sorts them", async ({ nim, page }) => {
  const names = () => page.locator("[data-pupil]").evaluateAll((rows) => rows.map((row) => row.dataset.pupil));
  await nim.open("#/class");
  await paste(nim, classOf(1, ["Zoë", "Ñaki", "émile", "Nuria", "Finn"]));
  await expect.poll(names).toEqual(["émile", "Finn", "Ñaki", "Nuria", "Zoë"]);
  await nim.open("#/class?lang=es");
  await expect.poll(names).toEqual(["émile", "Finn", "Nuria", "Ñaki", "Zoë"]);
});

test("an unfinished game opens as far as it got, nobody moves in it, and Back returns to the results", async ({ nim, page }) => {
  await nim.open("#/class");
  await paste(nim, classOf(1, ["Zoë", "Sam", "Ada"]));
  await page.locator("[data-pupil=Ada] [data-mark=tried]").click();
  await nim.expectPiles(19);
  await nim.press("Previous move");
  await expect(nim.status).toHaveText("Move 1: Ada added 1, making 1.");
  await expect(page.locator("[data-amount]")).toHaveCount(0);
  await page.goBack();
  await expect(nim.board).toHaveCount(0);
  await expectPupils(nim, 3);
});

test("20 tasks and 35 pupils print whole on one sheet of A4 or Letter", async ({ nim, page }) => {
  await nim.open("#/class");
  await paste(nim, classOf(20, Array.from({ length: 35 }, (_, pupil) => `Zoë Ada Sam-Ben ${pupil}`)));
  await expectPupils(nim, 35);
  const margin = { top: "10mm", bottom: "10mm", left: "10mm", right: "10mm" };
  for (const format of ["A4", "Letter"]) expect((await page.pdf({ format, margin })).toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  // The 190 mm between A4's margins.
  await page.setViewportSize({ width: 718, height: 1000 });
  await page.emulateMedia({ media: "print" });
  const cells = await page.locator("tbody :is(th, [data-mark])").evaluateAll((cells) =>
    cells.map((cell) => cell.getBoundingClientRect().right <= 718 && cell.offsetHeight < 26 && cell.scrollWidth <= cell.clientWidth + 1),
  );
  expect(cells).toEqual(Array(35 * 21).fill(true));
});

test("results export as CSV, are deleted by the row or whole, and come back from an exported file", async ({ nim, page }) => {
  await nim.open("#/class");
  await paste(nim, wholeClass(1, ["=Sam", "Zoë"], { title: "=Races", questions: ["Why?"], answer: () => "+5" }).text);
  expect(await nim.download("Export CSV")).toMatch(/"'=Sam","[-\d :]+","Done alone","1","'\+5","'=Races"/);
  await nim.goTo("Records");
  const file = await nim.download("Export JSON");
  await nim.open("#/class");
  await page.locator('[data-pupil="Zoë"]').getByRole("button", { name: "Delete" }).click();
  await expectPupils(nim, 1);
  await nim.press("Delete these results");
  await expectPupils(nim, 0);
  await nim.goTo("Records");
  await nim.import(file);
  await expect(page.getByText("Added 2 hand-ins.")).toBeVisible();
});
