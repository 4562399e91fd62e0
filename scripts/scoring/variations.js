// What happens to a screenshot on its way to the page. This module runs in the browser.

/**
 * @typedef {object} Variation
 * @property {number} [scale]
 * @property {string} [filter] A CSS filter.
 * @property {[number, number, number, number]} [margins] Pixels of scenery to the left, above, to the right and below.
 * @property {number} [jpegQuality] From 0 to 1.
 */

/** @type {Record<string, Variation>} */
export const VARIATIONS = {
  original: {},
  "off-centre": { margins: [613, 87, 205, 331] },
  "jpeg-85": { jpegQuality: 0.85 },
  "enlarged-125": { scale: 1.25 },
  "enlarged-150": { scale: 1.5 },
  "enlarged-200": { scale: 2 },
  faded: { filter: "saturate(0.55) contrast(0.9)" },
  "shrunken-70": { scale: 0.7 },
  blurred: { filter: "blur(1.2px)" },
};

/** The side of one patch of the scenery, in pixels. */
const PATCH = 41;

/**
 * Fills the canvas with patches of many hues and lightnesses, which are the same on every run.
 * @param {OffscreenCanvasRenderingContext2D} context
 */
function drawScenery(context) {
  for (let top = 0; top < context.canvas.height; top += PATCH) {
    for (let left = 0; left < context.canvas.width; left += PATCH) {
      context.fillStyle = `hsl(${(left * 7 + top * 3) % 360} 45% ${15 + ((left * 3 + top * 5) % 70)}%)`;
      context.fillRect(left, top, PATCH, PATCH);
    }
  }
}

/**
 * Gives the bytes of the picture after a variation.
 * @param {Blob} picture
 * @param {Variation} variation
 */
export async function vary(picture, variation) {
  if (Object.keys(variation).length === 0) return new Uint8Array(await picture.arrayBuffer());
  const { scale = 1, filter = "none", margins: [left, top, right, bottom] = [0, 0, 0, 0], jpegQuality } = variation;
  const bitmap = await createImageBitmap(picture);
  const [width, height] = [Math.round(bitmap.width * scale), Math.round(bitmap.height * scale)];
  const canvas = new OffscreenCanvas(left + width + right, top + height + bottom);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  if (variation.margins) drawScenery(context);
  context.filter = filter;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, left, top, width, height);
  const varied = await canvas.convertToBlob(jpegQuality ? { type: "image/jpeg", quality: jpegQuality } : { type: "image/png" });
  return new Uint8Array(await varied.arrayBuffer());
}
