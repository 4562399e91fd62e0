// Decodes and reads one picture for each message from `pictures-client.js`. Nothing of a picture is kept afterwards.
import { Tesseract } from "./pictures-ocr.js";
import init, { read, refuseHeader, refuseLength, refuseSize } from "./pictures.js";

/** @typedef {import("./pictures.js").Outcome} Outcome */

const tesseract = new Tesseract();

/** @param {Promise<unknown>} work */
const succeeds = (work) => work.then(() => true, () => false);

/**
 * @param {string} game
 * @param {Blob} file
 * @returns {Promise<Outcome>}
 */
async function readFile(game, file) {
  const lengthRefusal = refuseLength(file.size);
  if (lengthRefusal) return { Err: lengthRefusal };
  // A file may have been moved since it was picked.
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  const headerRefusal = refuseHeader(new Uint8Array(bytes));
  if (headerRefusal) return { Err: headerRefusal };
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  return bitmap ? readBitmap(game, bitmap) : { Err: "not_a_picture" };
}

/** @param {ImageBitmap} bitmap */
function pixelsOf(bitmap) {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.drawImage(bitmap, 0, 0);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  // This frees the canvas's copy at once, rather than at the next garbage collection.
  canvas.width = 0;
  return pixels;
}

/**
 * @param {string} game
 * @param {ImageBitmap} bitmap
 * @returns {Promise<Outcome>}
 */
async function readBitmap(game, bitmap) {
  const refusal = refuseSize(bitmap.width, bitmap.height);
  if (refusal) {
    bitmap.close();
    return { Err: refusal };
  }
  const { data, width, height } = pixelsOf(bitmap);
  bitmap.close();
  const attempt = () => read(game, data, width, height, tesseract);
  const outcome = attempt();
  const needsTesseract = "Err" in outcome && outcome.Err === "reader_not_loaded";
  const result = needsTesseract && (await succeeds(tesseract.load())) ? attempt() : outcome;
  // This frees the pixels at once in browsers that can. Otherwise many frames pile up before each garbage collection.
  /** @type {{ transfer?(length: number): unknown }} */ (data.buffer).transfer?.(0);
  return result;
}

/** @param {MessageEvent<{ game: string, source: Blob | ImageBitmap }>} message */
self.onmessage = async ({ data: { game, source } }) => {
  if (!(await succeeds(init()))) return postMessage({ Err: "reader_not_loaded" });
  try {
    postMessage(await (source instanceof Blob ? readFile(game, source) : readBitmap(game, source)));
  } catch (error) {
    console.error(error);
    postMessage({ Err: "reader_crashed" });
  }
};
