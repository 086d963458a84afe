// The worker, on hosts that misbehave.

import { expect, sample, test } from "../../support/fixtures.js";
import { FILES, file, half, html, redirect, usual } from "../../support/host.js";

const varying = (answer, Vary) => ({ ...answer, headers: { ...answer.headers, Vary } });

/** Visits in one new tab after another, as a player who comes back does, until one shows `selector`. */
async function comeBackUntil(nim, selector) {
  await expect(async () => {
    const tab = await nim.page.context().newPage();
    try {
      await tab.goto(nim.url);
      await tab.locator("#old, #other, [data-piles]").waitFor();
      expect(await tab.locator(selector).count()).toBe(1);
    } finally {
      await tab.close();
    }
    // Chromium looks for a new worker only once the old one has had no visit for a second.
  }).toPass({ timeout: 40_000, intervals: [100, 100, 100, 100, 2_000] });
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const [name, answer] of Object.entries({
    "redirects the folder to index.html": (name) => (name === "" ? redirect("index.html") : null),
    "redirects index.html to the folder": (name) => (name === "index.html" ? redirect("./") : null),
    "has no directory indexes": (name) => (name === "" ? { status: 403 } : null),
    "sends Vary: User-Agent": (name) => varying(usual(name), "Accept-Encoding, User-Agent"),
    "sends Vary: *": (name) => varying(usual(name), "*"),
    "lacks an icon and the manifest": (name) => (/\.(png|webmanifest)$/.test(name) ? { status: 404 } : null),
  })) {
    test(`the game works offline from a host that ${name}`, async ({ nim, host }) => {
      host.answer = answer;
      await nim.open("index.html");
      await nim.untilOfflineCacheIsFull();
      host.close();
      const offline = await nim.newTab();
      await offline.winQuickly();
      await offline.expectRecorded(1);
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
      await nim.untilOfflineCacheIsFull();
      host.answer = (name) => firstWorker(name) ?? redirects(name);
      await page.reload();
      await expect.poll(() => page.evaluate(async () => (await caches.match("./")).redirected)).toBe(true);
      await expect(page.reload()).rejects.toThrow("ERR_FAILED");

      host.answer = redirects;
      await comeBackUntil(nim, "[data-piles]");
    });
  }

  for (const [name, answer] of Object.entries({
    "holds another site": (name) => (name === "" ? html("<h1 id=other>Knitting</h1>") : { status: 404 }),
    "holds another site, which answers every address": () => html("<h1 id=other>Knitting</h1>"),
    "has moved": (name) => (name === "next" ? html("<h1 id=other>Moved</h1>") : redirect("/nim/next")),
  })) {
    test(`the worker retires once its folder ${name}`, async ({ nim, page, host }) => {
      await nim.open();
      await nim.untilOfflineCacheIsFull();
      host.answer = answer;
      await comeBackUntil(nim, "#other");
      expect(await page.evaluate(() => caches.match("./"))).toBeUndefined();
    });
  }

  test("the first release's worker takes over this release whole, and every page then works offline", async ({ nim, page, host }) => {
    const firstPage = '<!doctype html><html><meta name="nim-files" content="old.wasm"><h1 id=old>Nim</h1><script>navigator.serviceWorker.register("sw.js")</script></html>';
    const firstWorker = (name) => (name === "sw.js" ? file(name, sample("v1/sw.js")) : null);
    host.answer = (name) => firstWorker(name) ?? ({ "": file("index.html", firstPage), "old.wasm": file(name, "old") })[name];
    await page.goto(nim.url);
    await nim.untilOfflineCacheIsFull();
    host.answer = firstWorker;
    await comeBackUntil(nim, "[data-piles]");
    host.close();
    await expect((await nim.newTab("#/solve")).page.locator("[data-outcome]")).toBeVisible();
  });

  test("a wasm that was half uploaded is not cached", async ({ nim, page, host }) => {
    await nim.open();
    await nim.untilOfflineCacheIsFull();
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    host.answer = (name) => (name.endsWith(".wasm") ? half(name) : null);
    await page.reload();
    await expect(nim.alert).toContainText("could not be loaded");
    host.answer = usual;
    await page.reload();
    await nim.expectPiles(23);
  });

  test("a language that was half uploaded is neither shown nor cached", async ({ nim, page, host }) => {
    host.headers = { "Cache-Control": "max-age=600" };
    host.answer = (name) => (name.startsWith("language-") ? half(name) : null);
    await nim.play("lang=es");
    await expect(nim.alert).toContainText("Español could not be fetched");
    await nim.untilOfflineCacheIsFull();
    host.answer = usual;
    await page.reload();
    await expect(nim.button("Quita 1")).toBeVisible();
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  });

  test("a damaged copy in the offline cache is passed over", async ({ nim, page, host }) => {
    await nim.open();
    await nim.untilOfflineCacheIsFull();
    const damage = async (names) => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const name of names) await cache.put(name, new Response("damaged"));
    };
    await page.evaluate(damage, Object.keys(FILES).filter((name) => name.endsWith(".wasm")));
    // So that the worker cannot mend them first.
    host.answer = (name) => (name === "" ? () => {} : null);
    await page.reload();
    await nim.expectRecorded(0);
  });
});
