// Prints what a first visit in English downloads, and fails if too much of it comes before the first move.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

// A twentieth above the size in docs/performance.md. It is there to catch accidents: raise it when a feature needs to.
const LIMIT = 440_000;

let [first, total] = [0, 0];
for (const name of readdirSync("dist").filter((name) => !name.startsWith("language-"))) {
  const size = gzipSync(readFileSync(`dist/${name}`)).length;
  console.log(`${String(size).padStart(8)}  ${name}`);
  total += size;
  if (name === "index.html" || name.startsWith("main-")) first += size;
}
console.log(`${String(total).padStart(8)}  bytes gzipped in all`);
console.log(`${String(first).padStart(8)}  before the first move, of a limit of ${LIMIT}`);
if (first > LIMIT) {
  console.error("error: The first download has grown past its limit. docs/performance.md says how to find the bytes.");
  process.exit(1);
}
