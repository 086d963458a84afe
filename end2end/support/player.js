// A player who reads the rule on screen and searches the game tree. It shares nothing with the product.

import { expect } from "@playwright/test";

export async function readRules(nim) {
  // Until the app has started, the sign has no rule on it.
  await nim.board.waitFor();
  const rule = await nim.page.locator(".rule").textContent();
  const numbers = rule.split(".")[0].match(/\d+/g)?.map(Number);
  const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);
  const amounts = !numbers ? upTo(30) : /^\D+1\s(to|bis|à|a)\s\d+[. ]/.test(rule) ? upTo(numbers[1]) : numbers;
  const moves = (piles) => piles.flatMap((size, pile) => amounts.filter((n) => n <= size).map((amount) => [pile, amount]));
  const after = (piles, [pile, amount]) => piles.with(pile, piles[pile] - amount);
  const known = new Map();
  const wins = (piles) => {
    if (!known.has(`${piles}`)) {
      const legal = moves(piles);
      known.set(`${piles}`, legal.length ? legal.some((move) => !wins(after(piles, move))) : rule.includes("loses"));
    }
    return known.get(`${piles}`);
  };
  return { wins, move: (piles, winning) => moves(piles).find((move) => wins(after(piles, move)) !== winning) ?? moves(piles)[0] };
}

/** Plays to the end, as well or as badly as can be. */
export async function playOut(nim, { well = true } = {}) {
  // A press that leads to another page returns while the last game may still be on the table.
  await expect(nim.board).not.toHaveAttribute("data-turn", "over");
  const rules = await readRules(nim);
  if (await nim.button("I’ll go first").isVisible()) {
    await nim.press(rules.wins(await nim.piles()) === well ? "I’ll go first" : "I’ll go second");
  }
  while (await nim.myTurn()) {
    const piles = await nim.piles();
    const [pile, amount] = rules.move(piles, well);
    await (piles.length > 1 ? nim.takeFrom(pile, amount) : nim.take(amount));
  }
}
