// The games' big tables, which `src/games/big_table.rs` asks for when it first needs one.

const FILES = ["neopets.txt", "new_world.txt"];

/** @type {Map<string, string>} */
const kept = new Map();

/** @param {string} file */
const urlOf = (file) => new URL(file, import.meta.url);

/** Takes the tables that the service worker has stored, with no download. Not every browser lets it answer `tableText`. */
export async function takeStoredTables() {
  for (const file of FILES) {
    const response = await globalThis.caches?.match(urlOf(file));
    if (response) kept.set(file, await response.text());
  }
}

/**
 * Waits for the download, of about 10 KB, since `calculate` and the other calls that need a table give no promise.
 * @param {string} file
 * @returns {string | undefined}
 */
export function tableText(file) {
  if (kept.has(file)) return kept.get(file);
  const request = new XMLHttpRequest();
  request.open("GET", urlOf(file), false);
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.responseText : undefined;
}
