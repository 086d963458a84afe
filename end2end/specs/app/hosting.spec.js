// The released files, offline use, and the way from one release to the next.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "../../support/fixtures.js";
import { FILES, from, half, hold, html, release, usual } from "../../support/host.js";
import { fromRoot } from "../../support/paths.js";

const { unzipSync } = createRequire(fromRoot("scripts/"))("fflate");

const untilCached = (page, name) => expect.poll(() => page.evaluate(async () => (await caches.match("./")).text())).toContain(`data-release="${name}"`);

/** A link that this release refuses, as it would one to a newer page. */
async function takeUpNewerRelease(nim, host) {
  await nim.play("vs=friend");
  await nim.take(3);
  host.answer = from(release("B"));
  await nim.open("#/archive?year=1901");
  await expect(nim.alert).toHaveText(["There is no page called “archive”.", /A newer version of Nim is ready/]);
}

async function expectLinkInNewerRelease(nim) {
  await nim.page.addInitScript(() => (window.firstAddress = location.hash));
  await nim.press("Open it in the newer version");
  await expect(nim.page.locator("body")).toHaveAttribute("data-release", "B");
  expect(await nim.page.evaluate(() => window.firstAddress)).toBe("#/archive?year=1901");
  await nim.expectPiles(20);
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(({ host }) => void (host.headers = { "Cache-Control": "max-age=600" }));

  test("after one visit every page works with the host gone", async ({ nim, page, host }) => {
    await nim.open();
    await nim.untilOfflineCacheIsFull();
    expect(host.asked.filter((name) => name.startsWith("language-"))).toEqual([]);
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

  test("a first visit installs the worker, even if its language comes after the app and the page", async ({ nim, page, host }) => {
    // The language waits for the page's `load`, which a late image keeps until the wasm has started.
    const [letImageGo, letLanguageGo] = [hold(host, /^late/), hold(host, /^language-/)];
    await page.addInitScript(() => {
      addEventListener("DOMContentLoaded", () => (new Image().src = "late.png"));
      window.hasStarted = new Promise((resolve) => addEventListener("TrunkApplicationStarted", resolve));
    });
    await page.goto(`${nim.url}#/play?lang=es`, { waitUntil: "domcontentloaded" });
    await page.evaluate(async () => void (await window.hasStarted));
    await letImageGo();
    await page.waitForLoadState("load");
    await letLanguageGo();
    await expect(nim.button("Quita 1")).toBeVisible();
    await nim.untilOfflineCacheIsFull();
    host.close();
    await page.reload();
    await expect(nim.button("Quita 1")).toBeVisible();
  });

  test("a new release takes over whole, without interrupting the game", async ({ nim, page, host }) => {
    await nim.winQuickly();
    await nim.untilOfflineCacheIsFull();
    await nim.play("vs=friend");
    await nim.take(3);
    await page.evaluate(() => caches.open("another site"));
    for (const name of ["B", "C"]) {
      host.answer = from(release(name));
      await page.reload();
      await nim.expectPiles(20);
      await untilCached(page, name);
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

  test("a new release comes with the language in use, whole, and with no other", async ({ nim, page, host }) => {
    const next = release("B");
    await nim.play("lang=es");
    await nim.untilOfflineCacheIsFull();
    host.answer = (name) => (name.startsWith("language-") ? half(name, next) : from(next)(name));
    expect(await page.evaluate(() => window.nimHasNewerRelease())).toBe(false);
    host.answer = from(next);
    await page.reload();
    await untilCached(page, "B");
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    host.close();
    await page.reload();
    await expect(page.getByRole("link", { name: "B Juega" })).toBeVisible();
    expect(host.asked.filter((name) => /^language-(de|fr)/.test(name))).toEqual([]);
  });

  test("a refused link brings the newer release, which then opens it even offline", async ({ nim, host }) => {
    await nim.open();
    await nim.untilOfflineCacheIsFull();
    await takeUpNewerRelease(nim, host);
    host.close();
    await expectLinkInNewerRelease(nim);
  });

  for (const [name, spoiled] of Object.entries({
    "a half-uploaded release": FILES["index.html"].toString().replaceAll(/[0-9a-f]+\.wasm/g, "missing.wasm"),
    "a Wi-Fi login page": "<!doctype html><title>Log in</title>",
  })) {
    test(`${name} neither replaces the cached game nor is offered`, async ({ nim, page, host }) => {
      await nim.open();
      await nim.untilOfflineCacheIsFull();
      host.answer = (name) => (["", "index.html"].includes(name) ? html(spoiled) : usual(name));
      expect(await page.evaluate(() => window.nimHasNewerRelease())).toBe(false);
      await page.reload();
      await page.reload();
      await nim.winQuickly();
    });
  }

  test("on the development server the first reload shows the new build", async ({ nim, page, host }) => {
    host.headers = { "Cache-Control": "no-store" };
    await nim.open();
    await nim.untilOfflineCacheIsFull();
    host.answer = from(release("B"));
    await page.reload();
    await expect(page.getByText("Release B now")).toBeVisible();
  });
});

test("without a service worker the game runs, and a refused link brings a newer release if there is one", async ({ nim, page, host }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await nim.winQuickly();
  expect(await page.evaluate(() => window.nimHasNewerRelease())).toBe(false);
  await takeUpNewerRelease(nim, host);
  await expectLinkInNewerRelease(nim);
});

test("the security policy stops a script that is not ours", async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("the archive holds the site", () => {
  const unpacked = Object.entries(unzipSync(readFileSync(fromRoot("nim-site.zip"))));
  expect(unpacked.map(([name, content]) => [name, FILES[name].equals(content)]).sort()).toEqual(Object.keys(FILES).map((name) => [name, true]).sort());
});

test("the manifest starts at a file, which needs no directory index, and has icons of 512 px, one of them maskable", () => {
  const { icons, start_url } = JSON.parse(Object.entries(FILES).find(([name]) => name.endsWith(".webmanifest"))[1]);
  expect(Object.keys(FILES)).toContain(start_url);
  const large = icons.filter(({ sizes }) => sizes === "512x512");
  expect(large.map(({ src, purpose }) => [FILES[src].readUInt32BE(16), purpose])).toEqual([[512, undefined], [512, "maskable"]]);
});

test("the wasm holds no path of the machine that built it", () => {
  const wasm = Object.keys(FILES).filter((name) => name.endsWith(".wasm")).map((name) => FILES[name].toString("latin1")).join();
  expect(wasm.match(/\/(home|root|Users)\/[\w./-]*\.rs|\.(cargo|rustup)\//g)).toBeNull();
});
