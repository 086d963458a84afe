import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/static-server.js";
import { startHost } from "./host.js";
import { NimPage } from "./nim-page.js";
import { SITE } from "./paths.js";

export { sample } from "./paths.js";
export const PHONE = { width: 375, height: 667 };

export const DESKTOP = { width: 1280, height: 800 };
export const SIZES = {
  narrowest: { width: 320, height: 568 },
  "small phone": { width: 360, height: 640 },
  phone: PHONE,
  landscape: { width: 667, height: 375 },
  "200% zoom": { width: 640, height: 400 },
  desktop: DESKTOP,
};

/** The computer's pause is the page's only timer of this length. A test that stops the clock gets the real one. */
function skipThePause() {
  const setTimer = window.setTimeout;
  window.setTimeout = (task, delay, ...values) => (delay !== 700 ? setTimer(task, delay, ...values) : window.thinksForEver ? 0 : setTimer(task));
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve(SITE);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  // Every test also fails on a panic, a breach of the security policy or a request to another origin.
  nim: async ({ context, page, site }, use) => {
    const [faults, contexts] = [[], []];
    const watch = async (context) => {
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => /Content.Security.Policy|panicked at/i.test(message.text()) && faults.push(message.text()));
      context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()));
      await context.addInitScript(skipThePause);
    };
    await watch(context);
    const nim = new NimPage(page, site.url, watch);
    await use(nim);
    for (const other of contexts.slice(1)) await other.close();
    expect(faults.filter((fault) => !nim.expectedFault?.test(fault))).toEqual([]);
  },

  // It takes the place of `site`.
  host: async ({ nim }, use) => {
    const host = await startHost();
    nim.url = host.url;
    await use(host);
    host.close();
  },
});

export { expect };
