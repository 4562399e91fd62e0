// Calls Nexon's Open API with a player's own key.

/** @typedef {{ host: string, region: string, name: string, key: string }} Request */

/**
 * Puts values in the place of a text's variables.
 * @param {string} text
 * @param {Record<string, unknown>} values
 */
export const fillIn = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** A development key allows five requests a second. */
const PAUSE_MS = 250;
const PATIENCE_MS = 20_000;

/** Without these there is no character. */
const ESSENTIAL_PATHS = ["character/basic", "character/stat", "character/item-equipment", "character/symbol-equipment"];
const OTHER_PATHS = ["character/hyper-stat", "character/hexamatrix", "character/hexamatrix-stat", "user/union-raider", "character/ability", "character/set-effect", "character/link-skill"];
/** @type {Record<string, string[]>} */
const REGIONAL_PATHS = { maplestory: ["character/other-stat"], maplestorytw: ["character/familiar"] };

const SERVER_FAULT = "OPENAPI00001";
const NOT_PERMITTED = "OPENAPI00002";
const BAD_OCID = "OPENAPI00003";
const BAD_PARAMETER = "OPENAPI00004";
const BAD_KEY = "OPENAPI00005";
const BAD_PATH = "OPENAPI00006";

/** @type {Record<string, string>} */
const MEANINGS = {
  [SERVER_FAULT]: "{{nexon-server-fault}}",
  [NOT_PERMITTED]: "{{nexon-not-permitted}}",
  [BAD_OCID]: "{{nexon-bad-ocid}}",
  [BAD_PARAMETER]: "{{nexon-bad-parameter}}",
  [BAD_KEY]: "{{nexon-bad-key}}",
  [BAD_PATH]: "{{nexon-bad-path}}",
  OPENAPI00007: "{{nexon-over-limit}}",
  OPENAPI00009: "{{nexon-not-ready}}",
  OPENAPI00010: "{{nexon-game-maintenance}}",
  OPENAPI00011: "{{nexon-api-maintenance}}",
  OPENAPI00012: "{{nexon-key-rejected}}",
};

class Refusal extends Error {
  /**
   * @param {string} code
   * @param {number} status
   */
  constructor(code, status) {
    super(MEANINGS[code] ?? fillIn("{{nexon-unknown-error}}", { detail: code || status }));
    this.code = code;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
const isRefusal = (error, codes) => error instanceof Refusal && codes.includes(error.code);

let lastReplyAt = -Infinity;

/**
 * @param {Request} request
 * @param {string} path
 * @param {Record<string, string>} query
 * @returns {Promise<any>}
 */
async function get({ host, region, key }, path, query) {
  await new Promise((resolve) => setTimeout(resolve, Math.max(0, lastReplyAt + PAUSE_MS - performance.now())));
  const response = await fetch(`${host}/${region}/v1/${path}?${new URLSearchParams(query)}`, {
    headers: { "x-nxopen-api-key": key },
    credentials: "omit",
    redirect: "error",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => Promise.reject(new Error("{{nexon-unreachable}}")));
  const body = await response.json().catch(() => null);
  lastReplyAt = performance.now();
  if (!response.ok || body?.error) throw new Refusal(String(body?.error?.name ?? ""), response.status);
  if (!body) throw new Error("{{nexon-unreadable}}");
  return body;
}

/**
 * An ocid can change, so it is looked up each time.
 * @param {Request} request
 * @returns {Promise<string>}
 */
async function findCharacter(request) {
  const { name } = request;
  const { ocid } = await get(request, "id", { character_name: name }).catch((error) => {
    if (isRefusal(error, [BAD_OCID, BAD_PARAMETER])) return {};
    throw error;
  });
  if (!ocid) throw new Error(fillIn("{{nexon-not-found}}", { name }));
  return ocid;
}

/**
 * Gives the text of each response. One that is not essential is left out if it fails, and the preview says what is missing.
 * @param {Request} request
 * @param {(step: number, steps: number) => void} onProgress Steps count from 1.
 * @returns {Promise<string[]>}
 */
export async function fetchCharacter(request, onProgress) {
  if (!request.name) throw new Error("{{nexon-no-name}}");
  if (!/^[!-~]+$/.test(request.key)) throw new Error("{{nexon-not-a-key}}");
  const paths = [...ESSENTIAL_PATHS, ...OTHER_PATHS, ...(REGIONAL_PATHS[request.region] ?? [])];
  onProgress(1, paths.length + 1);
  const ocid = await findCharacter(request);
  const files = [];
  for (const [index, path] of paths.entries()) {
    onProgress(index + 2, paths.length + 1);
    const body = await get(request, path, { ocid }).catch((error) => {
      if (ESSENTIAL_PATHS.includes(path)) throw error;
    });
    if (path === "character/basic" && !body.character_level) {
      throw new Error("{{nexon-no-data}}");
    }
    if (body) files.push(JSON.stringify({ ...body, character_name: undefined, character_image: undefined }));
  }
  return files;
}
