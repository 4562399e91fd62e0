// The API's `readPicture`, for the page and the module: the reader's worker finds the values, and the engine checks them.

/**
 * @param {unknown} request
 * @param {(request: unknown) => unknown} checkPicture The engine's call of that name.
 */
export async function readPicture(request, checkPicture) {
  if (typeof Worker === "undefined" || typeof createImageBitmap === "undefined") throw new Error("{{start-picture-needs-browser}}");
  const { image, ...rest } = /** @type {{ image?: unknown, game?: unknown }} */ (Object(request));
  if (!(image instanceof Uint8Array || image instanceof Blob)) throw new Error("{{start-picture-needs-image}}");
  // Only a browser may load the reader. A Blob is a copy, so the caller may reuse its bytes meanwhile.
  const file = new Blob([/** @type {BlobPart} */ (image)]);
  const { readImage } = await import("./pictures-client.js");
  return checkPicture({ ...rest, outcome: await readImage(String(rest.game), file) });
}
