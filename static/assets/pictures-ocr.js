// Tesseract, as the `Ocr` of pictures/src/ocr/engine.rs. It is a large download, so it is loaded only when a picture needs it.

/** `scripts/bundle-ocr` fills this folder, and `scripts/stamp` moves it and changes this path. */
const FOLDER = new URL("./ocr/", import.meta.url);
/** Tesseract's page segmentation mode for one block of text. */
const SINGLE_BLOCK = "6";

async function fetchModel() {
  const response = await fetch(new URL("english.bin", FOLDER));
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function createEngine() {
  /** @type {typeof import("tesseract-wasm")} */
  const { createOCREngine } = await import(new URL("tesseract.js", FOLDER).href);
  return createOCREngine();
}

export class Tesseract {
  /** @type {import("tesseract-wasm").OCREngine | undefined} */
  #engine;

  async load() {
    const [engine, model] = await Promise.all([createEngine(), fetchModel()]);
    engine.loadModel(model);
    engine.setVariable("tessedit_pageseg_mode", SINGLE_BLOCK);
    // Text is always dark on light, so Tesseract need not try unclear lines again in negative.
    engine.setVariable("tessedit_do_invert", "0");
    this.#engine = engine;
  }

  /**
   * Gives the words of a page, or nothing until `load` has finished.
   * @param {Uint8Array} grey One byte for each pixel.
   * @param {number} width
   * @param {number} height
   */
  recognise(grey, width, height) {
    if (!this.#engine) return undefined;
    const page = new ImageData(width, height);
    page.data.fill(255);
    grey.forEach((level, pixel) => page.data.fill(level, 4 * pixel, 4 * pixel + 3));
    this.#engine.loadImage(page);
    const words = this.#engine.getTextBoxes("word");
    this.#engine.clearImage();
    return words.map(({ text, confidence, rect: { left, top, right, bottom } }) => ({
      text,
      confidence,
      area: { left, top, width: right - left, height: bottom - top },
    }));
  }
}
