import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../scripts/lib/static-server.js";
import { PHONE, expect, fromRoot, test as base } from "../support/fixtures.js";

const { unzipSync } = createRequire(fromRoot("scripts/"))("fflate");

// The archive, unpacked outside the checkout under a sub-path.
const test = base.extend({
  cacheControl: ["max-age=600", { option: true }],
  host: async ({ nim, cacheControl }, use) => {
    const root = mkdtempSync(join(tmpdir(), "nim-"));
    const folder = join(root, "games", "nim");
    mkdirSync(folder, { recursive: true });
    for (const [name, content] of Object.entries(unzipSync(readFileSync(fromRoot("nim-site.zip"))))) {
      writeFileSync(join(folder, name), content);
    }
    const server = await serve(root, { cacheControl });
    nim.url = `${server.url}games/nim/`;
    await use({ root, folder, close: server.close });
    server.close();
    rmSync(root, { recursive: true });
  },
});

const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Replaces the site with one whose page and wasm both differ, and leaves none of the old files. */
function release({ root, folder }, name) {
  test.slow();
  const input = join(root, name);
  cpSync(fromRoot("target/site"), input, { recursive: true });
  const edit = (file, change) => writeFileSync(join(input, file), change(readFileSync(join(input, file), "latin1")), "latin1");
  edit("index.html", (html) => html.replace("<body>", `<body data-release="${name}">`));
  edit("main_bg.wasm", (wasm) => wasm.replace("No moves yet.", `Release ${name} now`));
  execFileSync("node", [fromRoot("scripts/lib/finish-site.js"), input, folder, join(root, "site.zip")]);
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit every page works with the host gone", async ({ nim, page, host }) => {
    await nim.open();
    await untilControlled(page);
    const session = await page.context().newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
    await session.send("Network.clearBrowserCache");
    host.close();
    for (const [fragment, words] of [["#/learn", "Learn to win"], ["#/solve", "The answer"], ["index.html#/records", "No games yet"]]) {
      await expect((await nim.newTab(fragment)).page.getByText(words)).toBeVisible();
    }
    await page.reload();
    await nim.winQuickly();
  });

  test("a new release takes over whole, without interrupting the game", async ({ nim, page, host }) => {
    await nim.winQuickly();
    await untilControlled(page);
    await nim.play("vs=friend");
    await nim.take(3);
    await page.evaluate(() => caches.open("another site"));
    for (const name of ["B", "C"]) {
      release(host, name);
      await page.reload();
      await nim.expectPiles(20);
      await expect.poll(() => page.evaluate(async () => (await caches.match("./")).text())).toContain(`data-release="${name}"`);
      await nim.expectPiles(20);
      await page.reload();
      await expect(page.locator("body")).toHaveAttribute("data-release", name);
      await nim.press("New game");
      await expect(page.getByText(`Release ${name} now`)).toBeVisible();
      await nim.press("Bring back last game");
    }
    await nim.expectRecorded(1);
    const [ours, ...others] = await page.evaluate(() => caches.keys());
    expect(others).toEqual(["another site"]);
    const cachedApps = (name) => caches.open(name).then(async (cache) => (await cache.keys()).filter(({ url }) => /main-\w+\.wasm$/.test(url)).length);
    await expect.poll(() => page.evaluate(cachedApps, ours)).toBe(2);
  });

  for (const [name, spoil] of Object.entries({
    "a half-uploaded release": (html) => html.replaceAll(/[0-9a-f]+\.wasm/g, "missing.wasm"),
    "a Wi-Fi login page": () => "<!doctype html><title>Log in</title>",
  })) {
    test(`${name} does not replace the cached game`, async ({ nim, page, host }) => {
      await nim.open();
      await untilControlled(page);
      const index = join(host.folder, "index.html");
      writeFileSync(index, spoil(readFileSync(index, "utf8")));
      await page.reload();
      await page.reload();
      await nim.winQuickly();
    });
  }

  test.describe("on the development server", () => {
    test.use({ cacheControl: "no-store" });

    test("the first reload shows the new build", async ({ nim, page, host }) => {
      await nim.open();
      await untilControlled(page);
      release(host, "B");
      await page.reload();
      await expect(page.getByText("Release B now")).toBeVisible();
    });
  });
});

test("without a service worker the game runs", async ({ nim, page, host }) => {
  expect(readdirSync(host.folder).sort()).toEqual(readdirSync(fromRoot("dist")).sort());
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await nim.winQuickly();
});

test("the security policy stops a script that is not ours", async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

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

test("a failed download is explained, and can be retried", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Load it again" }).click();
  await expect(page.locator("[data-piles]")).toBeVisible();
});

test("a host that gives the wasm the wrong media type still runs the game", async ({ nim, page }) => {
  await page.route("**/*.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await nim.winQuickly();
});

test("without WebAssembly the page says so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByText("Nim needs WebAssembly")).toBeVisible();
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p")).toBeVisible();
  });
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
