// The other end of `engine-client.js`.
import init, { optimise, readCharacter, search } from "./engine.js";

const ready = init();

self.onmessage = async ({ data: { id, ...job } }) => {
  let isLoaded = false;
  try {
    await ready;
    isLoaded = true;
    const report = (/** @type {string} */ progress) => postMessage({ id, progress });
    const call = () => ("optimise" in job ? optimise(job.optimise) : readCharacter(job.readCharacter));
    postMessage({ id, result: "search" in job ? search(job.search, report) : call() });
  } catch (error) {
    const isFatal = !isLoaded || error instanceof WebAssembly.RuntimeError;
    postMessage({ id, error: /** @type {Error} */ (error).message, isFatal });
  }
};
