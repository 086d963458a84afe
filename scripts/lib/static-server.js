import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder on loopback, with the gzipped twin of a file where there is one.
 * @param {string} folder
 * @param {{ port?: number, cacheControl?: string }} [options] Port 0 takes any free one.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, { port = 0, cacheControl = "max-age=600" } = {}) {
  const setHeaders = (/** @type {import("node:http").ServerResponse} */ response) =>
    void response.setHeader("Cache-Control", cacheControl);
  const server = createServer(sirv(folder, { dev: true, etag: true, gzip: true, setHeaders }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}
