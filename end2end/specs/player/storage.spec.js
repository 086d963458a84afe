import { expect, sample, test } from "../../support/fixtures.js";
import { manyRecords } from "../../support/records.js";

const records = (items) => Object.fromEntries(Object.entries(items).filter(([key]) => key.includes(".record.")));

test("two tabs follow one game, the computer answers once, and it counts once", async ({ nim }) => {
  await nim.play("piles=9&vs=easy&take=1&match=1");
  await nim.take(1);
  await nim.expectPiles(7);
  const other = await nim.newTab();
  for (const [tab, left] of [[other, 5], [nim, 3], [other, 1], [nim, 0]]) {
    await tab.take(1);
    for (const either of [nim, other]) await either.expectPiles(left);
  }
  for (const tab of [nim, other]) await expect(tab.board).toHaveAttribute("data-champion", "1");
  await expect(other.history).toHaveCount(9);
  await other.expectRecorded(1);
});

test("two tabs with a game each keep them apart", async ({ nim, page }) => {
  await nim.play("piles=3&vs=friend");
  const other = await nim.newTab();
  await nim.take(1);
  await other.take(3);
  await page.reload();
  await nim.take(2);
  await other.expectWinner(1);
  await nim.expectRecorded(2);
});

test("the form and the names are remembered", async ({ nim }) => {
  await nim.open();
  await nim.choose("Sticks");
  await nim.choose("Friend");
  await nim.nameFriends("Red");
  const later = await nim.newTab();
  await later.expectPiles(20);
  await expect(later.status).toHaveText("Red’s turn.");
});

test("a game displaced by a link is no loss, and comes back in one step after a reload", async ({ nim, page }) => {
  await nim.play("vs=hard");
  await nim.take(1);
  await nim.expectPiles(20);
  await nim.play("piles=9");
  await page.reload();
  await nim.press("Bring back last game");
  await nim.expectPiles(20);
  await nim.expectRecorded(0);
});

test("a game is counted once, and the next one is counted too", async ({ nim, page }) => {
  await nim.winQuickly();
  for (const button of ["Review", "Next move", "Previous move", "Play on from here", "Take 2"]) await nim.press(button);
  await page.reload();
  await expect(nim.figures("Scoreboard", "Hard")).toHaveText(["1", "0", "0"]);
  await nim.press("Rematch");
  await nim.take(2);
  await nim.expectRecorded(2);
});

test("with storage blocked the game plays, says so, and can be exported", async ({ nim, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
  });
  await nim.winQuickly();
  await expect(nim.alert).toContainText("not saved");
  expect(JSON.parse(await nim.download("Export")).games).toHaveLength(1);
});

test("with storage full, old records stay, all can be exported, and saving catches up", async ({ nim, page }) => {
  await nim.winQuickly();
  const before = await nim.stored();
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await nim.press("Rematch");
  await nim.take(2);
  await expect(nim.alert).toContainText("storage is full");
  expect(JSON.parse(await nim.download("Export")).games).toHaveLength(2);
  await nim.goTo("Records");
  await nim.press("Clear records");
  await expect(nim.alert.last()).toContainText("Not deleted: 2 finished games.");
  await nim.goTo("Play");
  expect(await nim.stored()).toMatchObject(records(before));

  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await nim.press("Rematch");
  await nim.take(2);
  await expect(nim.alert).toHaveCount(0);
  await page.reload();
  await nim.expectRecorded(3);
});

test("cut-off JSON under every key is kept, and saving goes on", async ({ nim, page }) => {
  await nim.winQuickly();
  const bad = (file) => sample(`v1/${file}.json`).slice(0, 30);
  const items = Object.fromEntries(["settings", "progress", "unfinished"].map((key) => [`nim-game.${key}`, bad(key)]));
  await nim.store({ ...items, "nim-game.record.5f3a9c01d2e47b68": bad("record") });
  await nim.store({ "nim-game.tab": bad("tab") }, "sessionStorage");
  await page.reload();
  await nim.makeInstant();
  await nim.play("piles=5");
  await nim.take(2);
  await nim.expectWinner(2);
  await page.reload();
  await nim.expectRecorded(2);
  const kept = JSON.parse(await nim.download("Export JSON")).unreadable.map(({ value }) => value);
  expect(kept.sort()).toEqual(["settings", "progress", "unfinished", "record", "tab"].map(bad).sort());
});

for (const [folder, games] of [["v1", 1], ["v1-additions", 4]]) {
  test(`a browser that holds ${folder} opens on its game, with all the rest`, async ({ nim, page }) => {
    const { local, session } = JSON.parse(sample(`${folder}/whole-storage.json`));
    await page.clock.setFixedTime("2027-01-15T12:00:00Z");
    await nim.open();
    await page.evaluate(() => sessionStorage.clear());
    await nim.store(local);
    await nim.store(session, "sessionStorage");
    await page.reload();
    expect(await nim.piles()).toEqual([27]);
    await nim.resume(14);
    await nim.expectRecorded(games);
    await expect(nim.card("Bin")).toContainText("2 finished games");
    await expect(nim.alert).toHaveCount(0);
  });
}

test("games move into packs while another tab watches, and each is still there once", async ({ nim, page }) => {
  await nim.open();
  const other = await nim.newTab("#/records");
  await nim.store(manyRecords(450));
  await other.expectRecorded(450);
  await page.reload();
  await nim.winQuickly();
  await nim.expectRecorded(451);
  expect(Object.keys(records(await nim.stored()))).toHaveLength(2 + 51);
  await other.expectRecorded(451);
  await other.press("Clear records");
  await nim.expectRecorded(0);
  await other.press("Bring back");
  await nim.expectRecorded(451);
});

test("a pack that is damaged after it was read is reported", async ({ nim }) => {
  const [key, pack] = ["nim-game.record.pack.1", sample("v1/pack.txt").trimEnd()];
  await nim.open();
  await nim.store({ [key]: pack });
  const other = await nim.newTab();
  await other.expectRecorded(4);
  await expect(other.alert).toHaveCount(0);
  await nim.store({ [key]: `${pack}\n0 abc 1798157200000 2,2,2,1\n0 cut` });
  await other.expectRecorded(5);
  await other.goTo("Play");
  await expect(other.board).toBeVisible();
  await other.goTo("Records");
  await expect(other.alert).toContainText("1 saved item could not be read");
});

test("10,000 games fit and work", async ({ nim, page }) => {
  await nim.open();
  await nim.store(manyRecords(10_000));
  await page.reload();
  await nim.winQuickly();
  await nim.expectRecorded(10_001);
  await expect(nim.figures("Gemstones", "Hard")).toHaveText(["1667", "3333", "0", "33%", "1", "1"]);
  const file = await nim.download("Export JSON");
  await nim.press("Clear records");
  await nim.import(file);
  await expect(page.getByText("Added 10,001 games.")).toBeVisible();
  await page.reload();
  await nim.expectRecorded(10_001);
  await expect(nim.alert).toHaveCount(0);
});
