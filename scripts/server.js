// A static file server for this machine only. Usage: node scripts/server.js FOLDER PORT [PATH]
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { pathToFileURL } from "node:url";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder under `base`, and notes the paths that are asked for. Port 0 takes any free one.
 * @param {string} folder
 * @returns {Promise<{ url: string, asked: string[], close(): void }>}
 */
export function serve(folder, port = 0, base = "/") {
  /** @type {string[]} */
  const asked = [];
  const server = createServer(async (request, response) => {
    asked.push(request.url ?? "");
    try {
      const path = normalize(new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html"));
      if (!path.startsWith(normalize(base))) throw new Error("outside the site");
      const content = await readFile(join(folder, path.slice(base.length)));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(content);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${base}`, asked, close: () => server.close().closeAllConnections() });
    });
  });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [folder, port, base] = process.argv.slice(2);
  console.log(`Breakeven is at ${(await serve(folder, Number(port), base)).url}`);
}
