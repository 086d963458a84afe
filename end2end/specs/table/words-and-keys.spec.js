import { expect, sample, test } from "../../support/fixtures.js";

test("hint, preview, picture and words are about one move", async ({ nim, page }) => {
  await nim.play("piles=9,10&last=loses");
  for (const name of ["Hint", "Tell me more", "Tell me more"]) await nim.press(name);
  await expect(page.getByText("Hint 3 of 4: Take 3 from pile A.")).toBeVisible();
  await expect(page.locator(".pile.chosen").getByRole("button")).toHaveAccessibleName("Pile A: 9");
  await expect(page.locator(".pile.chosen .preview rect")).toHaveCount(3);
  await nim.press("Why?");
  await expect(page.locator(".advised th")).toHaveText("A: 9, worth 1");
  await expect(page.locator(".why")).toContainText("The move: take 3 from pile A, leaving 6.");
  await nim.press("Tell me more");
  await expect(page.getByText("Hint 4 of 4")).toBeVisible();
});

test("Enter in a name leads to the next name and starts no game", async ({ nim, page }) => {
  await nim.play("vs=friend");
  await nim.take(1);
  await nim.openForm({ whole: true });
  await nim.field("Name of Player 1").press("Enter");
  await expect(nim.field("Name of Player 2")).toBeFocused();
  await page.keyboard.press("Enter");
  await nim.expectPiles(22);
});

test("the solver says how it read 1,500, and offers the other way", async ({ nim, page }) => {
  await nim.open("#/solve?piles=1,500");
  await expect(page.getByText("Read as 2 piles: 1 and 500.")).toBeVisible();
  await nim.press("I meant one pile of 1,500");
  await expect(page.locator("[data-outcome]")).toHaveAttribute("data-outcome", "loss");
  await nim.field("Pile sizes").fill("1,025");
  await expect(page.locator("[data-outcome]")).toContainText("Take 1, leaving 1,024.");
  await expect(page.getByText("Read as")).toHaveCount(0);
});

test("digits of other scripts play, and a pending digit expires", async ({ nim, page }) => {
  await nim.stopClock();
  await nim.play("piles=30&take=1,4,9,16,25&vs=friend");
  await page.keyboard.press("1");
  await page.clock.runFor(1_500);
  await page.locator("body").dispatchEvent("keydown", { key: "٤" });
  await nim.expectPiles(26);
});

test("quick presses of Undo and Redo all count", async ({ nim }) => {
  await nim.play("vs=friend");
  await nim.take(1, 2, 3);
  await nim.button("Undo").click({ clickCount: 3 });
  await nim.expectPiles(23);
  await nim.button("Redo").dblclick();
  await nim.expectPiles(20);
});

test("the same refusal twice is a new alert", async ({ nim, page }) => {
  await nim.open();
  await page.keyboard.press("4");
  const first = await nim.alert.elementHandle();
  await page.keyboard.press("4");
  await expect.poll(() => first.evaluate((alert) => alert.isConnected)).toBe(false);
  await expect(nim.alert).toContainText("4 is not allowed");
});

test("a name that runs right to left leaves the score in order", async ({ nim, page }) => {
  await nim.open("#/records");
  await nim.import(sample("v1/export.json").replace('["Zoë","=1+1"]', '["שרה","Dan"]'));
  const pair = page.locator("p.pair");
  await expect(pair).toContainText("1 : 0 Dan");
  const lefts = await pair.evaluate(({ firstChild: text }) =>
    ["ש", "1", "0", "D"].map((character) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(character));
      range.setEnd(text, text.data.indexOf(character) + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

for (const way of ["in one step", "in two steps"]) {
  test(`text stays true on a page that is translated ${way}`, async ({ nim, page }) => {
    const translate = () =>
      page.evaluate((way) => {
        const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (texts.nextNode()) if (texts.currentNode.data.trim() && !texts.currentNode.parentElement.closest("font, svg")) nodes.push(texts.currentNode);
        for (const node of nodes) {
          const font = Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() });
          if (way === "in two steps") node.before(font);
          node.replaceWith(...(way === "in one step" ? [font] : []));
        }
      }, way);
    await nim.play("piles=8&vs=friend");
    for (const [key, count] of [["3", "5 GEMS LEFT"], ["1", "4 GEMS LEFT"]]) {
      await translate();
      await page.keyboard.press(key);
      await translate();
      await expect(page.locator(".count")).toHaveText(count);
    }
    await nim.play("piles=9&take=1-2&last=loses");
    await expect(page.locator(".rule")).toHaveText("Take 1 or 2. The last gem loses.");
    await expect(nim.status).toHaveText("Your turn.");

    await nim.open("#/learn/tiny");
    await translate();
    await nim.open("#/learn/two-piles");
    await expect(page.getByRole("heading", { name: "8. Two piles" })).toBeVisible();
    await expect(page.locator(".rule")).toContainText("any amount");
  });
}
