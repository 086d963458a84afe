// Every activity that can be half done, through the interruptions at which features meet.

import { centreOf, swipeUp } from "../../support/checks.js";
import { PHONE, expect, test } from "../../support/fixtures.js";
import { workLink } from "../../support/hand-in.js";
import { REST } from "../../support/host.js";

const NOON = new Date(2027, 2, 9, 12).getTime();
const [HOUR, DAY] = [3_600_000, 24 * 3_600_000];

/** The page and the control on it that lead back. */
const listed = (piles) => ["#/games", `[data-resume='${piles}']`];
const linked = (fragment) => ["#/learn", `main a[href='${fragment}']`];

async function findWayBack(nim, [fragment, control]) {
  await nim.open(fragment);
  return nim.page.locator(control).first();
}
const moved = (nim) => expect(nim.page.locator(".history li")).toHaveCount(2);
const firstMove = (fragment) => async (nim) => {
  await nim.open(fragment);
  await nim.page.locator("[data-amount]").first().click();
  await moved(nim);
};

const WORK = workLink({ tasks: [{ piles: [31], take: "1-2" }], questions: ["Why?"] });

/** How each is begun, returned to, and seen to be there. One that is typed is not stored, and so is the tab's alone. */
const ACTIVITIES = {
  "a game": { begin: firstMove("#/play?piles=31&take=2"), way: listed(27), isThere: (nim) => nim.expectPiles(27) },
  "a match": {
    begin: (nim) => nim.play("piles=2&match=3").then(() => nim.take(2)),
    way: listed(0),
    isThere: (nim) => expect(nim.board).toHaveAttribute("data-match", "1-0"),
  },
  "a game by link": { begin: (nim) => nim.play("piles=9&vs=away").then(() => nim.take(1)), way: listed(8), isThere: (nim) => nim.expectPiles(8) },
  "the daily puzzle": { begin: firstMove("#/daily"), way: linked("#/daily"), isThere: moved },
  "an endless puzzle": { begin: firstMove("#/puzzles"), way: linked("#/puzzles"), isThere: moved },
  "a challenge": { begin: firstMove("#/learn/full-game"), way: linked("#/learn/full-game"), isThere: moved },
  "set work": {
    begin: (nim) => firstMove(`${WORK}/1`)(nim).then(() => nim.press("All tasks")).then(() => nim.field("Why?").fill("Threes")),
    way: linked(WORK),
    isThere: (nim) => expect(nim.page.locator("#answer-0")).toHaveValue("Threes").then(() => expect(nim.page.locator(".task .result")).not.toBeEmpty()),
  },
  "work being set": {
    begin: (nim) => nim.open("#/class?piles=31").then(() => nim.field("Title (optional)").fill("Threes")),
    way: linked("#/class"),
    isThere: (nim) => expect(nim.page.locator("[data-work-link] #work-title")).toHaveValue("Threes"),
  },
  "a strip": {
    begin: (nim) => nim.open("#/learn/strip?take=1-2").then(() => nim.press("5: not marked")),
    way: linked("#/learn/strip"),
    isThere: (nim) => expect(nim.page.locator(".square.win")).toHaveCount(1),
  },
  training: {
    begin: (nim) => nim.open("#/learn/machine").then(() => nim.press("Train 1 game")),
    way: linked("#/learn/machine"),
    isThere: (nim) => expect(nim.page.locator("[data-trained='1']")).toBeVisible(),
  },
  "a form": {
    isTyped: true,
    endsWithAnotherGame: true,
    begin: (nim) => nim.open().then(() => nim.openForm()).then(() => nim.field("Most to take").fill("7")).then(() => nim.press("Close")),
    way: ["#/learn", "nav a[href='#/play']"],
    isThere: (nim) => nim.openForm().then(() => expect(nim.page.locator("#takes")).toHaveValue("7")).then(() => nim.press("Close")),
  },
  "a paste": {
    isTyped: true,
    begin: (nim) => nim.open("#/class").then(() => nim.field("Hand-ins").fill("half a link")),
    way: linked("#/class"),
    isThere: (nim) => expect(nim.page.locator("#hand-ins")).toHaveValue("half a link"),
  },
  "a program's output": {
    isTyped: true,
    // By a key: the way back lies where this button does, and a tap there would be a second one.
    begin: (nim) => nim.open("#/check?last=loses").then(() => nim.field("Output").fill("5 True")).then(() => nim.button("Check output").press("Enter")),
    way: ["#/games", "main a[href='#/check']"],
    isThere: (nim) => expect(nim.page.locator("#output")).toHaveValue("5 True").then(() => expect(nim.page.locator("[data-wrong='1']")).toBeVisible()),
  },
};

for (const [name, { begin, way, isThere, isTyped, endsWithAnotherGame }] of Object.entries(ACTIVITIES)) {
  const back = async (nim) => (await findWayBack(nim, way)).click();

  test(`${name} outlasts every interruption`, async ({ nim, page }) => {
    await page.clock.setFixedTime(NOON);
    await begin(nim);
    const survives = (title, interrupt) =>
      test.step(title, async () => {
        await interrupt();
        await back(nim);
        await isThere(nim);
      });
    await survives("another activity", async () => {
      if (endsWithAnotherGame) return firstMove("#/daily")(nim);
      await nim.play("piles=50&vs=friend");
      await nim.take(1);
      await nim.choose("Easy");
    });
    await survives("Back", () => nim.goTo("Records").then(() => page.goBack()));
    const other = await nim.newTab("#/learn");
    await survives("another language", async () => {
      for (const code of ["fr", "en"]) {
        await other.open(`#/learn?lang=${code}`);
        await expect(page.locator("html")).toHaveAttribute("lang", code);
      }
    });
    await survives("an hour and a night", () => nim.wakeAt(NOON + HOUR).then(() => nim.wakeAt(NOON + DAY)));
    if (isTyped) return;
    await survives("another tab", () => back(other).then(() => isThere(other)));
    await survives("another player", async () => {
      await other.changePlayer();
      await nim.expectNothingUnderWay();
      await nim.changePlayer("");
    });
    await survives("a week", () => nim.wakeAt(NOON + 7 * DAY));
  });

  test.describe("on a phone", () => {
    test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

    test(`${name} outlasts a second tap on its way back, and a swipe`, async ({ nim, page }) => {
      await page.clock.install({ time: NOON });
      await begin(nim);
      await page.clock.pauseAt(NOON + HOUR);
      for (const delay of [100, 400, 700]) {
        await page.clock.runFor(1_000);
        const control = await findWayBack(nim, way);
        await control.scrollIntoViewIfNeeded();
        const { x, y } = await centreOf(control);
        await page.touchscreen.tap(x, y);
        await expect(page).not.toHaveURL(nim.url + way[0]);
        await page.clock.runFor(delay);
        await page.touchscreen.tap(x, y);
        await page.clock.runFor(1_000);
        await isThere(nim);
      }
      const start = page.locator("[data-piece], .ghost, .square, textarea").first();
      await start.scrollIntoViewIfNeeded();
      await swipeUp(start);
      await isThere(nim);
    });
  });

  if (isTyped) continue;
  test(`${name} outlasts a last part that never comes, and is there when it comes late`, async ({ nim, page }) => {
    await begin(nim);
    await isThere(nim);
    await page.route(REST, (route) => route.abort());
    await page.reload();
    await nim.play("piles=50&vs=friend");
    await nim.take(1);
    const held = new Promise((resolve) => page.route(REST, resolve));
    await nim.open(way[0]);
    await page.reload();
    await expect(page.getByText("Loading…")).toBeVisible();
    await (await held).continue();
    await back(nim);
    await isThere(nim);
  });

  test(`${name} that finds no room says so, outlasts a reload, and is saved once there is some`, async ({ nim, page }) => {
    await nim.open();
    await nim.fillStorage();
    await begin(nim);
    await expect(nim.alert).toContainText("storage is full");
    await page.reload();
    await isThere(nim);
    await page.evaluate(() => localStorage.removeItem("another-site"));
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(nim.alert).toHaveCount(0);
    const later = await nim.newTab();
    await back(later);
    await isThere(later);
  });
}

test("a game that another tab deletes is not played on, and the page says so", async ({ nim }) => {
  await nim.play("vs=friend");
  await nim.take(3);
  await (await nim.newTab()).press("New game");
  await expect(nim.alert).toContainText("finished or deleted in another tab");
  await nim.expectPiles(23);
});
