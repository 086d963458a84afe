import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const fromRoot = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const sample = (/** @type {string} */ path) => readFileSync(fromRoot(`tests/formats/${path}`), "utf8");
export const SITE = fromRoot(process.env.NIM_SITE ?? "dist");
