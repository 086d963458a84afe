import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

export const expectPupils = (nim, count) => expect(nim.page.locator("[data-pupils]")).toHaveAttribute("data-pupils", String(count));
export const marks = (nim) => nim.page.locator("[data-mark]").evaluateAll((cells) => cells.map((cell) => cell.dataset.mark));

export async function handIn(nim, name) {
  await nim.field("Your name").fill(name);
  await nim.press("Hand in");
  await expect(nim.field("Link")).toHaveValue(await nim.offeredLink());
  return nim.offeredLink();
}

export async function paste(nim, text) {
  await nim.field("Hand-ins").evaluate((area, text) => void (area.value = text), text);
  await nim.press("Add hand-ins");
}

export async function scan(nim) {
  const { data, width, height } = PNG.sync.read(await nim.page.screenshot());
  const code = jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" });
  return { link: code?.data, modules: 17 + 4 * code?.version };
}

export const workLink = (nim) => nim.page.locator("[data-work-link]").getAttribute("data-work-link");
