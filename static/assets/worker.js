// The other end of `engine-client.js`.
import init, { call, search } from "./engine.js";

const ready = init();

self.onmessage = async ({ data: { id, task, request } }) => {
  let isLoaded = false;
  try {
    await ready;
    isLoaded = true;
    const report = (/** @type {string} */ progress) => postMessage({ id, progress });
    postMessage({ id, result: task ? search(task, request, report) : call("optimise", request, "") });
  } catch (error) {
    const isFatal = !isLoaded || error instanceof WebAssembly.RuntimeError;
    postMessage({ id, error: /** @type {Error} */ (error).message, isFatal });
  }
};
