// Nothing moves under a finger: a second tap on the same spot does nothing, unless it presses again a control that repeats.

import { centreOf } from "../../support/checks.js";
import { PHONE, expect, test } from "../../support/fixtures.js";

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

const LOST = "#/play?piles=7&moves=1,2,1,3";

/** An address, the buttons to press there, and the part of the page whose controls are then tried. */
const SCREENS = {
  "the header": ["#/play?piles=9", [], "header"],
  "a game against the computer": ["#/play?piles=9", [], ".stage"],
  "two friends, before the first move": ["#/play?piles=9&vs=friend", ["Take 1", "Sticks"], ".speech, .controls"],
  "a game with a move to redo": ["#/play?piles=9&vs=friend", ["Take 1", "Take 1", "Undo", "Hint"], ".tools, .coach"],
  "the last move": ["#/play?piles=1&vs=friend", [], ".controls"],
  "a loss": ["#/play?piles=2&last=loses", ["Take 2"], ".controls"],
  "a match, between games": ["#/play?piles=1&vs=friend&match=3", ["Take 1"], ".controls"],
  "a review": [LOST, [], ".speech, .controls, .tools"],
  "a retry": [LOST, ["Retry move 1"], ".controls, .table-tools"],
  "the form": ["#/play?piles=9", ["Change rules"], "dialog[open]"],
  "the sheet for a match": ["#/play?vs=friend", ["Match"], "dialog[open]"],
  settings: ["#/play?piles=9", ["Settings"], "dialog[open] :is(.close, .checkbox, .shared-device)"],
  "a game by link, won": ["#/play?piles=1&vs=away", ["Take 1"], ".controls"],
  "the gallery": ["#/games", [], "main"],
  "a challenge": ["#/learn/tiny", [], ".tools"],
  "the map": ["#/learn", [], "main .button, [data-challenge=tiny]"],
  "the daily puzzle": ["#/daily", [], ".week li:first-child, .tools"],
  "set work": ["#/learn?set=tiny", [], "main"],
  "the machine": ["#/learn/machine", [], ".workshop, .tools"],
  "the strip": ["#/learn/strip?piles=2", [], "main .buttons"],
  records: ["#/play?piles=1", ["Take 1", "Records"], ".games li:first-child"],
};

/** All that a tap could change. It runs in the page. */
const everything = () => [
  location.hash,
  document.body.innerText,
  document.querySelectorAll("dialog[open], :checked, .picked").length,
  JSON.stringify([{ ...localStorage }, { ...sessionStorage }]),
];

/** Waits for the next frame, which the stopped clock does not hold back. It runs in the page. */
const untilSettled = () =>
  new Promise((resolve) => {
    const watch = new ResizeObserver(() => resolve(watch.disconnect()));
    watch.observe(document.documentElement);
  });

async function reach(nim, address, presses) {
  const { page } = nim;
  if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
  await nim.open("#/solve?hints=on");
  await nim.open(address);
  for (const name of presses) await nim.button(name).or(page.getByRole("radio", { name })).or(page.getByRole("link", { name, exact: true })).first().click();
  await page.clock.runFor(1_000);
}

for (const [name, [address, presses, part]] of Object.entries(SCREENS)) {
  test(`a second tap 0.1 to 0.7 s later does nothing unmeant, on every control of ${name}`, async ({ nim, page }) => {
    test.slow();
    await nim.stopClock();
    await nim.open();
    await nim.untilWhole();
    await reach(nim, address, presses);
    const controls = page.locator(`:is(a, button, summary, label:has(input)):is(${part}, :is(${part}) *):not([aria-disabled], .invisible *):visible`);
    const count = await controls.count();
    expect(count).toBeGreaterThan(0);
    for (let index = 0; index < count; index++) {
      if (index > 0) await reach(nim, address, presses);
      const control = await controls.nth(index).elementHandle();
      await control.scrollIntoViewIfNeeded();
      const [label, { x, y }] = [await control.innerText(), await centreOf(control)];
      await page.touchscreen.tap(x, y);
      await page.evaluate(untilSettled);
      for (const pause of [100, 300, 299]) {
        await page.clock.runFor(pause);
        const isMeant = await control.evaluate((own, [x, y]) => own.matches("[data-repeats]:not([aria-disabled])") && own.contains(document.elementFromPoint(x, y)), [x, y]);
        if (isMeant) break;
        const before = await page.evaluate(everything);
        await page.touchscreen.tap(x, y);
        expect(await page.evaluate(everything), label).toEqual(before);
      }
    }
  });
}

test("each tool keeps its place, so more taps than there are moves only undo, or only redo", async ({ nim, page }) => {
  await nim.play("vs=friend");
  await nim.take(1, 2);
  for (const [tool, piles] of [["Undo", 23], ["Redo", 20]]) {
    const { x, y } = await centreOf(nim.button(tool));
    // A mouse that is aimed anew each time, which no guard holds back.
    for (let click = 0; click < 4; click++) await page.mouse.click(x, y);
    await nim.expectPiles(piles);
  }
});

test("a second tap beside a sheet does not press what lay under it", async ({ nim, page }) => {
  await nim.stopClock();
  await nim.play("vs=friend");
  const { x, y } = await centreOf(page.getByRole("radio", { name: "Sticks" }));
  await nim.press("Share");
  await page.touchscreen.tap(x, y);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.clock.runFor(350);
  await page.touchscreen.tap(x, y);
  await nim.expectPiles(23);
});
