// Passes files from one of the site's pages to a tool of the calculator, in the same tab.

/** @typedef {{ game: string, tool: string, files: string[] }} HandOver */

const KEY = "breakeven.hand-over";

/** @param {HandOver} files */
export function handOver(files) {
  sessionStorage.setItem(KEY, JSON.stringify(files));
  location.replace("./");
}

/** @returns {HandOver | null} */
export function takeHandOver() {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return JSON.parse(text ?? "null");
  } catch {
    // Where storage is blocked, nothing can have been left in it.
    return null;
  }
}
