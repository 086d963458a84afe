// A slow phone: Chromium with a slowed processor, behind a slow link to a host that gzips.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "@playwright/test";

const BYTES_PER_MILLISECOND = 1_600_000 / 8 / 1000;
const ROUND_TRIP = 150;
const PROCESSOR_SLOWDOWN = 4;

/**
 * Relays a loopback site at the link's speed. The browser's own throttling would miss the service worker's requests.
 * @param {string} url
 */
export async function slowLink(url) {
  const link = { url: "", bytes: 0, idle: () => new Promise((resolve) => setTimeout(resolve, freeAt - performance.now())), close: () => void relay.close() };
  let freeAt = 0;
  const relay = createServer((browser) => {
    const host = connect(Number(new URL(url).port), "127.0.0.1");
    let delivered = Promise.resolve();
    browser.on("data", (request) => setTimeout(() => host.write(request), ROUND_TRIP));
    host.on("data", (response) => {
      link.bytes += response.length;
      for (let at = 0; at < response.length; at += 4096) {
        const packet = response.subarray(at, at + 4096);
        freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_PER_MILLISECOND;
        const due = new Promise((resolve) => setTimeout(resolve, freeAt - performance.now()));
        delivered = delivered.then(() => due).then(() => void browser.write(packet));
      }
    });
    for (const socket of [browser, host]) socket.on("error", () => {}).on("close", () => [browser, host].forEach((end) => end.destroy()));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  link.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (relay.address()).port}/`;
  return link;
}

/**
 * A browser with a profile on disk, so that caches and storage behave as they do for a player.
 * @param {string} profile
 */
export function startPhone(profile) {
  return chromium.launchPersistentContext(profile, {
    executablePath: process.env.NIM_CHROMIUM,
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
  });
}

/** @param {import("@playwright/test").BrowserContext} phone */
export async function slowTab(phone) {
  const page = await phone.newPage();
  // The browser is busy for a moment after it opens or closes a tab, and that is no part of a visit.
  await new Promise((resolve) => setTimeout(resolve, 500));
  const session = await phone.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: PROCESSOR_SLOWDOWN });
  return page;
}
