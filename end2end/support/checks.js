import { readFileSync } from "node:fs";

const AXE = readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

export async function axeFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, TAGS);
}

/** It runs in the page. */
export async function layoutFaults() {
  // Views that measure themselves answer a new size in the next frame.
  await new Promise((resolve) => {
    const watch = new ResizeObserver(() => resolve(watch.disconnect()));
    watch.observe(document.documentElement);
  });
  const controls = [...document.querySelectorAll("a, button, input, select, summary")].filter((e) => e.checkVisibility());
  const small = controls.filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44);
  const squeezed = [...document.querySelectorAll(".pile > button")].filter((pile) => pile.offsetHeight > pile.parentElement.offsetHeight);
  const labels = [...document.querySelectorAll("button:not(.icon-only) span, .quick b, th, nav a, h2, .choice span")].filter((e) => e.checkVisibility());
  const brokenWords = labels.filter((label) =>
    [...label.childNodes].some(
      (node) =>
        node instanceof Text &&
        [...node.data.matchAll(/(?<!\p{L})\p{L}{2,16}(?!\p{L})/gu)].some(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          return range.getClientRects().length > 1;
        }),
    ),
  );
  // The figures on a board or a token are part of a picture, and shrink with it.
  const least = 0.75 * Math.min(parseFloat(getComputedStyle(document.documentElement).fontSize), 32);
  const hasText = (element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()) || element.matches("input[type=text], select, textarea");
  const texts = [...document.querySelectorAll("#app :not(svg *)")].filter((e) => hasText(e) && e.checkVisibility());
  const tiny = texts.filter((text) => parseFloat(getComputedStyle(text).fontSize) < least - 0.01);
  const [badge, count] = [".badge", ".count"].map((tag) => document.querySelector(tag)?.getBoundingClientRect());
  const tools = [...document.querySelectorAll(".tools button span")].map((label) => {
    const words = new Range();
    words.selectNodeContents(label);
    return words.getBoundingClientRect();
  });
  const toolsOverlap = tools.slice(1).some((tool, before) => tools[before].right > tool.left && tools[before].bottom > tool.top);
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    ...[...small, ...squeezed, ...brokenWords].map((control) => control.outerHTML),
    ...tiny.map((text) => `too small: ${text.outerHTML}`),
    ...(badge?.right > count?.left && badge.bottom > count.top ? ["the badge hides the count"] : []),
    ...(toolsOverlap ? ["the tools' labels overlap"] : []),
    ...(scrollWidth > clientWidth ? ["scrolls sideways"] : []),
  ];
}

export const centreOf = async (element) => {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** A finger lands on the element and moves up, as it does to scroll. */
export async function swipeUp(element) {
  const [session, { x, y }] = [await element.page().context().newCDPSession(element.page()), await centreOf(element)];
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let up = 10; up <= 100; up += 10) await touch("touchMove", { x: x + up / 5, y: y - up });
  await touch("touchEnd");
}
