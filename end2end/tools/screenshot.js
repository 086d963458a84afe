import { chromium } from "@playwright/test";
import { serve } from "../../scripts/lib/static-server.js";

const site = await serve("dist");
const browser = await chromium.launch({ executablePath: process.env.NIM_CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
await page.goto(`${site.url}#/games`);
await page.locator("[data-game]").first().waitFor();
await page.screenshot({ path: "docs/gallery.png" });

await page.goto(`${site.url}#/play?vs=hard`);
// Hard's answers to these are forced, so the picture is the same each time.
for (const name of ["Take 1", "Take 3"]) await page.getByRole("button", { name }).click();
await page.locator("[data-piles='16']").waitFor();
await page.getByRole("button", { name: "Take 2" }).hover();
await page.screenshot({ path: "docs/table.png" });

await page.goto(`${site.url}#/learn`);
await page.locator("[data-challenge]").first().waitFor();
await page.screenshot({ path: "docs/map.png" });
await browser.close();
site.close();
