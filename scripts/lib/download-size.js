// Prints what a first visit downloads, the offline cache included, and fails above the budget.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 200_000;

let total = 0;
for (const name of readdirSync("dist")) {
  const size = gzipSync(readFileSync(`dist/${name}`)).length;
  console.log(`${String(size).padStart(8)}  ${name}`);
  total += size;
}
console.log(`${String(total).padStart(8)}  bytes gzipped, of a budget of ${BUDGET}`);
if (total > BUDGET) {
  console.error("error: The site is over its budget. docs/performance.md says how to find the bytes.");
  process.exit(1);
}
