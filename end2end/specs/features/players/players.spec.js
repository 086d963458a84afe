import { PHONE, expect, test } from "../../../support/fixtures.js";
import { handInLink } from "../../../support/hand-in.js";
import { playOut } from "../../../support/player.js";
import { manyRecords } from "../../../support/records.js";

test.use({ viewport: PHONE });

const WORK = "#/learn?set=tiny";
const expectPlayer = (nim, name) => expect(nim.page.locator("[data-current-player]")).toHaveAttribute("data-current-player", name);

test("a second name over work that was handed in asks, and each pupil keeps their own @journey", async ({ nim, page, browser }) => {
  await nim.open("#/learn/tiny?set=tiny");
  await playOut(nim);
  await nim.press("Back to your set work");
  for (const name of ["Zoe", "Zoë"]) await nim.field("Your name").fill(name);
  await expectPlayer(nim, "Zoë");
  await nim.press("Hand in");
  const first = await nim.offeredLink();
  await nim.field("Your name").fill("Sam");
  await expect(nim.alert).toHaveText("This is the work of Zoë. Are you someone else?");
  await expect(page.locator("[data-link]")).toHaveCount(0);
  await nim.press("Yes, I am someone else");
  await expectPlayer(nim, "Sam");
  await expect(page.getByText("You have done 0 of 1.")).toBeVisible();

  const teacher = await nim.newProfile(browser, first);
  await teacher.follow(await nim.offeredLink());
  for (const [name, mark] of [["Zoë", "alone"], ["Sam", "not-started"]]) {
    await expect(teacher.page.locator(`[data-pupil="${name}"] [data-mark]`)).toHaveAttribute("data-mark", mark);
  }
  await nim.press("Change player");
  await expect(page.locator("[data-choose-player]")).toContainText(["Set work done: 1 of 1", "Set work done: 0 of 1"]);
  await page.locator("[data-choose-player=Zoë]").click();
  await expect(page.getByText("You have done 1 of 1.")).toBeVisible();
  await nim.field("Your name").fill("Zoë B");
  await nim.press("No, just change my name");
  await expectPlayer(nim, "Zoë B");
});

test("a new player in storage that is nearly full sees nothing of the last, who loses nothing", async ({ nim, page }) => {
  await nim.open(handInLink(1, "Ada", 2));
  await nim.store(manyRecords(1_150));
  await nim.open(WORK);
  await page.reload();
  await nim.field("Your name").fill("Zoë");
  const other = await nim.newTab("#/records");
  await other.expectRecorded(1_150);
  await nim.fillStorage(12_000);
  for (const name of ["Change player", "New player"]) await nim.press(name);
  await expectPlayer(nim, "");
  await other.expectRecorded(0);
  expect(JSON.parse(await other.download("Export JSON")).hand_ins).toEqual([]);
  await other.changePlayer("Zoë");
  await other.expectRecorded(1_150);
  await expectPlayer(nim, "Zoë");
});

test("what the last player could not save is still offered as a download, and guarded", async ({ nim, page }) => {
  await nim.open();
  await nim.fillStorage();
  await nim.winQuickly();
  await nim.changePlayer();
  expect(JSON.parse(await nim.download("Export")).games).toHaveLength(1);
  await nim.press("Dismiss");
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await question.accept();
});

test("a tab that comes back from the history shows the next player, and writes nothing of the last", async ({ nim, page }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await nim.play("vs=friend");
  await nim.take(3);
  const other = await nim.newTab();
  await other.changePlayer();
  await page.waitForFunction(() => localStorage["nim-game.player"]);
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await nim.expectPiles(23);
  await other.expectNothingUnderWay();
});

test("the last player's game by link stays theirs, in another tab and in the history", async ({ nim, page }) => {
  await nim.play("vs=away");
  await nim.take(3);
  const link = await nim.offeredLink();
  const other = await nim.newTab();
  await other.follow(link);
  await nim.goTo("Records");
  await nim.changePlayer();
  await other.expectPiles(23);
  await page.goBack();
  await nim.expectPiles(23);
  await nim.expectNothingUnderWay();
  await nim.follow(link);
  await nim.expectPiles(20);
});

test("a player's colours are there before the app, and a deleted player comes back", async ({ nim, page }) => {
  await nim.open(WORK);
  await nim.field("Your name").fill("Zoë");
  await nim.changePlayer();
  await nim.press("Settings");
  await nim.field("Player’s name").fill("Sam");
  await nim.choose("Dark");
  await page.getByRole("dialog").getByRole("button", { name: "Change player" }).click();
  await nim.press("Delete: Zoë");
  await expect(page.locator("[data-choose-player]")).toHaveCount(1);
  await nim.press("Bring back");
  await expect(page.locator("[data-choose-player]")).toHaveCount(2);
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});
