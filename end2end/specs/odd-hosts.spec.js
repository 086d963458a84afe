import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, fromRoot, sample, test as base } from "../support/fixtures.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };
const FILES = Object.fromEntries(readdirSync(fromRoot("dist")).map((name) => [name, readFileSync(fromRoot(`dist/${name}`))]));

const file = (name, body = FILES[name]) => (body ? { body, headers: { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" } } : { status: 404 });
const page = (html) => file("index.html", html);
const redirect = (Location) => ({ status: 302, headers: { Location } });
const usual = (name) => file(name || "index.html");

// A host whose answers in the folder /nim/ a test decides. Every other folder holds the site as it should be.
const test = base.extend({
  host: async ({ nim }, use) => {
    const host = { answer: usual, headers: {}, close: () => server.close().closeAllConnections() };
    const server = createServer((request, response) => {
      const [, folder, name = ""] = new URL(request.url, "http://127.0.0.1").pathname.split("/");
      const { status = 200, headers, body } = (folder === "nim" ? host.answer(name) : null) ?? usual(name);
      response.writeHead(status, { "Cache-Control": "no-cache", ...host.headers, ...headers }).end(body);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    nim.url = `http://127.0.0.1:${server.address().port}/nim/`;
    await use(host);
    host.close();
  },
});

const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Visits in one new tab after another, as a player who comes back does, until one shows `selector`. */
async function comeBackUntil(nim, selector) {
  await expect(async () => {
    const tab = await nim.page.context().newPage();
    try {
      await tab.goto(nim.url);
      await expect(tab.locator(selector)).toBeVisible({ timeout: 1_000 });
    } finally {
      await tab.close();
    }
    // Chromium looks for a new worker only once the old one has had no visit for a second.
  }).toPass({ timeout: 40_000, intervals: [100, 3_000] });
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const [name, answer] of Object.entries({
    "redirects the folder to index.html": (name) => (name === "" ? redirect("index.html") : null),
    "redirects index.html to the folder": (name) => (name === "index.html" ? redirect("./") : null),
    "has no directory indexes": (name) => (name === "" ? { status: 403 } : null),
    "lacks an icon and the manifest": (name) => (/\.(png|webmanifest)$/.test(name) ? { status: 404 } : null),
  })) {
    test(`the game works offline from a host that ${name}`, async ({ nim, page, host }) => {
      host.answer = answer;
      await nim.open("index.html");
      await untilControlled(page);
      host.close();
      await (await nim.newTab()).winQuickly();
    });
  }

  for (const [name, redirects] of Object.entries({
    "to index.html": (name) => (name === "" ? redirect("index.html") : null),
    "to a new folder": (name) => (name === "sw.js" ? null : redirect(`/moved/${name}`)),
  })) {
    test(`a player whose first worker cached a redirect ${name} recovers`, async ({ nim, page, host }) => {
      const firstWorker = (name) => (name === "sw.js" ? file(name, sample("v1/sw.js")) : null);
      host.answer = firstWorker;
      await nim.open();
      await untilControlled(page);
      host.answer = (name) => firstWorker(name) ?? redirects(name);
      await page.reload();
      await expect.poll(() => page.evaluate(async () => (await caches.match("./")).redirected)).toBe(true);
      await expect(page.reload()).rejects.toThrow("ERR_FAILED");

      host.answer = redirects;
      await comeBackUntil(nim, "[data-piles]");
    });
  }

  for (const [name, answer] of Object.entries({
    "holds another site": (name) => (name === "" ? page("<h1 id=next>Knitting</h1>") : { status: 404 }),
    "holds another site, which answers every address": () => page("<h1 id=next>Knitting</h1>"),
    "has moved": (name) => (name === "next" ? page("<h1 id=next>Moved</h1>") : redirect("/nim/next")),
  })) {
    test(`the worker retires once its folder ${name}`, async ({ nim, page, host }) => {
      await nim.open();
      await untilControlled(page);
      host.answer = answer;
      await comeBackUntil(nim, "#next");
      expect(await page.evaluate(() => caches.match("./"))).toBeUndefined();
    });
  }

  test("the first release's worker takes over this release whole, and every page then works offline", async ({ nim, page, host }) => {
    const firstPage = '<!doctype html><html><meta name="nim-files" content="old.wasm"><h1 id=old>Nim</h1><script>navigator.serviceWorker.register("sw.js")</script></html>';
    const firstWorker = (name) => (name === "sw.js" ? file(name, sample("v1/sw.js")) : null);
    host.answer = (name) => firstWorker(name) ?? ({ "": file("index.html", firstPage), "old.wasm": file(name, "old") })[name];
    await page.goto(nim.url);
    await untilControlled(page);
    host.answer = firstWorker;
    await comeBackUntil(nim, "[data-piles]");
    host.close();
    await expect((await nim.newTab("#/solve")).page.locator("[data-outcome]")).toBeVisible();
  });

  test("a wasm that was half uploaded is not cached", async ({ nim, page, host }) => {
    await nim.open();
    await untilControlled(page);
    nim.expectedFault = /WebAssembly/;
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    host.answer = (name) => (name.endsWith(".wasm") ? file(name, FILES[name].subarray(0, 99_999)) : null);
    await page.reload();
    await expect(nim.alert).toContainText("could not be loaded");
    host.answer = usual;
    await page.reload();
    await nim.expectPiles(23);
  });

  test("Load it again drops a damaged copy", async ({ nim, page, host }) => {
    nim.expectedFault = /WebAssembly/;
    host.headers = { "Cache-Control": "max-age=600" };
    host.answer = (name) => (name.endsWith(".wasm") ? file(name, FILES[name].subarray(0, 99_999)) : null);
    await page.goto(nim.url);
    await expect(nim.alert).toContainText("could not be loaded");
    await page.evaluate(async () => (await caches.open(`nim-game ${location.href}`)).put("damaged.wasm", new Response("")));
    host.answer = usual;
    await nim.press("Load it again");
    await nim.expectPiles(23);
    expect(await page.evaluate(() => caches.match("damaged.wasm"))).toBeUndefined();
  });
});

test.describe("in a frame that allows only scripts", () => {
  // Playwright's own way of blocking workers throws in such a frame.
  test.use({ serviceWorkers: "allow" });

  async function embed(nim, host, tab) {
    host.answer = (name) => (name === "course" ? page(`<iframe sandbox="allow-scripts" src="./#/play?piles=2" width="900" height="700"></iframe>`) : null);
    await tab.goto(`${nim.url}course`);
    return tab.frameLocator("iframe");
  }

  test("the game plays if the host allows it, and an export can be copied", async ({ nim, page, host }) => {
    host.headers = { "Access-Control-Allow-Origin": "*" };
    const frame = await embed(nim, host, page);
    await frame.getByRole("button", { name: "Take 2" }).click();
    await expect(frame.locator("[data-winner='1']")).toBeVisible();
    await frame.getByRole("button", { name: "More choices" }).click();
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

test("opened from disk, the page says that it needs a server", async ({ page }) => {
  await page.goto(pathToFileURL(fromRoot("dist/index.html")).href);
  await expect(page.getByRole("alert")).toContainText("from a file on disk");
});

test("a browser that does not know the policy for WebAssembly is told that it is too old", async ({ nim, browser, host }) => {
  host.answer = (name) => (name === "" ? page(FILES["index.html"].toString().replace("'wasm-unsafe-eval'", "")) : null);
  const tab = await browser.newPage();
  await tab.goto(nim.url);
  await expect(tab.getByRole("alert")).toContainText("too old for Nim. It needs Safari 16");
  await tab.close();
});

test("the manifest has icons of 512 px, one of them maskable", () => {
  const { icons } = JSON.parse(Object.entries(FILES).find(([name]) => name.endsWith(".webmanifest"))[1]);
  const large = icons.filter(({ sizes }) => sizes === "512x512");
  expect(large.map(({ src, purpose }) => [FILES[src].readUInt32BE(16), purpose])).toEqual([[512, undefined], [512, "maskable"]]);
});

test("the wasm holds no path of the machine that built it", () => {
  const wasm = Object.entries(FILES).find(([name]) => name.endsWith(".wasm"))[1].toString("latin1");
  expect(wasm.match(/\/(home|root|Users)\/[\w./-]*\.rs|\.(cargo|rustup)\//g)).toBeNull();
});
