// Files in and out, and the clipboard. `src/web/browser/files.rs` calls these.

/**
 * UTF-16 by its byte order mark or its zero bytes, else UTF-8 if it is valid, else Windows-1252.
 * @param {Uint8Array} bytes
 */
export function decode(bytes) {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * Reads the file that was chosen or dropped, or the table that was pasted. Other drops and pastes are left alone.
 * @param {Event & Partial<DragEvent & ClipboardEvent>} event
 * @param {number} mostBytes
 * @param {(text: string | undefined, isTooLarge: boolean) => void} done Without text for a file that was not read.
 */
export function receive(event, mostBytes, done) {
  const transfer = event.dataTransfer ?? event.clipboardData;
  const picker = /** @type {HTMLInputElement} */ (event.target);
  const pasted = transfer?.getData("text/plain") ?? "";
  const file = (transfer ?? picker).files?.[0];
  const isTable = /\S\s*[\r\n]+\s*\S/.test(pasted);
  if (!isTable && !file) return;
  event.preventDefault();
  if (isTable || !file) return done(pasted, false);
  if (file.size > mostBytes) done(undefined, true);
  else file.arrayBuffer().then((bytes) => done(decode(new Uint8Array(bytes)), false), () => done(undefined, false));
  if (!transfer) picker.value = "";
}

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function download(name, content) {
  // Without a byte order mark, Excel reads a CSV as Windows-1252.
  const href = URL.createObjectURL(new Blob([name.endsWith(".csv") ? "\uFEFF" : "", content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {string} svg
 */
export async function downloadAsPng(name, svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * image.width, height: 2 * image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download(name, png));
}

/**
 * @param {string} text
 * @param {(isCopied: boolean) => void} done
 */
export function copy(text, done) {
  Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(() => done(true), () => done(false));
}
