// Reads pictures in a web worker, one at a time and in order. `pictures-worker.js` is the other end.

/** @typedef {import("./pictures.js").Outcome} Outcome */

/** @type {Worker | undefined} */
let worker;
/**
 * Settles when every picture so far has been read. Pictures wait here rather than in the worker, so that a crash loses only one.
 * @type {Promise<unknown>}
 */
let queue = Promise.resolve();

/**
 * @param {string} game
 * @param {Blob | ImageBitmap} source
 * @returns {Promise<Outcome>}
 */
function askWorker(game, source) {
  return new Promise((resolve) => {
    worker ??= new Worker(new URL("./pictures-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: outcome }) => resolve(outcome);
    // The worker catches its own errors, so this means that its scripts did not arrive.
    worker.onerror = () => resolve({ Err: "reader_not_loaded" });
    try {
      worker.postMessage({ game, source }, source instanceof Blob ? [] : [source]);
    } catch {
      // A frame that is already closed cannot be sent.
      resolve({ Err: "not_a_picture" });
    }
  });
}

/** @type {typeof askWorker} */
async function readNow(game, source) {
  const outcome = await askWorker(game, source).catch(() => /** @type {Outcome} */ ({ Err: "reader_not_loaded" }));
  // A crash leaves wasm's memory in no state to use, and a worker never fetches a script again that once failed.
  if ("Err" in outcome && (outcome.Err === "reader_crashed" || outcome.Err === "reader_not_loaded")) {
    worker?.terminate();
    worker = undefined;
  }
  return outcome;
}

/**
 * Finds and reads the game's panels in a picture. It never rejects.
 * @param {string} game The game's id.
 * @param {Blob | Uint8Array<ArrayBuffer> | ImageBitmap} source A PNG or JPEG file, or a captured frame, which is then closed.
 * @returns {Promise<Outcome>}
 */
export function readImage(game, source) {
  // A Blob is a copy, so the caller may change its bytes while they wait.
  const picture = ArrayBuffer.isView(source) ? new Blob([source]) : source;
  const outcome = queue.then(() => readNow(game, picture));
  queue = outcome;
  return outcome;
}
