// Serves dist/ from a sub-path, as a plain static host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const BASE = "/some/where/";
const DIST = new URL("../../dist/", import.meta.url);
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/** Resolves to the app's address and a function that stops the server. */
export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.slice(BASE.length) || "index.html";
    const isOurs = pathname.startsWith(BASE) && /^[\w.-]+$/.test(name);
    const body = isOurs ? await readFile(new URL(name, DIST)).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${BASE}`, stop };
}
