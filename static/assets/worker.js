// The other end of `engine-client.js`.
import init, * as engine from "./engine.js";

const ready = init();

/** @param {MessageEvent<{ id: number, call: import("./engine-client.js").Call, request: any }>} message */
self.onmessage = async ({ data: { id, call, request } }) => {
  let isLoaded = false;
  try {
    await ready;
    isLoaded = true;
    postMessage({ id, result: engine[call](request, (/** @type {string} */ progress) => postMessage({ id, progress })) });
  } catch (error) {
    const isFatal = !isLoaded || error instanceof WebAssembly.RuntimeError;
    postMessage({ id, error: /** @type {Error} */ (error).message, isFatal });
  }
};
