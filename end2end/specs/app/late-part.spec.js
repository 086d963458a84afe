// A part of the program comes late, or never.

import { axeFaults, layoutFaults } from "../../support/checks.js";
import { PHONE, SIZES, expect, test } from "../../support/fixtures.js";
import { handInLink } from "../../support/hand-in.js";
import { CHUNK, FAILURES, MAIN, REST, hold, usual } from "../../support/host.js";
import { sample } from "../../support/paths.js";

test.use({ viewport: PHONE });

const hang = (nim) => nim.page.route(REST, () => {});

test("every table that says it is your turn takes your move", async ({ nim, page }) => {
  await hang(nim);
  for (const [query, keys, piles] of [["piles=30,20&take=any", "12\nb5\n", "18,15"], ["piles=20&take=fibonacci", "3\n", "17"]]) {
    await page.goto("about:blank");
    await nim.play(`${query}&vs=friend`);
    await expect(nim.status).toContainText("Player 1’s turn.");
    await page.keyboard.type(keys);
    await nim.expectPiles(piles);
  }
  await nim.play("take=wythoff&vs=friend");
  await nim.square(5, 3).click();
  await nim.take(3);
  await nim.expectPiles("5,3");
});

for (const size of ["narrowest", "phone", "landscape"]) {
  test(`a long wait is told in sight, moves no button, and goes on: ${size}`, async ({ nim, page }) => {
    const held = new Promise((resolve) => page.route(REST, resolve));
    await page.setViewportSize(SIZES[size]);
    await nim.stopClock();
    await nim.play("vs=friend");
    const place = await nim.button("Take 1").boundingBox();
    await nim.openForm();
    await expect(page.getByText("Loading…")).toBeInViewport();
    await nim.press("Close");
    await page.clock.runFor(10_000);
    await expect(nim.alert).toContainText("taking a long time");
    for (const part of [nim.alert, nim.button("Try again"), page.locator(".rule")]) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect((await nim.board.boundingBox()).height).toBeGreaterThan(70);
    expect(await nim.button("Take 1").boundingBox()).toEqual(place);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await (await held).continue();
    await expect(page.locator(".scoreboard")).toBeAttached();
    await expect(nim.alert).toHaveCount(0);
  });
}

test("Try again does not wait for the request that hangs", async ({ nim, page, host }) => {
  const asked = new Promise((resolve) => (host.answer = (name) => (REST.test(name) ? resolve : null)));
  await nim.stopClock();
  await nim.open("#/solve");
  await asked;
  await page.clock.runFor(10_000);
  host.answer = usual;
  await nim.press("Try again");
  await expect(page.locator("[data-outcome]")).toBeVisible();
});

test("half a file is told in sight, and Try again goes past the browser's copy of it", async ({ nim, page, host }) => {
  host.headers = { "Cache-Control": "max-age=600" };
  host.answer = (name) => (REST.test(name) ? FAILURES["half uploaded"](name) : null);
  await nim.open();
  await expect(nim.alert).toContainText("could not be loaded");
  await expect(nim.alert).toBeInViewport({ ratio: 0.99 });
  expect(await axeFaults(page)).toEqual([]);
  host.answer = usual;
  await nim.press("Try again");
  await expect(page.locator(".scoreboard")).toBeVisible();
});

test("without the rest of the program the game stays, with a message and a retry", async ({ nim, page }) => {
  await page.route(REST, (route) => route.abort());
  await nim.play("piles=9&vs=friend");
  await nim.take(2);
  await expect(nim.alert).toContainText("could not be loaded");
  await nim.open("#/solve");
  await nim.press("Try again");
  await expect(nim.alert).toContainText("could not be loaded");
  await Promise.all([page.waitForEvent("load"), nim.press("Reload the page")]);
  await expect(nim.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  await nim.press("Try again");
  await expect(page.locator("[data-outcome]")).toBeVisible();
  await nim.goTo("Play");
  await nim.expectPiles(7);
});

test("without the rest a game is played out and its review left, and no hint is spent unseen", async ({ nim, page }) => {
  await page.route(REST, (route) => route.abort());
  await nim.play("piles=2");
  await expect(nim.button("Hint")).toBeDisabled();
  await nim.take(1);
  await nim.press("See my mistake");
  await nim.press("Done");
  await expect(page.locator(".headline")).toHaveText("Sasquatch wins!");
  await page.unrouteAll();
  await nim.press("Try again");
  await nim.expectRecorded(1);
});

test("moves and hand-ins that are opened meanwhile are all kept, through a reload too", async ({ nim, page }) => {
  await page.route(CHUNK, () => {});
  for (const link of [handInLink(1, "Red", 2), handInLink(2, "Blue", 1), sample("v1-additions/away-link.txt").trim()]) {
    await nim.open(link);
    await expect(page.getByText("Loading…")).toBeVisible();
  }
  await nim.goTo("Play");
  await page.unrouteAll();
  await page.reload();
  await nim.goTo("Games");
  await expect(page.locator("[data-resume]")).toHaveCount(1);
  await nim.open("#/class");
  await expect(page.locator("[data-pupils]")).toHaveAttribute("data-pupils", "2");
});

test("a game in an old format holds up the table for five seconds at most, and is then among those under way", async ({ nim, page, host }) => {
  const asked = new Promise((resolve) => (host.answer = (name) => (REST.test(name) ? resolve : null)));
  await nim.stopClock();
  await page.addInitScript((text) => localStorage.setItem("nim-game.unfinished", text), sample("v1/unfinished.json"));
  await page.goto(nim.url);
  await asked;
  host.answer = () => null;
  await page.clock.runFor(5_000);
  await nim.expectPiles(23);
  await nim.goTo("Games");
  await expect(page.locator("[data-resume]")).toHaveCount(2);
});

test("a hand-in is kept if the address has just moved on when the rest comes", async ({ nim, page, host }) => {
  const answer = hold(host, REST);
  await nim.open(handInLink(1, "Ada", 2));
  // This fires no `hashchange`, as for the moment before that event.
  await page.evaluate((link) => history.pushState(null, "", link), handInLink(2, "Ben", 1));
  await answer();
  await expect(page.locator("[data-pupil]")).toHaveCount(2);
});

for (const [link, part] of [
  ["#/learn/tiny", "tasks"],
  ["#/learn?set=tiny", "tasks"],
  [sample("v1-tasks/work-link.txt").trim(), "tasks"],
  [sample("v1-additions/away-link.txt").trim(), "correspondence"],
  ["#/daily", "daily"],
  ["#/learn/strip", "rest"],
]) {
  test(`${link.slice(0, 16)} fetches its part beside the first file, and no file twice`, async ({ nim, page, host }) => {
    const answer = hold(host, MAIN);
    const arrived = page.waitForResponse(new RegExp(`/${part}-`));
    const parts = () => host.asked.filter((name) => name.endsWith(".wasm") && !MAIN.test(name) && !CHUNK.test(name)).map((name) => name.split("-")[0]);
    await page.goto(nim.url + link, { waitUntil: "commit" });
    await arrived;
    expect(parts()).toEqual([part]);
    await answer();
    await nim.goTo("Games");
    await expect(page.locator("[data-game]").first()).toBeVisible();
    expect(parts()).toEqual([...new Set([part, "rest"])]);
    const chunks = host.asked.filter((name) => CHUNK.test(name));
    expect(chunks).toEqual([...new Set(chunks)]);
  });
}

test("a challenge, the daily and a friend's move are played without the rest, and the wait for it is told", async ({ nim, page }) => {
  await page.route(REST, (route) => route.abort());
  for (const link of ["#/learn/tiny", "#/daily", sample("v1-additions/away-link.txt").trim()]) {
    await page.goto("about:blank");
    await nim.open(link);
    await expect(nim.alert).toContainText("could not be loaded");
    await expect(page.locator("[data-amount]").last()).toBeInViewport({ ratio: 0.99 });
    const before = await nim.board.getAttribute("data-piles");
    await page.locator("[data-amount]:not([aria-disabled])").first().click();
    await expect(nim.board).not.toHaveAttribute("data-piles", before);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  }
});

test("set work that is begun without the rest stays as it is when that comes", async ({ nim, page, host }) => {
  const [linked, rest] = [hold(host, /^tasks-/), hold(host, REST)];
  await nim.open("#/learn?set=tiny");
  await nim.open(sample("v1-tasks/work-link.txt").trim());
  await linked();
  const name = page.getByLabel("Your name");
  await name.fill("Ada");
  await rest();
  await expect(page.locator(".miniature").first()).toBeVisible();
  await expect(name).toBeFocused();
  await expect(page.locator("[data-current-player]")).toHaveAttribute("data-current-player", "Ada");
  await nim.goTo("Learn");
  await expect(page.locator("a[href^='#/tasks/']")).toBeVisible();
});
