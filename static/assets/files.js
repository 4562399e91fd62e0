// Files in and out, and the clipboard. `src/web/browser/files.rs` calls these.
import { takeHandOver } from "./hand-over.js";

/** @typedef {import("./readers.js").ReadResult} ReadResult */

/**
 * Turns a file into text. Most files are UTF-8, and do not need the readers to be downloaded.
 * @param {File} file
 * @returns {Promise<ReadResult>}
 */
async function read(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return { Ok: [{ name: "", text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) }] };
  } catch {
    const worker = new Worker(new URL("./readers-worker.js", import.meta.url), { type: "module" });
    worker.postMessage(bytes, [bytes.buffer]);
    const reply = new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    return (await reply.finally(() => worker.terminate())).data;
  }
}

/**
 * Gives the texts of all the files, or the first error.
 * @param {File[]} files
 * @param {number} megabytes The limit on all the files together.
 * @returns {Promise<ReadResult>}
 */
async function readAll(files, megabytes) {
  if (files.reduce((bytes, file) => bytes + file.size, 0) > megabytes * 1e6) return { Err: { kind: "too_large", megabytes } };
  try {
    const results = await Promise.all(files.map(read));
    return results.find((result) => "Err" in result) ?? { Ok: results.flatMap((result) => ("Ok" in result ? result.Ok : [])) };
  } catch {
    return { Err: { kind: "unreadable" } };
  }
}

/** @param {File} file */
const isPicture = (file) => file.type.startsWith("image/");

/**
 * The files that were chosen, or those that were dropped or pasted apart from pictures, which `takePictures` takes.
 * @param {Event & Partial<DragEvent & ClipboardEvent>} event
 */
function textFiles(event) {
  const transfer = event.dataTransfer ?? event.clipboardData;
  if (transfer) return [...transfer.files].filter((file) => !isPicture(file));
  return takeChosen(event);
}

/**
 * Empties a file picker, so that the same file can be chosen again, and gives its files.
 * @param {Event} event
 */
export function takeChosen(event) {
  const picker = /** @type {HTMLInputElement} */ (event.target);
  const files = [...(picker.files ?? [])];
  picker.value = "";
  return files;
}

/**
 * Gives the pictures that were dropped or pasted, and keeps the browser from opening them.
 * @param {Event & Partial<DragEvent & ClipboardEvent>} event
 * @param {boolean} takesAnyFile Whether a file of another kind counts too, so that the reader can say what is wrong with it.
 */
export function takePictures(event, takesAnyFile) {
  const files = [...((event.dataTransfer ?? event.clipboardData)?.files ?? [])].filter((file) => takesAnyFile || isPicture(file));
  const text = event.clipboardData?.getData("text/plain").trim();
  // Excel puts a picture of the cells beside their text. A file manager puts the file's name beside the file.
  if (text && !files.some((file) => text.includes(file.name))) return [];
  if (files.length > 0) event.preventDefault();
  return files;
}

/**
 * Fetches the code that reads pictures, and gives `done` that module, or nothing if it could not be fetched.
 * @param {(sources?: typeof import("./picture-sources.js")) => void} done
 */
export const loadPictureSources = (done) => void import("./picture-sources.js").then(done, () => done());

/**
 * Reads the file that was chosen or dropped, or the table that was pasted. Other drops and pastes are left alone.
 * @param {Event & Partial<DragEvent & ClipboardEvent>} event
 * @param {number} megabytes
 * @param {(result: ReadResult) => void} done
 */
export function receive(event, megabytes, done) {
  const pasted = (event.dataTransfer ?? event.clipboardData)?.getData("text/plain") ?? "";
  const [file] = textFiles(event);
  const isTable = /\S\s*[\r\n]+\s*\S/.test(pasted);
  if (!isTable && !file) return;
  event.preventDefault();
  if (isTable || !file) return done({ Ok: [{ name: "", text: pasted }] });
  readAll([file], megabytes).then(done);
}

/**
 * Reads every file that was chosen, dropped or pasted. Pasted text is left alone.
 * @param {Parameters<typeof receive>[0]} event
 * @param {number} megabytes The limit on all the files together.
 * @param {Parameters<typeof receive>[2]} done
 */
export function receiveAll(event, megabytes, done) {
  const files = textFiles(event);
  if (files.length === 0) return;
  event.preventDefault();
  readAll(files, megabytes).then(done);
}

/** Files that another page of the site has fetched for a tool. They are removed from storage when this page starts. */
const handed = takeHandOver();

/** The ids of the game and the tool that files were handed to. It is empty if there are no such files. */
export const handedTo = () => (handed ? [handed.game, handed.tool] : []);

/** Gives the texts of those files on the first call, and nothing afterwards. */
export const takeHanded = () => handed?.files.splice(0) ?? [];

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
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function toPng(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * image.width, height: 2 * image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The canvas gave no PNG.")))));
}

/**
 * @param {string} name
 * @param {string} svg
 */
export async function downloadAsPng(name, svg) {
  download(name, await toPng(svg));
}

/**
 * Promises the clipboard a picture, which the caller then gives to `finish` as an SVG.
 * @param {(isCopied: boolean) => void} done
 */
export function beginPictureCopy(done) {
  /** @type {(svg: string) => void} */
  let finish = () => {};
  const png = new Promise((resolve) => (finish = resolve)).then(toPng);
  // An async function turns a missing clipboard into a rejection, and still starts within the click.
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
  write().then(() => done(true), () => done(false));
  return { finish };
}

/**
 * @param {string} text
 * @param {(isCopied: boolean) => void} done
 */
export function copy(text, done) {
  Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(() => done(true), () => done(false));
}
