// Gives the page made-up pictures, by paste or as the frames of a shared window. The `pictures` crate's tests draw them.
import { readFileSync } from "node:fs";
import { expect, words } from "./player.js";

/** The first picture waits for the reader, and perhaps for its OCR engine. */
export const READING = { timeout: 45_000 };

export const fixture = (name) => readFileSync(`tests/fixtures/pictures/${name}.png`);
export const dialog = (page) => page.getByRole("dialog", { name: words("read-my-screen") });
export const card = (page, name) => dialog(page).getByRole("group", { name, exact: true });

/** Sends a paste or a drop of PNG files to whatever has the focus. */
async function send(page, type, pictures) {
  await page.evaluate(([type, pictures]) => {
    const transfer = new DataTransfer();
    for (const base64 of pictures) transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "image.png", { type: "image/png" }));
    const options = { bubbles: true, cancelable: true, clipboardData: transfer, dataTransfer: transfer };
    document.activeElement.dispatchEvent(type === "paste" ? new ClipboardEvent(type, options) : new DragEvent(type, options));
  }, [type, pictures.map((picture) => picture.toString("base64"))]);
}

export const paste = (page, ...pictures) => send(page, "paste", pictures);
export const drop = (page, ...pictures) => send(page, "drop", pictures);

/** Puts a canvas in place of the window that the browser would ask the player for. */
export async function fakeWindow(page) {
  const game = await page.evaluateHandle(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 800 });
    const game = { canvas, isAllowed: true };
    // A canvas gives a frame only when it is drawn on.
    setInterval(() => {
      const context = Object.assign(canvas.getContext("2d"), { fillStyle: "#5d8a5a" });
      context.fillRect(0, 0, canvas.width, canvas.height);
      if (game.panel) context.drawImage(game.panel, 300, 40);
    }, 100);
    navigator.mediaDevices.getDisplayMedia = async () => {
      if (!game.isAllowed) throw new DOMException("Permission denied", "NotAllowedError");
      return (game.stream = canvas.captureStream());
    };
    return game;
  });
  return {
    allow: (isAllowed) => game.evaluate((game, isAllowed) => void Object.assign(game, { isAllowed }), isAllowed),
    resize: (width, height) => game.evaluate(({ canvas }, size) => void Object.assign(canvas, size), { width, height }),
    /** Shows a panel until it has its card. */
    async hover(picture, expected) {
      await game.evaluate(async (game, base64) => {
        game.panel = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      }, picture.toString("base64"));
      await expect(expected).toBeVisible(READING);
    },
    /** As the browser's own button does. */
    endSharing: () => game.evaluate(({ stream }) => stream.getVideoTracks()[0].dispatchEvent(new Event("ended"))),
    isShared: () => game.evaluate(({ stream }) => stream.active),
  };
}
