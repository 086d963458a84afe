import { expectPupils, handIn, marks, paste, scan, workLink } from "../../../support/classroom.js";
import { PHONE, expect, test } from "../../../support/fixtures.js";
import { playOut } from "../../../support/player.js";

test.use({ viewport: PHONE });

const RULE = "What is <b>your</b> rule?";
const start = (pupil) => pupil.page.getByRole("link", { name: "Start" }).click();
const titles = (teacher) => teacher.page.locator(".set-tasks b");

test("the whole round: a teacher's own games, two pupils on one tablet over two sittings, and their thinking @journey", async ({ nim: teacher, browser }) => {
  test.slow();
  await teacher.play("piles=8&take=1-4&look=count");
  await teacher.press("Share");
  await teacher.page.getByRole("link", { name: "Add to set work" }).click();
  await expect(titles(teacher)).toHaveText(["1. Reach 8; add 1 to 4"]);
  await teacher.open("#/class?piles=10&take=1-4&look=count");
  await teacher.field("Title (optional)").fill("=Races");
  await teacher.field("Question 2 (optional)").fill(RULE);
  await teacher.press("Send the link");
  const link = await teacher.field("Link").inputValue();
  expect(link).toBe(await workLink(teacher));

  const tablet = await teacher.newProfile(browser, link);
  await tablet.field("Your name").fill("=Sam");
  await start(tablet);
  await playOut(tablet);
  await tablet.press("All tasks");
  await tablet.field(RULE).fill("Luck");
  const earlier = await handIn(tablet, "=Sam");
  for (const name of ["Change player", "New player"]) await tablet.press(name);
  await expect(tablet.field(RULE)).toHaveValue("");
  await start(tablet);
  await tablet.press("Hint");
  await playOut(tablet);
  await tablet.press("Next task");
  await playOut(tablet, { well: false });
  await tablet.press("All tasks");
  await tablet.field(RULE).fill("<i>18");
  await tablet.press("Hand in");
  await expect(tablet.alert).toContainText("Type your name first");
  const stuck = await handIn(tablet, "Émile");

  const nextDay = await tablet.newTab("#/learn");
  await nextDay.page.getByRole("link", { name: "Go to your set work" }).click();
  await nextDay.field("Your name").fill("=sam");
  await nextDay.press("Carry on as =sam");
  await expect(nextDay.field(RULE)).toHaveValue("Luck");
  await start(nextDay);
  await nextDay.expectPiles(10);
  await expect(nextDay.page.locator(".question")).toContainText("=Sam");
  await playOut(nextDay);
  await nextDay.press("Back to your set work");
  await nextDay.field(RULE).fill("Make fives");
  const finished = await handIn(nextDay, "=Sam");
  await nextDay.follow(finished);
  await expect(nextDay.page.locator("main")).toContainText(/Your hand-in, =Sam.*Done alone.*Make fives/s);
  await nextDay.open("#/class");
  await expectPupils(nextDay, 0);

  const atHome = await teacher.newProfile(browser, stuck);
  await expectPupils(atHome, 1);
  const text = [`> ${finished.slice(0, 70)}`, `> ${finished.slice(70)}`, stuck.slice(0, -9).replace("#", "*"), earlier].join("\n");
  await paste(atHome, text);
  await expect(atHome.alert.last()).toHaveText("Line 3: this hand-in was cut short or changed. Ask for it again. It seems to be from Émile.");
  await expect(atHome.field("Hand-ins")).toHaveValue(text);
  await atHome.page.reload();
  await expectPupils(atHome, 2);
  expect(await marks(atHome)).toEqual(["alone", "alone", "with-help", "tried"]);
  await expect(atHome.page.getByText("The sticking point is “Reach 10; add 1 to 4”: 1 pupil")).toBeVisible();
  await expect(atHome.page.locator(".answers li")).toHaveText(["=Sam Make fives", "Émile <i>18"]);
  await atHome.press("Show without names");
  await expect(atHome.page.getByRole("dialog", { name: RULE }).getByRole("listitem")).toHaveText(["<i>18", "Make fives"]);
  await atHome.press("Close");

  const cell = atHome.page.locator("[data-mark=tried] button");
  await cell.click();
  await atHome.expectWinner(2);
  await expect(atHome.history.first()).toContainText("Émile added");
  await atHome.press("Back to results");
  await expect(cell).toBeFocused();
  await atHome.expectRecorded(0);
});

test("tasks are added, ordered and removed by keyboard, and work that was given out changes only as a copy", async ({ nim, page }) => {
  await nim.open("#/class");
  await nim.press("Add challenges");
  for (const title of ["After you?", "A tiny pile"]) await page.getByRole("dialog").getByLabel(title).check();
  await nim.press("Done");
  await nim.press("Add a game");
  await page.getByLabel("Game", { exact: true }).selectOption("Race to 23");
  await nim.field("Target").fill("31");
  await page.keyboard.press("Enter");
  await nim.button("Move up: Reach 31; add 1 to 4").focus();
  for (const place of [1, 0]) {
    await page.keyboard.press("Enter");
    await expect(titles(nim).nth(place)).toContainText("Reach 31");
    await expect(nim.button("Move up: Reach 31; add 1 to 4")).toBeFocused();
  }
  await page.getByLabel("The pupil chooses who starts").first().check();
  await nim.press("Send the link");
  const given = await workLink(nim);

  await nim.field("Title (optional)").pressSequentially("4B");
  await nim.press("Remove: After you?");
  await expect(titles(nim)).toHaveText(["1. Reach 31; add 1 to 4", "2. A tiny pile"]);
  await expect(page.getByText("You are now changing a copy")).toBeVisible();
  await nim.field("Question 1 (optional)").fill("?".repeat(101));
  await expect(nim.alert).toContainText("101 characters, and only 100 fit");
  await expect(page.locator("[data-work-link]")).toHaveCount(0);
  await page.reload();
  await expect(nim.field("Title (optional)")).toHaveValue("4B");
  await page.locator("button.about", { hasText: "Tasks: 3" }).click();
  await expect(page.locator("[data-work-link]")).toHaveAttribute("data-work-link", given);
  await nim.press("Copy for another class");
  await expect(page.locator("button.about")).toHaveCount(2);
  expect(await workLink(nim)).not.toBe(given);

  await nim.follow(given.slice(0, -5));
  await expect(nim.alert).toContainText("cut short");
  await nim.follow(given);
  await start(nim);
  await expect(nim.button("I’ll go second")).toBeVisible();
});

test("the QR code of five tasks, a title and a question is small, and is black on white in every colour mode", async ({ nim, page }) => {
  for (const query of ["piles=100&take=1-10&look=count", "piles=3,5,7&take=any", "take=wythoff", "take=1,3,4", "take=fibonacci"]) await nim.open(`#/class?${query}`);
  await nim.field("Title (optional)").fill("W".repeat(40));
  await nim.field("Question 1 (optional)").fill("What is your rule?");
  await nim.press("QR code");
  const session = await page.context().newCDPSession(page);
  for (const [colorScheme, forcedColors, enabled] of [["light", "none", false], ["dark", "none", false], ["dark", "active", false], ["light", "active", false], ["light", "none", true]]) {
    await page.emulateMedia({ colorScheme, forcedColors });
    await session.send("Emulation.setAutoDarkModeOverride", enabled ? { enabled } : {});
    const { link, modules } = await scan(nim);
    expect(link, `${colorScheme} ${forcedColors} ${enabled}`).toBe(await workLink(nim));
    expect(modules).toBeLessThanOrEqual(57);
  }
});

test("an answer that is too long is kept, and Hand in leads to it", async ({ nim, page }) => {
  await nim.open("#/class?piles=5");
  await nim.field("Question 1 (optional)").fill("Why?");
  await nim.follow(await workLink(nim));
  await nim.field("Your name").fill("Sam");
  await nim.field("Why?").fill("é".repeat(281));
  await page.reload();
  await nim.press("Hand in");
  await expect(nim.field("Why?")).toBeFocused();
  await expect(nim.alert).toContainText("281 characters, and only 280 fit");
});

test("a lesson's step has its question, a folded answer and a QR code, as has a setup", async ({ nim, page }) => {
  await nim.open("#/class");
  await nim.unfold("find the secret");
  const step = page.getByRole("listitem").filter({ hasText: "When did you first know" });
  await expect(step.getByText("When handed 3")).toBeHidden();
  await step.getByRole("button", { name: "QR code" }).click();
  expect((await scan(nim)).link).toBe(`${nim.url}#/play?piles=7&take=1-2&vs=friend&first=random&hints=off`);
  await nim.play("take=wythoff");
  await nim.press("Share");
  await nim.press("QR code");
  expect((await scan(nim)).link).toContain("#/play?piles=8,6&take=wythoff");
});

test("a challenge won before its moves were kept is played again", async ({ nim, page }) => {
  await nim.open();
  await nim.store({ "nim-game.progress": '{"version":1,"won":["tiny"],"alone":["tiny"]}' });
  await page.reload();
  await nim.open("#/learn?set=tiny");
  await expect(page.getByText("Win it once more")).toBeVisible();
  await expect(page.getByText("You have done 0 of 1.")).toBeVisible();
  await nim.open("#/learn?set=tiny,huge");
  await expect(nim.alert).toContainText("no challenge called “huge”");
});
