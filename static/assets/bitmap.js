// Puts a map's colours on a canvas in one call, and measures a chart's text. `src/web/browser/dom.rs` calls these.

const scratch = document.createElement("canvas");

/**
 * @param {Uint8Array<ArrayBuffer>} rgba
 * @param {number} width
 */
function imageOf(rgba, width) {
  return new ImageData(new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length), width);
}

/** @param {ImageData} image */
function staged(image) {
  if (scratch.width !== image.width || scratch.height !== image.height) {
    Object.assign(scratch, { width: image.width, height: image.height });
  }
  scratch.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
  return scratch;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Uint8Array<ArrayBuffer>} rgba
 * @param {number} width
 * @param {Float64Array} box The left, top, width and height to stretch it over.
 */
export function drawBitmap(context, rgba, width, box) {
  context.drawImage(staged(imageOf(rgba, width)), box[0], box[1], box[2], box[3]);
}

/**
 * @param {Uint8Array<ArrayBuffer>} rgba
 * @param {number} width
 */
export const bitmapUrl = (rgba, width) => staged(imageOf(rgba, width)).toDataURL();

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const MOST_REMEMBERED = 2000;

/**
 * A chart has much the same labels from one keystroke to the next.
 * @type {Map<string, number>}
 */
const widths = new Map();

/**
 * @param {string} text
 * @param {string} font As CSS writes it.
 */
export function textWidth(text, font) {
  const key = `${font}\n${text}`;
  const known = widths.get(key);
  if (known !== undefined) return known;
  if (widths.size >= MOST_REMEMBERED) widths.clear();
  ruler.font = font;
  const { width } = ruler.measureText(text);
  widths.set(key, width);
  return width;
}
