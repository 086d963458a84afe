import { PHONE, SIZES, expect, test } from "../../support/fixtures.js";

for (const size of ["phone", "landscape", "200% zoom", "desktop"]) {
  test(`rule, board, turn and buttons are all on screen: ${size}`, async ({ nim, page }) => {
    await page.setViewportSize(SIZES[size]);
    const games = ["piles=1", "piles=23", "piles=100&look=sticks", "piles=1000&take=1-10", "piles=9,9,9,9,9,9,9,9&take=any"];
    games.push("piles=20&take=fibonacci", "piles=20&take=half", "piles=8,6&take=wythoff", "piles=20,3&take=wythoff", "piles=1000,21&take=wythoff");
    for (const query of games) {
      await nim.play(query);
      await expect(nim.board).toHaveAttribute("data-piles", query.match(/=([\d,]+)/)[1]);
      for (const part of [".rule", ".count", ".board", ".status", ".controls"]) {
        await expect(page.locator(part), `${query} ${part}`).toBeInViewport({ ratio: 0.99 });
      }
      const strays = await nim.board.evaluate((board) => {
        const frame = board.getBoundingClientRect();
        const boxes = [...board.querySelectorAll("use, button")].map((piece) => piece.getBoundingClientRect());
        return boxes.filter((box) => box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom);
      });
      expect(strays, query).toEqual([]);
    }
  });
}

test("on a phone on its side, a challenge shows its question, board and buttons", async ({ nim, page }) => {
  await page.setViewportSize(SIZES.landscape);
  await nim.open("#/learn/marienbad");
  for (const part of [".question", ".board", ".controls"]) await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
});

test("on a phone every opponent is one tap away, and the buttons never shift", async ({ nim, page }) => {
  await page.setViewportSize(PHONE);
  await nim.play("piles=7");
  for (const name of ["Easy", "Medium", "Hard", "Friend", "Gemstones", "Sticks"]) {
    await expect(page.getByRole("radio", { name })).toBeInViewport({ ratio: 0.99 });
  }
  await nim.choose("Friend");
  await nim.nameFriends("W".repeat(24));
  const place = await nim.button("Take 2").boundingBox();
  for (let move = 0; move < 3; move++) {
    await nim.take(2);
    expect(await nim.button("Take 2").boundingBox()).toEqual(place);
  }
});

test("on a phone the buttons of eight large piles never shift", async ({ nim, page }) => {
  await page.setViewportSize(PHONE);
  await nim.play(`piles=${Array(8).fill(1000)}&vs=friend`);
  const last = page.getByRole("button", { name: "Pile H" });
  const place = await last.boundingBox();
  await nim.takeFrom(7, 3);
  await expect(nim.status).toHaveText("Player 1 took 3 from pile H, leaving 997. Player 2’s turn.");
  expect(await last.boundingBox()).toEqual(place);
});

for (const size of ["narrowest", "phone", "desktop"]) {
  test(`Marienbad's buttons stay put from turn to turn: ${size}`, async ({ nim, page }) => {
    await page.setViewportSize(SIZES[size]);
    await nim.stopClock();
    await nim.play("piles=1,3,5,7&take=any&last=loses&look=sticks&first=2");
    const places = () => Promise.all([page.getByRole("button", { name: "Pile D" }).boundingBox(), nim.button("Take 1").boundingBox()]);
    const start = await places();
    await page.clock.runFor(700);
    await expect(nim.status).toContainText("Choose a pile");
    expect(await places()).toEqual(start);
    await nim.take(1);
    await expect(nim.status).toContainText("thinking");
    expect(await places()).toEqual(start);
  });
}

test("on a phone a short hint shows without a scroll, and leaves the rule and the board clear", async ({ nim, page }) => {
  await page.setViewportSize(PHONE);
  await nim.open();
  const place = await nim.button("Take 1").boundingBox();
  for (let step = 0; step < 3; step++) {
    await nim.press("Hint");
    await expect(page.locator(".coach")).toBeInViewport({ ratio: 0.99 });
    const [hint, rule] = await Promise.all([".coach", ".rule"].map((part) => page.locator(part).boundingBox()));
    expect(hint.y + hint.height).toBeLessThanOrEqual(rule.y);
    expect(await nim.button("Take 1").boundingBox()).toEqual(place);
  }
});

test("on a phone, closing a hint brings the rule back into sight", async ({ nim, page }) => {
  await page.setViewportSize(PHONE);
  await nim.open();
  for (const name of ["Hint", "Tell me more", "Tell me more", "Why?"]) await nim.press(name);
  await expect(page.locator(".rule")).not.toBeInViewport();
  await nim.press("Close");
  await expect(page.locator(".players")).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".rule")).toBeInViewport({ ratio: 0.99 });
});

test("the board grows on a projector", async ({ nim, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await nim.open();
  expect((await nim.piece(0).boundingBox()).width).toBeGreaterThan(85);
});
