import { defineConfig } from "@playwright/test";

const { NIM_CHROMIUM, NIM_FIREFOX, NIM_WEBKIT, CI } = process.env;
const WEBKIT = "webkit.spec.js";

export default defineConfig({
  testDir: "specs",
  fullyParallel: true,
  forbidOnly: Boolean(CI),
  workers: 2,
  // The one snapshot is the opening board, which the page includes.
  snapshotPathTemplate: "../public/{arg}{ext}",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: CI ? "dot" : "line",
  // Only the offline tests want the worker; elsewhere it would hide requests. Motion only makes a click wait.
  use: { viewport: { width: 1280, height: 800 }, serviceWorkers: "block", reducedMotion: "reduce", actionTimeout: 15_000 },
  projects: [
    ...(NIM_WEBKIT ? [{ name: "webkit", testMatch: WEBKIT }] : []),
    { name: "chromium", testIgnore: WEBKIT, use: { browserName: "chromium", launchOptions: { executablePath: NIM_CHROMIUM } } },
    {
      name: "firefox",
      grep: /@journey/,
      // This channel drives a stock Firefox. Playwright 1.66 lacks it, hence the pinned version.
      use: { browserName: "firefox", channel: NIM_FIREFOX && "moz-firefox", launchOptions: { executablePath: NIM_FIREFOX } },
    },
  ],
});
