// A short journey in the engine of iPads and iPhones.

import { FAILURES, FILES, MAIN, html } from "../../support/host.js";
import { sample } from "../../support/paths.js";
import { expect, test } from "../../support/webkit.js";

// One after another, so that only one browser has to start.
test.describe.configure({ mode: "default" });

test("a whole game is won through a reload, recorded and exported", async ({ nim, webkit }) => {
  await nim.open();
  // Each winning move leaves a multiple of 4, from which the computer takes 1 to 3.
  for (const aim of [20, 16, 12, 8, 4, 0]) {
    const sizes = [1, 2, 3].map((more) => aim + more).join("|");
    await nim.expectShown("[data-turn=human]", "data-piles").toEqual([expect.stringMatching(`^(${sizes})$`)]);
    await nim.press(`Take ${(await nim.read("[data-piles]", "data-piles"))[0] - aim}`);
    if (aim === 16) await webkit.navigate().refresh();
  }
  await nim.expectShown(".headline").toEqual(["You win!"]);
  await nim.open("#/records");
  await nim.expectShown("[data-games]", "data-games").toEqual(["1"]);
  // WebDriver cannot read a download.
  await webkit.executeScript(() => {
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (file) => ((window.saved = file), "");
  });
  await nim.press("Export CSV");
  expect(await webkit.executeScript(() => window.saved.text())).toContain('"Easy","You"');
});

test("every page opens", async ({ nim }) => {
  for (const [address, landmark] of [
    ["#/play?take=wythoff", "[data-square='5,3']"],
    ["#/learn", "[data-challenge]"],
    ["#/learn/tiny", ".lesson [data-piles]"],
    ["#/learn?set=tiny", "input[type=text]"],
    ["#/learn/strip", ".square"],
    ["#/learn/machine", "[data-trained]"],
    ["#/daily", ".lesson [data-piles]"],
    ["#/puzzles", "[data-level]"],
    ["#/solve", "[data-outcome]"],
    [sample("v1-additions/away-link.txt").trim(), "[data-piles]"],
    ["#/records", "[data-games]"],
    [sample("v1-additions/hand-in-link.txt").trim(), "[data-pupils='1']"],
  ]) {
    await nim.open(address);
    await nim.expectShown(landmark).not.toEqual([]);
    expect(await nim.read(".trouble"), address).toEqual([]);
  }
});

for (const [how, failure] of Object.entries(FAILURES)) {
  test(`an app that is ${how} is explained, asks for no move, and can be retried`, async ({ nim, host }) => {
    host.answer = (name) => (MAIN.test(name) ? failure(name) : null);
    await nim.open();
    await nim.expectShown("[role=alert]").toEqual([expect.stringContaining("could not be loaded")]);
    expect(await nim.read(".status, [data-amount]")).toEqual([]);
    const reloaded = new Promise((resolve) => (host.answer = (name) => (MAIN.test(name) ? resolve() : null)));
    await nim.press("Load it again");
    // WebDriver fails a script that meets the old page on its way out.
    await reloaded;
    await nim.expectShown("[data-piles]", "data-piles").toEqual(["23"]);
  });
}

test("a browser that does not know the policy for WebAssembly is told that it is too old", async ({ nim, host }) => {
  host.answer = (name) => (name === "" ? html(FILES["index.html"].toString().replace("'wasm-unsafe-eval'", "")) : null);
  await nim.open();
  await nim.expectShown(".trouble").toEqual([expect.stringContaining("too old for Nim")]);
});

test("a host's policy that forbids WebAssembly is named as the cause", async ({ nim, host }) => {
  host.headers = { "Content-Security-Policy": "script-src 'unsafe-inline'" };
  await nim.open();
  await nim.expectShown(".trouble").toEqual([expect.stringContaining("security policy")]);
});
