import jsQR from "jsqr";
import { PNG } from "pngjs";

import { PHONE, expect, test } from "../../../support/fixtures.js";
import { handInLink } from "../../../support/hand-in.js";
import { playOut } from "../../../support/player.js";

test.use({ viewport: PHONE });

const expectPupils = (nim, count) => expect(nim.page.locator("[data-pupils]")).toHaveAttribute("data-pupils", String(count));
const marks = (nim) => nim.page.locator("[data-mark]").evaluateAll((cells) => cells.map((cell) => cell.dataset.mark));

async function handIn(nim, name) {
  await nim.field("Your name").fill(name);
  await nim.press("Hand in");
  await expect(nim.field("Link")).toHaveValue(await nim.offeredLink());
  return nim.offeredLink();
}

async function paste(nim, text) {
  await nim.field("Hand-ins").evaluate((area, text) => void (area.value = text), text);
  await nim.press("Add hand-ins");
}

async function scan(nim) {
  const { data, width, height } = PNG.sync.read(await nim.page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test("the whole round: one teacher sets work, three pupils hand it in, and the table shows who is stuck", async ({ nim: teacher, browser }) => {
  test.slow();
  await teacher.open("#/learn");
  await teacher.page.getByRole("link", { name: "For teachers" }).click();
  for (const title of ["1. A tiny pile", "2. After you?"]) await teacher.page.getByLabel(title).check();
  await teacher.press("QR code");
  const link = await scan(teacher);
  expect(link).toBe(`${teacher.url}#/learn?set=tiny,who-starts&hints=on`);
  await teacher.page.keyboard.press("Escape");
  const begin = async () => {
    const pupil = await teacher.newProfile(browser, link);
    await expect(pupil.page.locator(".task")).toHaveCount(2);
    await pupil.page.getByRole("link", { name: "A tiny pile" }).click();
    return pupil;
  };

  const first = await begin();
  await playOut(first);
  await first.press("Challenges");
  const unfinished = await handIn(first, "=Sam");
  const nextDay = await first.newTab("#/learn");
  await nextDay.page.getByRole("link", { name: "Go to your set work" }).click();
  await expect(nextDay.page.locator(".task")).toHaveCount(2);
  await nextDay.page.getByRole("link", { name: "After you?" }).click();
  await playOut(nextDay);
  await nextDay.press("Back to your set work");
  const finished = await handIn(nextDay, "=Sam");
  expect(finished.split("#")[1].length).toBeLessThan(150);

  const second = await begin();
  await second.press("Hint");
  await playOut(second);
  await second.press("Next challenge");
  await playOut(second, { well: false });
  await second.press("Challenges");
  await second.press("Hand in");
  await expect(second.alert).toContainText("Type your name first");
  const stuck = await handIn(second, "=Sam");

  const third = await begin();
  await third.press("Challenges");
  await teacher.follow(await handIn(third, "<i>Zoë"));
  await expectPupils(teacher, 1);
  await paste(teacher, [`> ${finished.slice(0, 70)}`, `> ${finished.slice(70)}`, stuck.slice(0, -9), `<a href="${stuck}?a=1&amp;b=2">`, unfinished].join("\n"));
  await expect(teacher.alert.last()).toHaveText("Line 3: this hand-in was cut short or changed. Ask for it again.");
  await teacher.page.reload();
  await expectPupils(teacher, 3);
  expect((await marks(teacher)).sort()).toEqual(["alone", "alone", "not-started", "not-started", "tried", "with-help"]);
  await expect(teacher.page.getByText("The sticking point is “After you?”: 1 pupil")).toBeVisible();
  await expect(teacher.page.getByRole("rowheader").first()).toContainText("<i>Zoë");
  expect(await teacher.download("Export CSV")).toMatch(/"'=Sam","[-\d :]+","Done with help","1","Tried","1"/);
  await teacher.page.getByRole("link", { name: "Done with help" }).click();
  await teacher.expectWinner(1);
  await teacher.expectRecorded(0);
  const file = await teacher.download("Export JSON");
  await teacher.goTo("Learn");
  await expect(teacher.page.locator("[data-challenge]:not([data-stars='0'])")).toHaveCount(0);

  await teacher.open("#/class");
  await teacher.page.locator('[data-pupil="<i>Zoë"]').getByRole("button", { name: "Delete" }).click();
  await expectPupils(teacher, 2);
  await teacher.press("Delete these results");
  await teacher.page.reload();
  await expectPupils(teacher, 0);
  await teacher.goTo("Records");
  await teacher.import(file);
  await expect(teacher.page.getByText("Added 3 hand-ins.")).toBeVisible();
  await teacher.open("#/class");
  await expectPupils(teacher, 3);
});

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

test("hints=off keeps the secret on every page of its tab, until it is turned on again @journey", async ({ nim, page }) => {
  const secrets = page.getByRole("button", { name: /^(Hint|Why\?|Show the answer)$/ }).or(page.getByRole("link", { name: "Solver" })).or(page.getByText(/Leave 4\.|Mark the cups|answer sheet/));
  await nim.open("#/learn/tiny?hints=off");
  await expect(nim.button("Take 1")).toBeVisible();
  await expect(secrets).toHaveCount(0);
  await playOut(nim);
  await expect(secrets).toHaveCount(0);
  for (const address of ["#/learn", "#/games", "#/learn/machine", "#/learn/strip", "#/play?piles=7&moves=1,2,1,3"]) {
    await nim.open(address);
    await page.reload();
    await expect(page.locator("main h2").first()).toBeVisible();
    await expect(secrets, address).toHaveCount(0);
  }
  await expect(page.getByText("Hints off")).toBeInViewport();
  await expect(page.locator("[data-verdict=mistake]")).toHaveCount(1);
  await nim.press("Retry move 1");
  await expect(secrets).toHaveCount(0);
  await expect((await nim.newTab()).button("Hint")).toBeVisible();
  await nim.open("#/solve?piles=8");
  await expect(page.locator("[data-outcome=loss]")).toBeVisible();
  await nim.open("#/learn/tiny?hints=off");
  await nim.allowHints(true);
  await page.reload();
  await expect(nim.button("Hint")).toBeVisible();
});

test("set work without hints stays so after Back and at the next sitting", async ({ nim, page }) => {
  const expectHints = async (tab, allowed) => {
    await tab.press("Settings");
    await expect(tab.page.getByLabel("Allow hints")).toBeChecked({ checked: allowed });
    await expect(tab.page.getByText("Hints off")).toHaveCount(allowed ? 0 : 1);
    await tab.press("Close");
  };
  await nim.open("#/learn?set=tiny&hints=off");
  await nim.open("#/learn?set=finale&hints=on");
  await expectHints(nim, true);
  await page.goBack();
  await expect(page).toHaveURL(/set=tiny&hints=off$/);
  const nextDay = await nim.newTab("#/learn?set=tiny");
  for (const tab of [nextDay, nim]) {
    await expectHints(tab, false);
    await tab.allowHints(true);
    await tab.page.reload();
    await expectHints(tab, true);
  }
});

test("a lesson's step has its question, a folded answer and a QR code, as has a setup", async ({ nim, page }) => {
  await nim.open("#/class");
  await nim.unfold("find the secret");
  const step = page.getByRole("listitem").filter({ hasText: "When did you first know" });
  await expect(step.getByText("When handed 3")).toBeHidden();
  await step.getByRole("button", { name: "QR code" }).click();
  expect(await scan(nim)).toBe(`${nim.url}#/play?piles=7&take=1-2&vs=friend&first=random&hints=off`);
  await nim.play("take=wythoff");
  await nim.press("Share");
  await nim.press("QR code");
  expect(await scan(nim)).toContain("#/play?piles=8,6&take=wythoff");
});

test("a worksheet has a line for the name and the date, and an answer sheet on request", async ({ nim, page }) => {
  await nim.open("#/learn/strip?piles=100");
  await page.getByLabel("Print an answer sheet too").check();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".name-and-date p:visible")).toHaveText(["Name", "Date"]);
  await expect(page.locator(".answer-sheet .loss")).toHaveCount(26);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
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
