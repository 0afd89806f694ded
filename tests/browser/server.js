// Serves a build, by default dist/ from a sub-path, as a plain static host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = new URL("../../dist/", import.meta.url);
/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Resolves to the app's address, and functions that publish another build and stop the server. */
export async function serve({ base = "/some/where/", folder = DIST, types = TYPES, gzips = false } = {}) {
  /** @type {Map<string, Buffer>} Kept, since a real host compresses in advance. */
  const gzipped = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.slice(base.length) || "index.html";
    const isOurs = pathname.startsWith(base) && /^\w[\w./-]*$/.test(name);
    const body = isOurs ? await readFile(new URL(name, folder)).catch(() => null) : null;
    if (!body) return response.writeHead(404).end();
    if (gzips && !gzipped.has(name)) gzipped.set(name, gzipSync(body));
    const encoding = gzips ? { "content-encoding": "gzip" } : {};
    response.writeHead(200, { "content-type": types[extname(name)] ?? "application/octet-stream", ...encoding }).end(gzipped.get(name) ?? body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${base}`, stop, publish: (/** @type {URL} */ other) => (folder = other) };
}
