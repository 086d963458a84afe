import { centreOf, swipeUp } from "../../support/checks.js";
import { PHONE, expect, test } from "../../support/fixtures.js";
import { playOut } from "../../support/player.js";

const costumes = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((use) => use.getAttribute("href") + use.classList[0]));

test("touching picks and puts back, lights the button, and never moves @journey", async ({ nim, page }) => {
  await nim.play("vs=friend");
  for (const [piece, lit] of [[0, 1], [5, 2], [0, 1], [9, 2], [22, 3], [3, 3]]) {
    await nim.piece(piece).click();
    await expect(page.locator(".lit")).toHaveAccessibleName(`Take ${lit}`);
  }
  await expect(page.getByText("3 is the most you can take.")).toBeVisible();
  await expect(nim.alert).toHaveCount(0);
  await nim.expectPiles(23);
});

test("a button takes what it says, picked pieces first, and the rest close up", async ({ nim, page }) => {
  await nim.play("piles=6&vs=friend");
  const before = await costumes(page, "[data-piece]");
  await nim.piece(1).click();
  await nim.take(2);
  await nim.expectPiles(4);
  expect(await costumes(page, "[data-piece]")).toEqual([0, 2, 3, 4].map((piece) => before[piece]));
  expect(await costumes(page, ".lifted-1 use")).toEqual([before[1], before[5]]);
  await expect(page.locator(".lit, .picked")).toHaveCount(0);
});

test("another pile moves the choice, and a bundle or a track gives the nearest legal amount", async ({ nim, page }) => {
  await nim.play("piles=3,1000&take=1-20&vs=friend");
  await nim.piece(0).click();
  await nim.piece(993, 1).click();
  await expect(page.locator(".chosen .picked")).toHaveCount(1);
  await nim.piece(0, 1).click();
  await expect(nim.field("Amount")).toHaveValue("20");
  await page.locator(".lit").click();
  await nim.expectPiles("3,980");
  await nim.play("look=count&take=1-4");
  await nim.piece(15).click();
  await expect(page.locator(".lit")).toHaveAccessibleName("Add 4");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a drag picks all that it passes", async ({ nim, page }) => {
    await nim.play("look=sticks");
    const session = await page.context().newCDPSession(page);
    for (const [type, piece] of [["touchStart", 0], ["touchMove", 1], ["touchMove", 2]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [await centreOf(nim.piece(piece))] });
      await expect(page.locator(".picked")).toHaveCount(piece && piece + 1);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await nim.expectPiles(23);
  });

  test("a scroll that starts on a piece or a square picks nothing", async ({ nim, page }) => {
    for (const [query, start] of [["piles=100", nim.piece(62)], ["take=wythoff", nim.square(5, 3)], ["look=count", nim.piece(12)]]) {
      await nim.play(query);
      await nim.untilWhole();
      await swipeUp(start);
      await expect.poll(() => page.evaluate(() => scrollY), query).toBeGreaterThan(30);
      await expect(page.locator(".picked, .lit"), query).toHaveCount(0);
    }
  });

  test("there is no help for keys", async ({ nim, page }) => {
    await nim.open();
    await nim.press("How to play");
    await expect(page.getByText("Take turns taking")).toBeVisible();
    await expect(page.getByText("Choose a pile.", { exact: true })).toBeHidden();
  });
});

test("the pieces fill the table at every size", async ({ nim, page }) => {
  await nim.open();
  for (const [width, height] of [[320, 568], [375, 667], [768, 1024], [1280, 800], [1920, 1080]]) {
    await page.setViewportSize({ width, height });
    const share = () =>
      nim.board.evaluate((board) => {
        const [table, pieces] = [board, board.querySelector("[data-piece]").ownerSVGElement].map((part) => part.getBoundingClientRect());
        const { width, height } = board.querySelector("[data-piece]").ownerSVGElement.viewBox.baseVal;
        return (Math.min(pieces.width / width, pieces.height / height) ** 2 * width * height) / (table.width * table.height);
      });
    await expect.poll(share, `${width} px`).toBeGreaterThan(0.45);
  }
});

test("on a desktop the board, the scoreboard and the moves show together, and tools come as they are needed", async ({ nim, page }) => {
  await nim.open();
  await expect(page.locator(".tools button")).toHaveText(["Hint", "New game", "Change rules", "Share"]);
  const place = await nim.button("Take 1").boundingBox();
  await nim.take(1);
  await expect(page.locator(".tools button")).toHaveText(["Hint", "Undo", "New game", "Change rules", "Share"]);
  expect(await nim.button("Take 1").boundingBox()).toEqual(place);
  for (const part of [nim.board, page.getByText("No score yet."), nim.card("Moves")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(nim.field("Pile size")).toBeHidden();
});

test("a tap on a level or a game starts it at once, with a way back", async ({ nim, page }) => {
  await nim.play("vs=friend");
  await nim.take(2);
  for (const name of ["Easy", "Sticks"]) await nim.choose(name);
  await nim.expectPiles(20);
  await nim.press("Bring back last game");
  await nim.expectPiles(21);
  await expect(page.getByRole("radio", { name: "Friend" })).toBeChecked();
});

test("between friends the side to move is on the plate, the table and the buttons", async ({ nim, page }) => {
  await nim.play("vs=friend");
  const colours = [];
  for (const name of ["Player 1", "Player 2"]) {
    await expect(page.locator(".plate.to-move, .whose-turn")).toHaveText([name, name]);
    await expect(nim.button("Take 1")).toHaveAttribute("data-player", name);
    colours.push(await nim.board.evaluate((board) => getComputedStyle(board).borderColor));
    await nim.take(1);
  }
  expect(colours[0]).not.toEqual(colours[1]);
  await nim.play("piles=1&vs=friend");
  await nim.take(1);
  await expect(nim.card("Scoreboard")).toContainText("Player 1 1 : 0 Player 2");
  await expect(nim.card("Scoreboard").getByRole("table")).toHaveCount(0);
});

test("every game ends in a next step", async ({ nim, page }) => {
  const steps = page.locator(".controls button");
  await nim.play("piles=2&last=loses");
  for (const [take, offered, press] of [
    [2, ["See my mistake", "Rematch", "Try Easy"], "Try Easy"],
    [2, ["See my mistake", "Rematch", "Learn to win"], "Rematch"],
    [1, ["Try Medium", "Rematch", "Review"], "Try Medium"],
    [1, ["Try Hard", "Rematch", "Review"], "Try Hard"],
    [1, ["Try Gemstones", "Rematch", "Review"], "Try Gemstones"],
  ]) {
    await nim.take(take);
    await expect(steps).toHaveText(offered);
    await expect(page.locator(".quip")).not.toBeEmpty();
    await nim.press(press);
  }
  await nim.expectPiles(23);
});

test("sound is off until it is turned on, and is remembered", async ({ nim, page }) => {
  await page.addInitScript(() => {
    window.heard = { notes: 0, buzzes: 0 };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.heard.notes++;
      start.call(this, when);
    };
    navigator.vibrate = () => Boolean(++window.heard.buzzes);
  });
  await nim.winQuickly();
  expect(await page.evaluate(() => window.heard)).toEqual({ notes: 0, buzzes: 0 });
  await nim.press("Settings");
  await page.getByLabel("Sound and vibration").check();
  await page.reload();
  await nim.press("Rematch");
  await nim.piece(0).click();
  await nim.take(2);
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual({ notes: 1 + 4, buzzes: 2 });
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily puzzle follows the local date, and keeps its tries and streak", async ({ nim, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.clock.setFixedTime("2027-03-07T20:00:00Z");
    await nim.open("#/learn");
    await nim.makeInstant();
    await page.getByRole("link", { name: "Daily puzzle" }).click();
    await expect(page.getByRole("heading", { name: "Daily puzzle, 2027-03-08" })).toBeVisible();
    await playOut(nim, { well: false });
    await nim.press("Try again");
    await playOut(nim);
    await expect(page.getByText("Won in 2 tries.")).toBeVisible();

    await page.clock.setFixedTime("2027-03-08T20:00:00Z");
    const next = await nim.newTab("#/daily");
    await expect(next.page.getByText("Streak: 1 day.")).toBeVisible();
    await playOut(next);
    await next.press("Share my result");
    await expect(next.page.getByText("The link is copied.")).toBeVisible();
    const line = await next.page.evaluate(() => navigator.clipboard.readText());
    expect(line).toBe(`I won the Nim puzzle of 2027-03-09 on the first try. Streak: 2 days. ${nim.url}#/daily`);
  });
});

test("another day's puzzle is practice, and a bad date is named", async ({ nim, page }) => {
  await nim.open("#/daily?date=2020-03-14");
  await expect(page.getByText("It does not count towards your streak.")).toBeVisible();
  await nim.open("#/daily?date=2027-02-30");
  await expect(nim.alert).toContainText("“date=2027-02-30”. Write a day that exists");
  await expect(nim.alert).toBeInViewport();
});

test("a hint in a lost position points to Undo, if there was a win to go back to", async ({ nim, page }) => {
  for (const [query, pointers] of [["piles=7&moves=1,2", 1], ["piles=8&moves=1,3", 0]]) {
    await nim.play(query);
    await nim.press("Hint");
    await expect(page.getByText("There is no winning move here")).toBeVisible();
    await expect(page.getByText("Undo takes you back")).toHaveCount(pointers);
  }
});
