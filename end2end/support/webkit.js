// WebKitGTK, the engine of Safari. It speaks plain WebDriver, which Playwright does not.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "@playwright/test";
import { WebDriver, until } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { startHost } from "./host.js";

export const test = base.extend({
  // One browser serves all the tests. Each has a host of its own, and so an origin with empty storage.
  webkit: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const port = await findFreePort();
      // The C locale makes `navigator.language` an invalid tag, as it is on some real machines.
      const env = { ...process.env, LC_ALL: "C" };
      const driver = spawn("xvfb-run", ["--auto-servernum", process.env.NIM_WEBKIT, `--port=${port}`], { env, detached: true, stdio: "ignore" });
      await once(driver, "spawn");
      try {
        await waitForServer(`http://127.0.0.1:${port}`, 30_000);
        const browser = WebDriver.createSession(new Executor(new HttpClient(`http://127.0.0.1:${port}`)), {});
        await use(browser);
        await browser.quit();
      } finally {
        // The whole group, so that the X server goes too.
        process.kill(-driver.pid);
      }
    },
    { scope: "worker" },
  ],

  // eslint-disable-next-line no-empty-pattern -- The same.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },

  nim: async ({ webkit, host }, use) => {
    const read = (selector, attribute) =>
      webkit.executeScript(
        (selector, attribute) =>
          [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length).map((e) => (attribute ? e.getAttribute(attribute) : e.textContent)),
        selector,
        attribute,
      );
    /** The texts, or one attribute, of the visible elements that match. */
    const expectShown = (selector, attribute) => expect.poll(() => read(selector, attribute), selector);
    const press = async (name) => {
      const button = until.elementLocated({ xpath: `//button[normalize-space()="${name}"][not(@aria-disabled or ancestor::*[@hidden])]` });
      await webkit.wait(button, 15_000).click();
    };
    await use({ read, expectShown, press, open: (fragment = "") => webkit.get(host.url + fragment) });
  },
});

export { expect };
