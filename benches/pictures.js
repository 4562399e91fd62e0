// Reading pictures beside Tesseract alone, and live capture's rate and memory. $PICTURES may name a folder of real screenshots.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

const MADE_UP_TOOLTIP = "tests/fixtures/pictures/tooltip-weapon.png";
const FRAMES_A_ROUND = 100;
const ROUNDS = 6;

/** @param {string} path */
const base64Of = (path) => readFileSync(path).toString("base64");

/**
 * Both times are from a file's bytes to its text, with everything loaded. Tesseract has its default settings, and is given the
 * picture as it is, although it reads small text well only when that is enlarged, which takes longer.
 * @param {import("./run.js").Open} open
 */
async function reading(open) {
  const folder = process.env.PICTURES;
  const realOnes = folder ? readdirSync(folder).filter((name) => /\.(png|jpe?g)$/i.test(name)).map((name) => join(folder, name)) : [];
  const page = await open("dist/");
  const tesseract = await page.evaluateHandle(async (folder) => {
    const engine = await (await import(`${folder}/tesseract.js`)).createOCREngine();
    const model = (await fetch(`${folder}/english.bin`)).body?.pipeThrough(new DecompressionStream("gzip"));
    engine.loadModel(await new Response(model).arrayBuffer());
    return engine;
  }, `/dist/${readdirSync("dist").find((name) => name.startsWith("ocr-"))}`);
  const rows = [];
  for (const path of [MADE_UP_TOOLTIP, ...realOnes]) {
    const { kind, ours, peer } = await page.evaluate(async ({ tesseract, base64 }) => {
      const { median } = await import(`${location.origin}/benches/shared.js`);
      const image = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const read = () => /** @type {any} */ (window).breakeven.readPicture({ game: "maplestory", image }).catch(() => ({ kind: "refused" }));
      const recognise = async () => {
        tesseract.loadImage(await createImageBitmap(new Blob([image])));
        tesseract.getText();
      };
      return { kind: (await read()).kind, ours: await median(read, 9, 2), peer: await median(recognise, 3, 1) };
    }, { tesseract, base64: base64Of(path) });
    rows.push({ picture: basename(path), kind, "readPicture ms": +ours.toFixed(1), "Tesseract ms": +peer.toFixed(0), "times as fast": +(peer / ours).toFixed(1) });
  }
  await page.close();
  return rows;
}

/**
 * Runs in the page. Shares a made-up 1080p screen with the page's own capture, and gives a function that waits for some frames.
 * @param {{ assets: string, base64: string }} settings
 */
async function shareMadeUpScreen({ assets, base64 }) {
  const tooltip = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
  const scenery = new OffscreenCanvas(1920, 1080);
  const painter = /** @type {OffscreenCanvasRenderingContext2D} */ (scenery.getContext("2d"));
  // Large primes scatter the blocks, in the same way on every run.
  for (let block = 0; block < 20_000; block++) {
    painter.fillStyle = `hsl(${block * 47} 45% ${(block * 13) % 90}%)`;
    painter.fillRect((block * 7919) % 1931, (block * 104_729) % 1087, 2 + (block % 41), 2 + (block % 29));
  }
  const screen = Object.assign(document.createElement("canvas"), { width: scenery.width, height: scenery.height });
  const context = /** @type {CanvasRenderingContext2D} */ (screen.getContext("2d"));
  navigator.mediaDevices.getDisplayMedia = async () => screen.captureStream();

  let [frames, tooltipsRead, hasTooltip] = [0, 0, true];
  const drawFrame = () => {
    context.drawImage(scenery, 0, 0);
    if (hasTooltip) context.drawImage(tooltip, (frames * 37) % (screen.width - tooltip.width), (frames * 11) % (screen.height - tooltip.height));
  };
  const onRead = (/** @type {object} */ outcome) => {
    frames += 1;
    tooltipsRead += Number("Ok" in outcome);
    drawFrame();
  };
  (await import(`${assets}/picture-sources.js`)).startCapture("maplestory", onRead, () => {});
  drawFrame();

  return async (/** @type {{ count: number, withTooltip: boolean }} */ { count, withTooltip }) => {
    const before = { frames, tooltipsRead, time: performance.now() };
    hasTooltip = withTooltip;
    while (frames < before.frames + count) await new Promise((resolve) => setTimeout(resolve, 10));
    return { frames, tooltipsRead: tooltipsRead - before.tooltipsRead, rate: (1000 * (frames - before.frames)) / (performance.now() - before.time) };
  };
}

/**
 * The resident memory of the browser's processes for pages, which also holds the frames that JavaScript's heap does not count.
 * @param {import("@playwright/test").Page} page
 */
async function residentBytes(page) {
  const session = await /** @type {import("@playwright/test").Browser} */ (page.context().browser()).newBrowserCDPSession();
  const renderers = (await session.send("SystemInfo.getProcessInfo")).processInfo.filter(({ type }) => type === "renderer");
  const kibibytes = execFileSync("ps", ["-o", "rss=", "-p", renderers.map(({ id }) => id).join()], { encoding: "utf8" });
  return kibibytes.trim().split(/\s+/).reduce((sum, each) => sum + 1024 * Number(each), 0);
}

/**
 * The capture takes five frames a second, and skips any that come while it is busy. Rounds with and without a tooltip take turns.
 * @param {import("./run.js").Open} open
 */
async function capture(open) {
  const page = await open("dist/");
  const assets = await page.evaluate(() => new URL(".", /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]")).src).href);
  const waitForFrames = await page.evaluateHandle(shareMadeUpScreen, { assets: assets.slice(0, -1), base64: base64Of(MADE_UP_TOOLTIP) });
  const rows = [];
  for (let round = 0; round < ROUNDS; round++) {
    const withTooltip = round % 2 === 0;
    const { frames, tooltipsRead, rate } = await waitForFrames.evaluate((wait, round) => wait(round), { count: FRAMES_A_ROUND, withTooltip });
    const worker = page.workers().find((worker) => worker.url().endsWith("pictures-worker.js"));
    const wasm = await worker?.evaluate(async () => (await (await import(new URL("pictures.js", location.href).href)).default()).memory.buffer.byteLength);
    rows.push({
      frames,
      screen: withTooltip ? "with a tooltip" : "with no panel",
      "tooltips read": tooltipsRead,
      "frames a second": +rate.toFixed(1),
      "wasm MB": +(wasm / 1e6).toFixed(1),
      "resident MB": +((await residentBytes(page)) / 1e6).toFixed(0),
    });
  }
  await page.close();
  return rows;
}

export const pictures = [reading, capture];
