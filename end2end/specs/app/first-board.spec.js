import { axeFaults } from "../../support/checks.js";
import { PHONE, expect, test } from "../../support/fixtures.js";
import { MAIN } from "../../support/host.js";

test.use({ viewport: PHONE });

/** Opens an address with the app held back, and returns the function that lets it through. */
async function openHeld(nim, fragment = "") {
  const held = new Promise((resolve) => nim.page.route(MAIN, resolve, { times: 1 }));
  await nim.page.goto("about:blank");
  await nim.page.goto(nim.url + fragment, { waitUntil: "domcontentloaded" });
  return async () => (await held).continue();
}

/** The app's first screen, with nothing alive in it but the move buttons. It runs in the page. */
function lifelessCopy(selector) {
  const source = document.querySelector(selector);
  const copy = source.cloneNode(true);
  const each = (selector, change) => copy.querySelectorAll(selector).forEach(change);
  source.querySelectorAll("input").forEach((input, index) => copy.querySelectorAll("input")[index].toggleAttribute("checked", input.checked));
  each("dialog, .side > *, .preview, .touchable rect", (element) => element.remove());
  each(".touchable", (group) => group.replaceWith(...group.childNodes));
  each("nav, .top > button, .quick, .tools", (element) => Object.assign(element, { inert: true, ariaHidden: "true" }));
  each(".board", (board) => ["data-piles", "data-turn"].forEach((name) => board.removeAttribute(name)));
  each("*", (element) => {
    const attributes = [...element.attributes].sort((a, b) => a.name.localeCompare(b.name));
    attributes.forEach((attribute) => element.removeAttributeNode(attribute));
    attributes.filter(({ name, value }) => name !== "style" && (value || name !== "class")).forEach((attribute) => element.setAttributeNode(attribute));
  });
  return copy.innerHTML.replaceAll("<!---->", "").replaceAll("><", ">\n<").replace(/>\n<\/(use|p|div)>/g, "></$1>");
}

test("the HTML's opening board is the app's own. After a change to that, run this test with --update-snapshots", async ({ nim, page }) => {
  await nim.open();
  await expect(page.locator(".scoreboard")).toBeVisible();
  const board = await page.evaluate(lifelessCopy, "#app");
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.reload();
  await expect(page.locator(".scoreboard")).toBeVisible();
  const widePile = await page.evaluate(lifelessCopy, ".layers");
  const note = "<!-- Made from the app by end2end/specs/app/first-board.spec.js. -->";
  expect(`${note}\n<template id="opening-board">\n${board}\n</template>\n<template id="wide-pile">\n${widePile}\n</template>\n`).toMatchSnapshot("opening-board.html");
});

for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
  test(`a Take before the app has come is heard, and played once, at ${viewport.width} px @journey`, async ({ nim, page }) => {
    await page.setViewportSize(viewport);
    const letThrough = await openHeld(nim);
    await expect(page.locator("[data-piece]:visible")).toHaveCount(23);
    await expect(page.locator(".rule")).toContainText("Take 1 to 3.");
    await expect(page.locator("[data-turn]")).toHaveCount(0);
    const places = () => Promise.all([nim.piece(13).boundingBox(), nim.button("Take 2").boundingBox()]);
    const before = await places();
    await nim.take(2, 2);
    await page.keyboard.press("1");
    await expect(nim.status).toHaveText("Got it! One moment…");
    await letThrough();
    await expect(nim.history).toHaveText(["1. You took 2, 21 left", /^2. Sasquatch took/]);
    // By their middles: Firefox measures a piece that can be touched as a little wider.
    const middle = ({ x, width }) => x + width / 2;
    (await places()).forEach((place, index) => expect(middle(place)).toBeCloseTo(middle(before[index]), 0));
  });
}

for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
  for (const [what, fragment] of [["the opening board", ""], ["the empty table", "#/play?piles=23"]]) {
    test(`the HTML alone paints ${what}, and nothing shifts, at ${viewport.width} px`, async ({ nim, page }) => {
      await page.setViewportSize(viewport);
      const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
      // Until the HTML has been read, the opening board may take the empty table's place while that is being measured.
      await page.goto(nim.url + fragment, { waitUntil: "domcontentloaded" });
      await expect(page.getByRole("heading", { name: "Nim" })).toBeVisible();
      const placeholder = await page.locator(".board").boundingBox();
      await (await held).continue();
      await nim.expectPiles(23);
      expect(await nim.board.boundingBox()).toEqual(placeholder);
    });
  }
}

test("the opening board passes axe", async ({ nim, page }) => {
  await openHeld(nim);
  await expect(nim.button("Take 1")).toBeVisible();
  expect(await axeFaults(page)).toEqual([]);
});

test("a link, a saved game or another language gets the empty table", async ({ nim, page }) => {
  const expectEmptyTable = async () => {
    await expect(page.locator(".board")).toBeVisible();
    await expect(page.locator("[data-amount], [data-piece]")).toHaveCount(0);
  };
  for (const fragment of ["#/play?piles=9", "#/play?lang=de", "#/learn"]) {
    await openHeld(nim, fragment);
    await expectEmptyTable();
  }
  const letThrough = await openHeld(nim);
  await nim.take(3);
  await page.evaluate(() => void (location.hash = "#/play?vs=hard"));
  await expectEmptyTable();
  await letThrough();
  await nim.expectPiles(23);
  await nim.take(1);
  await openHeld(nim);
  await expectEmptyTable();
});

test("a move does not restyle the whole pile", async ({ nim, page, browser }) => {
  await nim.play("piles=100&vs=friend&moves=1");
  await expect(nim.history).toHaveCount(1);
  const untilPainted = () => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await untilPainted();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await nim.button("Take 1").dispatchEvent("click");
  await untilPainted();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const most = Math.max(...traceEvents.map((event) => event.args?.elementCount ?? 0));
  expect(most).toBeGreaterThan(0);
  // Each piece is a dozen elements.
  expect(most).toBeLessThan(300);
});

test("every move of a long game gets its verdict", async ({ nim, page }) => {
  await nim.play(`piles=300&vs=friend&moves=${Array(300).fill(1)}`);
  await expect(page.locator("[data-verdict]")).toHaveCount(300);
  await expect(nim.history.first()).toContainText("1. Player 1 took 1, 299 left");
  await nim.press("Previous move");
  await expect(page.locator(".history [aria-current]")).toContainText("299. ");
});
