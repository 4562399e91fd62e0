// Reads one file that is not UTF-8, away from the page. Ending the worker gives its memory back.
import init, { sheets } from "./readers.js";

self.onmessage = async ({ data: bytes }) => {
  try {
    await init();
  } catch {
    return postMessage({ problem: "The reader for this kind of file could not be loaded. Check your connection." });
  }
  try {
    postMessage({ parts: sheets(bytes) });
  } catch (error) {
    postMessage({ problem: error instanceof WebAssembly.RuntimeError ? "" : /** @type {Error} */ (error).message });
  }
};
