import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

import { translator } from "./catalogue.js";

/** `goto` would return before the page has heard of the new address. It runs in the page. */
async function changeFragment(fragment) {
  const before = location.href;
  location.hash = fragment;
  if (location.href !== before) await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
}

/** The game as a player sees it: through the page contract and accessible names. */
export class NimPage {
  /** `watch` prepares another browser profile as this one has been. */
  constructor(page, url, watch) {
    this.watch = watch;
    this.page = page;
    this.url = url;
    this.board = page.locator("[data-piles]");
    this.status = page.locator(".status");
    this.alert = page.getByRole("alert");
    this.history = page.getByRole("group", { name: "History" }).getByRole("listitem");
  }

  /** A label in the language of the page, given its English. */
  say = (label) => label;

  /** From now on the browser has chosen this language, and labels are still given in English. */
  async useLanguage(code) {
    Object.assign(this, { language: code, say: translator(code) });
    await this.page.addInitScript((code) => localStorage.setItem("nim-game.language", JSON.stringify({ version: 1, code })), code);
  }

  async open(fragment = "") {
    const staysOnPage = fragment.startsWith("#") && this.page.url().split("#")[0] === this.url;
    await (staysOnPage ? this.page.evaluate(changeFragment, fragment) : this.page.goto(this.url + fragment));
    await expect(this.page.getByRole("navigation")).toBeVisible();
  }

  play(query) {
    return this.open(`#/play?${query}`);
  }

  async newTab(fragment = "") {
    const tab = new NimPage(await this.page.context().newPage(), this.url, this.watch);
    await tab.open(fragment);
    return tab;
  }

  /** A browser of the same size that shares nothing with this one. It opens an address, or a whole link. */
  async newProfile(browser, address = "") {
    const context = await browser.newContext({ viewport: this.page.viewportSize(), serviceWorkers: "block", reducedMotion: "reduce" });
    await this.watch(context);
    const other = new NimPage(await context.newPage(), this.url, this.watch);
    await other.open(address.replace(this.url, ""));
    return other;
  }

  follow(link) {
    return this.open(link.replace(this.url, ""));
  }

  offeredLink() {
    return this.page.locator("[data-link]").first().getAttribute("data-link");
  }

  /** Waits for the last part's views, which on Play come quietly. */
  untilWhole() {
    return expect(this.page.locator(".waiting, .side:not(:has(*))")).toHaveCount(0);
  }

  untilOfflineCacheIsFull() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  /** From now on, time passes only through `page.clock.runFor`. */
  async stopClock() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }

  async makeInstant() {
    await this.press("Settings");
    await this.page.getByLabel(this.say("The computer moves at once")).check();
    await this.page.keyboard.press("Escape");
  }

  button(name) {
    return this.page.getByRole("button", { name: this.say(name), exact: true });
  }

  press(name) {
    return this.button(name).first().click();
  }

  choose(name) {
    return this.page.getByRole("radio", { name: this.say(name), exact: true }).last().click();
  }

  field(label) {
    return this.page.getByRole("textbox", { name: this.say(label), exact: true });
  }

  /** Opens the form over Play, and with `whole` its rarer choices too. */
  async openForm({ whole = false } = {}) {
    await this.press("Change rules");
    if (whole) await this.unfold("More rules, opponent, match");
  }

  /** At a table of two friends who have not moved yet. */
  async nameFriends(...names) {
    await this.press("Names");
    for (const [index, name] of names.entries()) await this.page.locator(`#name-${index + 1}`).fill(name);
    await this.press("Done");
  }

  async playFromGallery(id) {
    await this.open("#/games");
    await this.page.locator(`[data-game="${id}"]`).click();
    await expect(this.board).toBeVisible();
  }

  async resume(piles) {
    await this.goTo("Games");
    await this.page.locator(`[data-resume="${piles}"]`).click();
    await this.expectPiles(piles);
  }

  async expectNothingUnderWay() {
    await this.open("#/games");
    await expect(this.page.locator("[data-game]").first()).toBeVisible();
    await expect(this.page.locator("[data-resume]")).toHaveCount(0);
  }

  async allowHints(allowed) {
    await this.press("Settings");
    await this.page.getByLabel("Allow hints").setChecked(allowed);
    await this.press("Close");
  }

  unfold(title) {
    return this.page.locator("summary", { hasText: this.say(title) }).click();
  }

  async goTo(section) {
    const link = this.page.getByRole("navigation").getByRole("link", { name: this.say(section) });
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
  }

  card(title) {
    return this.page.locator("section", { has: this.page.getByRole("heading", { name: this.say(title), exact: true }) });
  }

  /** The figures in a level's row of a card. */
  figures(card, level) {
    return this.card(card).getByRole("row", { name: level }).getByRole("cell");
  }

  async take(...amounts) {
    for (const amount of amounts) await this.page.getByRole("button", { name: new RegExp(`^${this.say(`Take ${amount}`)}\\b`) }).click();
  }

  async takeFrom(pile, amount) {
    await this.page.getByRole("button", { name: `Pile ${"ABCDEFGH"[pile]}` }).click();
    await this.take(amount);
  }

  /** A piece or a bundle, by the number of its first piece, from 0. */
  piece(number, pile = 0) {
    return this.page.locator(".pile").nth(pile).locator(`[data-piece='${number}']`);
  }

  /** A square of the queen's board, by the sizes of piles A and B. */
  square(a, b) {
    return this.page.locator(`[data-square='${a},${b}']`);
  }

  async piles() {
    return (await this.board.getAttribute("data-piles")).split(",").map(Number);
  }

  /** Waits out the computer's turn, and says whether there is a move to make. */
  async myTurn() {
    await expect(this.board).not.toHaveAttribute("data-turn", "computer");
    return (await this.board.getAttribute("data-turn")) === "human";
  }

  expectPiles(piles) {
    return expect(this.board).toHaveAttribute("data-piles", String(piles));
  }

  expectWinner(side) {
    return expect(this.board).toHaveAttribute("data-winner", String(side));
  }

  /** Wins a one-move game against Hard. */
  async winQuickly() {
    await this.play("piles=2");
    await this.take(2);
    await this.expectWinner(1);
  }

  async expectRecorded(count) {
    await this.goTo("Records");
    await expect(this.page.locator("[data-games]")).toHaveAttribute("data-games", String(count));
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFile(await download.path(), "utf8");
  }

  import(content) {
    return this.page.getByLabel(this.say("Import")).setInputFiles({ name: "nim.json", mimeType: "application/json", buffer: Buffer.from(content) });
  }

  /** Fills the real quota, to within `spare` characters. */
  fillStorage(spare = 0) {
    return this.page.evaluate((spare) => {
      let filler = "";
      for (let step = 2 ** 23; step >= 1; step /= 2) {
        try {
          localStorage.setItem("another-site", filler + "x".repeat(step));
          filler += "x".repeat(step);
        } catch {
          // Too much: try half of it.
        }
      }
      localStorage.setItem("another-site", filler.slice(spare));
    }, spare);
  }

  /** Through Settings, to the player with this name, or without one to a new player. */
  async changePlayer(name) {
    await this.press("Settings");
    const dialog = this.page.getByRole("dialog");
    await dialog.getByRole("button", { name: this.say("Change player") }).click();
    await (name === undefined ? this.press("New player") : dialog.locator(`[data-choose-player="${name}"]`).first().click());
    await expect(this.button("New player")).toHaveCount(0);
    // It has closed already if the page was the last player's own.
    await this.page.keyboard.press("Escape");
    await expect(dialog).toHaveCount(0);
  }

  /** What a tab hears when it is looked at again, at this time. */
  async wakeAt(time) {
    await this.page.clock.setFixedTime(time);
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  store(items, area = "localStorage") {
    return this.page.evaluate(([items, area]) => void Object.assign(window[area], items), [items, area]);
  }
}
