// A player who reads the rule on screen and searches the game tree. It shares nothing with the product.

import { expect } from "@playwright/test";

const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);
const BOTH = -1;

async function readRules(nim) {
  // Until the app has started, the sign has no rule on it.
  await nim.board.waitFor();
  const rule = await nim.page.locator(".rule").textContent();
  const game = new URLSearchParams(await nim.board.getAttribute("data-rules")).get("take");
  const numbers = rule.split(".")[0].match(/\d+/g)?.map(Number);
  const onTheSign = !numbers ? upTo(30) : /^\D+1\s(to|bis|à|a)\s\d+[. ]/.test(rule) ? upTo(numbers[1]) : numbers;
  const sources = (piles) => [...piles.entries(), ...(game === "wythoff" ? [[BOTH, Math.min(...piles)]] : [])];
  const moves = (piles, amounts) => sources(piles).flatMap(([pile, size]) => amounts.filter((n) => n <= size).map((amount) => [pile, amount]));
  const winsAfter = (piles, [from, amount]) => {
    const left = piles.map((size, pile) => (from === pile || from === BOTH ? size - amount : size));
    return wins(left, { fibonacci: upTo(2 * amount), half: upTo(Math.max(1, left[0] >> 1)) }[game] ?? onTheSign);
  };
  const known = new Map();
  const wins = (piles, amounts = onTheSign) => {
    const key = `${piles} ${amounts.length}`;
    if (!known.has(key)) {
      const legal = moves(piles, amounts);
      known.set(key, legal.length ? legal.some((move) => !winsAfter(piles, move)) : rule.includes("loses"));
    }
    return known.get(key);
  };
  return { wins, move: (piles, winning) => moves(piles, onTheSign).find((move) => winsAfter(piles, move) !== winning) ?? moves(piles, onTheSign)[0] };
}

/** Plays to the end, as well or as badly as can be. */
export async function playOut(nim, { well = true } = {}) {
  // A press that leads to another page returns while the last game may still be on the table.
  await expect(nim.board).not.toHaveAttribute("data-turn", "over");
  if (await nim.button("I’ll go first").isVisible()) {
    await nim.press((await readRules(nim)).wins(await nim.piles()) === well ? "I’ll go first" : "I’ll go second");
  }
  while (await nim.myTurn()) {
    const piles = await nim.piles();
    // In Fibonacci Nim and Halves the sign changes with every move.
    const [pile, amount] = (await readRules(nim)).move(piles, well);
    if (piles.length > 1) await nim.page.getByRole("button", { name: pile === BOTH ? "Both piles" : `Pile ${"ABCDEFGH"[pile]}` }).click();
    // Many amounts have a field in place of a button each.
    if (await nim.page.locator(".stepper").count()) await nim.page.locator(".stepper input").fill(String(amount));
    await nim.page.locator(`[data-amount="${amount}"]`).click();
  }
}
