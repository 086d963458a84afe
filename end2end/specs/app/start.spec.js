// The start says what is true: one message, and only when the app is late or cannot run.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PHONE, expect, test } from "../../support/fixtures.js";
import { FAILURES, FILES, MAIN, hold, html, usual } from "../../support/host.js";
import { fromRoot } from "../../support/paths.js";

const PAGE = FILES["index.html"].toString();
const messages = (page) => page.locator(".trouble:visible");

for (const [how, failure] of Object.entries(FAILURES)) {
  test(`an app that is ${how} is explained, asks for no move, and can be retried`, async ({ nim, page, host }) => {
    host.headers = { "Cache-Control": "max-age=600" };
    host.answer = (name) => (MAIN.test(name) ? failure(name) : null);
    await page.goto(nim.url);
    await expect(nim.alert).toContainText("could not be loaded");
    await expect(page.getByText("Your turn.").or(nim.button("Take 1"))).toHaveCount(0);
    host.answer = usual;
    await nim.press("Load it again");
    await nim.expectPiles(23);
  });
}

test("an app that hangs offers a retry, and is still waited for", async ({ nim, page, host }) => {
  const letThrough = hold(host, MAIN);
  await nim.stopClock();
  await page.goto(nim.url, { waitUntil: "domcontentloaded" });
  await page.clock.runFor(9_999);
  await expect(messages(page)).toHaveCount(0);
  await page.clock.runFor(1);
  await expect(nim.alert).toContainText("taking a long time");
  await expect(nim.button("Load it again")).toBeInViewport();
  await nim.take(2);
  await letThrough();
  await nim.expectPiles(21);
  await expect(page.locator("[role=alert]").or(messages(page))).toHaveCount(0);
});

test("what a host's own scripts and images do is no failure of ours", async ({ nim, page, host, site }) => {
  nim.expectedFault = /not ours|Content Security Policy/;
  const added = `<script src="${site.url}sw.js"></script><script src="gone.js"></script><script src="own.js"></script><img src="gone.png" alt="">`;
  const own = { body: 'Promise.reject(new Error("not ours")); throw new Error("not ours");', headers: { "Content-Type": "text/javascript" } };
  host.answer = (name) => ({ "": html(PAGE.replace("</body>", `${added}</body>`)), "own.js": own })[name];
  const letThrough = hold(host, MAIN);
  await page.goto(nim.url);
  await nim.take(2);
  await expect(messages(page)).toHaveCount(0);
  await letThrough();
  await expect(nim.history.first()).toHaveText("1. You took 2, 21 left");
});

const ALLOWED = "default-src 'self'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'";

test("the game runs under the host's policy that docs/hosting.md gives", async ({ nim, host }) => {
  expect(readFileSync(fromRoot("docs/hosting.md"), "utf8")).toContain(ALLOWED);
  host.headers = { "Content-Security-Policy": ALLOWED };
  await nim.winQuickly();
  await nim.expectRecorded(1);
});

for (const [what, policy] of Object.entries({
  "all that is inline": "default-src 'self'",
  "inline scripts": "default-src 'self'; style-src 'unsafe-inline'",
  "inline styles": ALLOWED.replace("style-src 'unsafe-inline'", ""),
  WebAssembly: ALLOWED.replace("'wasm-unsafe-eval'", ""),
  downloads: `${ALLOWED}; connect-src 'none'`,
})) {
  test(`a host's policy that forbids ${what} is named as the cause`, async ({ nim, page, host }) => {
    nim.expectedFault = /Content Security Policy/i;
    host.headers = { "Content-Security-Policy": policy };
    await page.setViewportSize(PHONE);
    await page.goto(nim.url);
    await expect(messages(page)).toHaveText([/^This site’s security policy stops Nim/]);
    await expect(messages(page)).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByText(/Your turn|Setting the table/)).toHaveCount(0);
  });
}

test("a browser that does not know the policy for WebAssembly is told that it is too old", async ({ nim, page, host }) => {
  nim.expectedFault = /Content Security Policy/i;
  host.headers = { "Content-Security-Policy": "frame-ancestors 'self'" };
  host.answer = (name) => (name === "" ? html(PAGE.replace("'wasm-unsafe-eval'", "")) : null);
  await page.goto(nim.url);
  await expect(messages(page)).toHaveText([/too old for Nim. It needs Safari 16.4/]);
  await expect(nim.alert).toBeVisible();
});

test("so is Safari 16.3, which has no lookbehind, and the app is not started", async ({ nim, page }) => {
  await page.addInitScript(() => {
    window.RegExp = new Proxy(RegExp, { construct: (Real, [source, flags]) => new Real(String(source).replace("(?<=", "((("), flags) });
  });
  await page.goto(nim.url);
  await expect(nim.alert).toContainText("too old for Nim");
  expect(await page.evaluate(() => new Promise((resolve) => window.nimLaunch(() => resolve("started")).then(resolve)))).toBeUndefined();
});

test("the board and its buttons fill a phone without the CSS that Chrome 97 lacks", async ({ nim, page, host }) => {
  const style = /<style>(.*?)<\/style>/s.exec(PAGE)[1];
  const older = style.replace(/svh|dvh|cq[whib]\b|:has\(|container-type/g, (feature) => feature.replace(/\w+/, "unknown"));
  host.answer = (name) => (name === "" ? html(PAGE.replace(style, () => older).replace(/style-src [^;]+/, "style-src 'unsafe-inline'")) : null);
  await page.setViewportSize(PHONE);
  await nim.open();
  expect((await nim.board.boundingBox()).height).toBeGreaterThan(200);
  await expect(nim.button("Take 3")).toBeInViewport({ ratio: 0.99 });
});

test("no call that a browser may refuse stops the app", async ({ nim, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new TypeError("refused");
    };
    const odd = { language: "C", languages: undefined, vibrate: refuse, share: refuse, clipboard: {}, storage: {} };
    for (const [name, value] of Object.entries(odd)) Object.defineProperty(navigator, name, { value });
    Object.keys = new Proxy(Object.keys, { apply: (keys, _, [value]) => (value instanceof Storage ? refuse() : keys(value)) });
  });
  await nim.open();
  await nim.press("Settings");
  await page.getByLabel("Sound and vibration").check();
  await nim.press("Close");
  await nim.winQuickly();
  await expect(nim.alert).toContainText("not saved");
  await nim.expectRecorded(1);
  expect(await nim.download("Export CSV")).toContain('"Hard","You"');
  await nim.play("vs=away");
  await nim.take(1);
  await nim.press("Send your move");
  await expect(nim.field("Link")).toHaveValue(/#\/away\//);
});

test("a host that gives the wasm the wrong media type still runs the game", async ({ nim, page }) => {
  await page.route("**/*.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await nim.winQuickly();
  await nim.expectRecorded(1);
});

test("without WebAssembly the page says so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByText("Nim needs WebAssembly")).toBeVisible();
});

test("a panic shows a message, reaches the console with its place, and the game carries on", async ({ page, site }) => {
  const panic = page.waitForEvent("console", (message) => message.text().includes("panicked at"));
  await page.goto(`${site.url}#/play?vs=friend`);
  await expect(page.locator("[data-piles]")).toBeVisible();
  // Leptos panics when it cannot make an element.
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("broken on purpose");
    };
  });
  await page.keyboard.press("3");
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
  expect((await panic).text()).toMatch(/panicked at \S+\.rs:\d+:\d+:\n.*broken on purpose/);
  await page.getByRole("button", { name: "Carry on" }).click();
  await expect(page.locator("[data-piles]")).toHaveAttribute("data-piles", "20");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(messages(page)).toHaveCount(1);
  });
});

test("opened from disk, the page says that it needs a server", async ({ page }) => {
  await page.goto(pathToFileURL(fromRoot("dist/index.html")).href);
  await expect(page.getByRole("alert")).toContainText("from a file on disk");
});

test.describe("in a frame that allows only scripts", () => {
  // Playwright's own way of blocking workers throws in such a frame.
  test.use({ serviceWorkers: "allow" });

  async function embed(nim, host, tab) {
    host.answer = (name) => (name === "course" ? html(`<iframe sandbox="allow-scripts" src="./#/play?piles=2" width="900" height="700"></iframe>`) : null);
    await tab.goto(`${nim.url}course`);
    return tab.frameLocator("iframe");
  }

  test("the game plays if the host allows it, and an export can be copied", async ({ nim, page, host }) => {
    host.headers = { "Access-Control-Allow-Origin": "*" };
    const frame = await embed(nim, host, page);
    await frame.getByRole("button", { name: "Take 2" }).click();
    await expect(frame.locator("[data-winner='1']")).toBeVisible();
    for (const name of ["Review", "Change rules"]) await frame.getByRole("button", { name }).click();
    await frame.getByRole("textbox", { name: "Pile size" }).press("Enter");
    await expect(frame.locator("[data-piles='2']")).toBeVisible();
    await frame.getByRole("button", { name: "Export" }).click();
    expect(JSON.parse(await frame.getByLabel("The file’s text").inputValue()).games).toHaveLength(1);
  });

  test("otherwise it says why, and offers its address", async ({ nim, browser, host }) => {
    const tab = await browser.newPage();
    const alert = (await embed(nim, host, tab)).getByRole("alert");
    await expect(alert).toContainText("does not let Nim load");
    await expect(alert.getByRole("link")).toHaveText(`${nim.url}#/play?piles=2`);
    await tab.close();
  });
});
