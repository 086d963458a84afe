// Serves dist/ for development.

import { serve } from "./static-server.js";

const DEFAULT_PORT = 8000;
// The service worker takes no-store to mean that it must ask the server first.
const start = (/** @type {number} */ port) => serve("dist", { port, cacheControl: "no-store" });

try {
  const { url } = await (process.env.PORT ? start(Number(process.env.PORT)) : start(DEFAULT_PORT).catch(() => start(0)));
  console.log(`Nim is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`error: Could not listen on port ${process.env.PORT}: ${error}. Set PORT to a free one.`);
  process.exit(1);
}
