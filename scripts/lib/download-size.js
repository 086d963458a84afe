// Prints what a first visit in English downloads, the offline cache included, and fails above the limit.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

// A tenth above the size in docs/performance.md. It is there to catch accidents: raise it when a feature needs to.
const LIMIT = 596_000;

let total = 0;
for (const name of readdirSync("dist").filter((name) => !name.startsWith("language-"))) {
  const size = gzipSync(readFileSync(`dist/${name}`)).length;
  console.log(`${String(size).padStart(8)}  ${name}`);
  total += size;
}
console.log(`${String(total).padStart(8)}  bytes gzipped, of a limit of ${LIMIT}`);
if (total > LIMIT) {
  console.error("error: The site has grown past its limit. docs/performance.md says how to find the bytes.");
  process.exit(1);
}
