import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/static-server.js";
import { NimPage } from "./nim-page.js";

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const sample = (path) => readFileSync(fromRoot(`tests/formats/${path}`), "utf8");
export const PHONE = { width: 375, height: 667 };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve(fromRoot("dist"));
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  // Every test also fails on a panic, a breach of the security policy or a request to another origin.
  nim: async ({ context, page, site }, use) => {
    const [faults, contexts] = [[], []];
    const watch = (context) => {
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => /Content.Security.Policy|panicked at/i.test(message.text()) && faults.push(message.text()));
      context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()));
    };
    watch(context);
    const nim = Object.assign(new NimPage(page, site.url), { watch });
    await use(nim);
    for (const other of contexts.slice(1)) await other.close();
    expect(faults.filter((fault) => !nim.expectedFault?.test(fault))).toEqual([]);
  },
});

export { expect };
