// docs/performance.md has the method and the current figures.

import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/lib/static-server.js";
import { sample } from "../support/paths.js";
import { manyPlayers, manyRecords } from "../support/records.js";
import { slowLink, slowTab, startPhone } from "./slow-phone.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").BrowserContext} Phone */

const RUNS = Number(process.env.RUNS ?? 11);
const TAPS = 7;
const BOARD = "[data-piles]";
const RECORDS = "[data-games]";
const EIGHT_PILES = `piles=${Array(8).fill(1000)}`;
const PAGES = ["games", "learn", "solve", "check", "records", "learn/machine", "class", "daily", "puzzles"];
/** Each link, and what is on its page once that can be used. */
const LINKS = {
  "a challenge": ["#/learn/tiny", BOARD],
  "set work": [sample("v1-tasks/work-link.txt").trim(), "[data-current-player]"],
  "a friend's move": [sample("v1-additions/away-link.txt").trim(), BOARD],
  "the daily": ["#/daily", BOARD],
};

const scratch = mkdtempSync(join(tmpdir(), "nim-bench-"));

/** A copy of a built site, behind a slow link of its own. */
async function host(/** @type {string} */ source, /** @type {string} */ label) {
  const folder = mkdtempSync(join(scratch, "site-"));
  cpSync(source, folder, { recursive: true });
  writeFileSync(join(folder, "baseline.html"), "<!doctype html><title>Baseline</title><h1>Nim</h1>");
  for (const name of readdirSync(folder)) writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
  const site = await serve(folder);
  return { label, site, link: await slowLink(site.url) };
}

const ours = await host("dist", "");
const hosts = [ours, ...(await Promise.all(process.argv.slice(2).map((folder) => host(folder, ` [${basename(folder)}]`))))];

/** The site whose turn it is. */
let { label, site, link } = ours;

/** Runs a scenario for each site in turn. */
async function inTurns(/** @type {() => Promise<void>} */ scenario) {
  for ({ label, site, link } of hosts) await scenario();
  ({ label, site, link } = ours);
}

/** @type {Map<string, number[]>} */
const samples = new Map();
const note = (/** @type {string} */ name, /** @type {number} */ value) => samples.set(name + label, [...(samples.get(name + label) ?? []), value]);

/** @param {(phone: Phone) => Promise<void>} use */
async function withNewPhone(use) {
  const phone = await startPhone(mkdtempSync(join(scratch, "profile-")));
  await use(phone);
  await phone.close();
  // What it had still asked for must not hold up the next one.
  await link.idle();
}

/**
 * Opens an address in a new tab, and times the first frame that holds `selector`.
 * @param {Phone} phone
 * @param {string} path
 * @param {string} selector
 */
async function visit(phone, path, selector) {
  const page = await slowTab(phone);
  await page.addInitScript((selector) => {
    const firstFrameWith = (/** @type {string} */ selector) =>
      new Promise((resolve) => {
        const look = () => (document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
        requestAnimationFrame(look);
      });
    Object.assign(window, { ready: firstFrameWith(selector), ...(selector === "[data-piles]" && { opening: firstFrameWith(".moves button") }) });
  }, selector);
  await page.goto(link.url + path, { waitUntil: "commit" });
  return { page, ready: Number(await page.evaluate("ready")) };
}

/** Waits for the offline cache, and for the browser to finish its own housekeeping. */
async function settle(/** @type {Page} */ page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await new Promise((resolve) => setTimeout(resolve, 1_500));
}

/** @param {Phone} phone */
async function visits(phone) {
  const baseline = await visit(phone, "baseline.html", "h1");
  note("One-line static page, ms", baseline.ready);
  await baseline.page.close();

  link.bytes = 0;
  const { page, ready } = await visit(phone, "", BOARD);
  await settle(page);
  note("First visit: bytes on the wire, headers included", link.bytes);
  note("First visit: table painted, ms", await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime));
  note("First visit: playable, ms", ready);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  });
  note("First visit: layout shift (CLS)", shift);
  if (!label) note("First visit: opening board visible, ms", Number(await page.evaluate("opening")));
  await page.close();
  const second = await visit(phone, "", BOARD);
  note("Second visit: playable, ms", second.ready);
  await settle(second.page);
  for (const path of label ? [] : PAGES) {
    const time = await second.page.evaluate(async (path) => {
      const start = performance.now();
      await new Promise((resolve) => (addEventListener("hashchange", resolve, { once: true }), (location.hash = `#/${path}`)));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    }, path);
    note(`Opening #/${path}, once cached, ms`, time);
    // What a page draws in slices is no part of the next one's time.
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
}

/** Each on a phone that has never been here, and has opened the baseline page as the one in `visits` has. */
async function links() {
  for (const [name, [path, selector]] of Object.entries(LINKS)) {
    await withNewPhone(async (phone) => {
      await (await visit(phone, "baseline.html", "h1")).page.close();
      note(`First visit by a link: ${name}, ms`, (await visit(phone, path, selector)).ready);
    });
  }
}

/** Taps a button, and times from the click to the end of the next frame. */
async function tap(/** @type {Page} */ page, /** @type {string} */ button, /** @type {string} */ name) {
  // Long enough for the animation to end, and for this to be no second tap.
  await new Promise((resolve) => setTimeout(resolve, 900));
  const { x, y } = await page.locator("button").filter({ hasText: new RegExp(`^${button}$`) }).or(page.locator(`button[aria-label="${button}"]`)).first().evaluate((button) => {
    const timed = (/** @type {(time: number) => void} */ resolve) => () => {
      const start = performance.now();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    };
    Object.assign(window, { painted: new Promise((resolve) => addEventListener("click", timed(resolve), { capture: true, once: true })) });
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  await page.touchscreen.tap(x, y);
  note(`${name}, ms`, Number(await page.evaluate("painted")));
}

async function taps(/** @type {Page} */ page, /** @type {string} */ name, /** @type {string} */ query) {
  await page.goto(`${link.url}#/play?vs=friend&${query}`);
  for (let count = 0; count < TAPS; count++) await tap(page, "Take 1", `Tap to paint: ${name}`);
}

/** @param {Phone} phone */
async function play(phone) {
  const { page } = await visit(phone, "", BOARD);
  await settle(page);
  await taps(page, "23 gems", "piles=23");
  await taps(page, "100 gems", "piles=100");
  await taps(page, "8 piles of 1,000", EIGHT_PILES);
  await page.goto(`${link.url}#/play?vs=friend&piles=1000&moves=${Array(999).fill(1)}`);
  await tap(page, "Take 1", "A game of 1,000 moves: its last tap");
  await page.locator("[data-verdict]").nth(999).waitFor({ state: "attached" });
  await page.keyboard.press("ArrowLeft");
  for (let count = 0; count < TAPS; count++) await tap(page, "Previous move", "A game of 1,000 moves: a step in review");
}

/**
 * A phone that has played this many games. It is opened once more, as it would have been since, so they are in packs.
 * @param {number} count
 * @param {{ named?: boolean, players?: number }} [options] Whether each game is between friends with names of their own, and how many other players there are.
 */
async function phoneWithRecords(count, { named, players = 0 } = {}) {
  const phone = await startPhone(mkdtempSync(join(scratch, "profile-")));
  const { page } = await visit(phone, "#/records", RECORDS);
  await settle(page);
  await page.evaluate((items) => void Object.assign(localStorage, items), { ...manyRecords(count, named), ...manyPlayers(players) });
  await page.reload();
  await page.locator(`[data-games="${count}"]`).waitFor();
  await settle(page);
  await page.close();
  return { phone, count: `${players ? `${players} players and ` : ""}${count}${named ? " named" : ""}` };
}

/** The phones take turns, so that a busy moment on the machine cannot fall on one of them alone. */
async function records() {
  const phones = [await phoneWithRecords(0), await phoneWithRecords(1_000), await phoneWithRecords(10_000), await phoneWithRecords(1_000, { named: true }), await phoneWithRecords(10_000, { named: true })];
  phones.push(await phoneWithRecords(10_000, { players: 30 }));
  // The first boards differ by less than two visits do by chance, so they need more runs.
  for (const { what, path, selector, runs } of [
    { what: "First board", path: "", selector: BOARD, runs: 3 * RUNS },
    { what: "Records open", path: "#/records", selector: RECORDS, runs: RUNS },
  ]) {
    for (let run = 0; run < runs; run++) {
      for (const { phone, count } of phones) {
        const { page, ready } = await visit(phone, path, selector);
        note(`${what}: ${count} records, ms`, ready);
        await page.close();
      }
    }
  }
  await taps((await visit(phones[2].phone, "#/records", RECORDS)).page, "23 gems, 10,000 records", "piles=23");
  for (const { phone } of phones) await phone.close();
}

/** The longest set of amounts that still needs a table, on the largest piles. Typing a pile solves it afresh. */
async function solver(/** @type {Phone} */ phone) {
  const path = `#/solve?${EIGHT_PILES}&take=1-499,501-1000`;
  await solves((await visit(phone, path, "[data-outcome]")).page, "slowed");
  const page = await phone.newPage();
  await page.goto(site.url + path);
  await solves(page, "at full speed");
  await working(phone);
}

/** The longest that the page is busy, with all 1,001 cells on show. Each change of rules needs a new search for a period. */
async function working(/** @type {Phone} */ phone) {
  const page = await phone.newPage();
  /** @type {(name: string, target: import("@playwright/test").Locator, text?: string) => Promise<void>} */
  const time = async (name, target, text) => {
    const busy = await target.evaluate(async (/** @type {HTMLInputElement} */ element, text) => {
      const start = performance.now();
      if (text) Object.assign(element, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
      else element.click();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    }, text);
    note(`Solver's working, at full speed: ${name}, ms`, busy);
    await new Promise((resolve) => setTimeout(resolve, 1_000));
    note(`Solver's working, at full speed: longest task for ${name}, ms`, Number(await page.evaluate("Math.max(0, ...tasks.splice(0))")));
  };
  await page.addInitScript("tasks = []; new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' })");
  for (let run = 0; run < RUNS; run++) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#/solve?${EIGHT_PILES}&take=1-499,501-1000`);
    await page.getByText("Show the working").click();
    await page.evaluate("tasks = []");
    await time("show all", page.getByRole("button", { name: "Show sizes up to" }));
    await time("choose a cell", page.locator("[data-size='1000'] input"));
    await time("999 amounts", page.locator("#takes"), "1-498,500-1000");
    await time("no period", page.locator("#takes"), "60,240,721,961");
  }
  await page.close();
}

/**
 * @param {Page} page
 * @param {string} speed
 */
async function solves(page, speed) {
  for (let run = 0; run < RUNS; run++) {
    const time = await page.locator("#piles").evaluate(async (/** @type {HTMLInputElement} */ field, size) => {
      const start = performance.now();
      field.value = field.value.replace(/^\d+/, size);
      field.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    }, String(999 - run));
    note(`Solver page, largest setup, ${speed}: answer, ms`, time);
  }
  await page.close();
}

/** Solo games, so that no records are kept. */
async function memory(/** @type {Phone} */ phone) {
  const page = await phone.newPage();
  const session = await phone.newCDPSession(page);
  await page.addInitScript(() => addEventListener("TrunkApplicationStarted", (event) => Object.assign(window, { started: event })));
  await page.goto(`${site.url}#/play?piles=9&vs=solo`);
  await page.locator(BOARD).waitFor();
  for (const [games, total] of [[50, 50], [450, 500], [1_500, 2_000]]) {
    await page.evaluate(async (games) => {
      for (const label of Array(games).fill(["Take 3", "Take 3", "Take 3", "Rematch"]).flat()) {
        [...document.querySelectorAll("button")].filter((button) => button.textContent === label)[0].click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, games);
    await session.send("HeapProfiler.collectGarbage");
    note(`After ${total} games: wasm memory, KB`, Number(await page.evaluate("started.detail.wasm.memory.buffer.byteLength")) / 1024);
    note(`After ${total} games: JavaScript heap, KB`, (await session.send("Runtime.getHeapUsage")).usedSize / 1024);
    note(`After ${total} games: DOM nodes`, (await session.send("Memory.getDOMCounters")).nodes);
  }
}

for (let run = 0; run < RUNS; run++) {
  await inTurns(() => withNewPhone(visits));
  await links();
}
for (let run = 0; run < RUNS; run += 2) await inTurns(() => withNewPhone(play));
await records();
for (const scenario of [solver, memory]) await withNewPhone(scenario);

console.log(`\nMedians, on ${cpus().length} cores of ${cpus()[0].model}:`);
for (const [name, values] of [...samples].sort(([a], [b]) => a.localeCompare(b))) {
  const median = values.sort((a, b) => a - b)[values.length >> 1];
  console.log(`${(median < 1 ? median.toFixed(3) : median.toFixed(0)).padStart(8)}  ${name}`);
}
for (const { link, site } of hosts) [link, site].forEach((server) => server.close());
rmSync(scratch, { recursive: true });
