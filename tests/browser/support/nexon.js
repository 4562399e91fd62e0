// A stand-in for Nexon's Open API on loopback, with one made-up character.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../../scripts/server.js";

export const RESPONSES = JSON.parse(readFileSync("tests/cases/characters/nexon.json", "utf8"));
export const KEY = "test_made_up_key";
const OCID = "made-up-ocid";

const error = (code, status = 400) => ({ status, body: { error: { name: `OPENAPI000${code}`, message: "" } } });

function reply({ pathname, searchParams }, headers, overrides) {
  const path = pathname.split("/v1/")[1];
  if (headers["x-nxopen-api-key"] !== KEY) return error("05");
  if (overrides[path]) return overrides[path];
  if (path === "id") return searchParams.get("character_name") === "만든이" ? { body: { ocid: OCID } } : error("04");
  if (searchParams.get("ocid") !== OCID) return error("03");
  return RESPONSES[path] ? { body: RESPONSES[path] } : error("06");
}

/** Starts it, and a copy of the site whose page for a key points at it, policy and all. */
export async function mockNexon(page) {
  const mock = { requests: [], overrides: {}, error };
  const server = createServer((request, response) => {
    const allowed = { "access-control-allow-origin": request.headers.origin, "access-control-allow-headers": "x-nxopen-api-key" };
    if (request.method === "OPTIONS") return response.writeHead(204, allowed).end();
    mock.requests.push({ url: request.url, headers: request.headers, time: performance.now() });
    const { status = 200, body } = reply(new URL(request.url, "http://127.0.0.1"), request.headers, mock.overrides);
    return response.writeHead(status, allowed).end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const folder = mkdtempSync(join(tmpdir(), "breakeven-"));
  cpSync("dist", folder, { recursive: true });
  const host = `http://127.0.0.1:${server.address().port}`;
  writeFileSync(join(folder, "nexon.html"), readFileSync("dist/nexon.html", "utf8").replaceAll("https://open.api.nexon.com", host));
  const site = await serve(folder);
  page.on("close", () => {
    server.close();
    site.close();
    rmSync(folder, { recursive: true });
  });
  return Object.assign(mock, { site: site.url });
}
