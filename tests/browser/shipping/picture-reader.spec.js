// The picture reader's worker and its OCR engine: what is fetched and when, what is refused, and what follows a failure.
import { readFileSync } from "node:fs";
import { Player, drawsAMap, expect, test } from "../support/player.js";
import { drawSoulShield } from "../support/soul-shield.js";

const TOOLTIP = readFileSync("tests/fixtures/pictures/tooltip-hat.png");
const OLD_TOOLTIP = readFileSync("tests/fixtures/pictures/tooltip-old.png");
const SHIELD = { name: "Profane Soul Shield", slot: 8, set: "Horror's Oath", stats: [["HP", 2410, 5139], ["Critical Damage", 76, 94]] };
const SHIELD_AS_READ = {
  name: { sure: SHIELD.name },
  slot: { sure: 8 },
  set: { sure: SHIELD.set },
  stats: [{ sure: { id: "hp", amount: 2410 } }, { sure: { id: "crit_damage_rating", amount: 76 } }],
};

/** Sends all the files at once, and gives their outcomes. A number stands for a file of that many zeros. */
const readAll = (page, game, files) =>
  page.evaluate(async ({ game, files }) => {
    const { readImage } = await import(new URL("pictures-client.js", document.querySelector("script[type=module]").src).href);
    return Promise.all(files.map((file) => readImage(game, new Uint8Array(file))));
  }, { game, files: files.map((file) => (typeof file === "number" ? file : [...file])) });

const readShield = async (page) => {
  const [outcome] = await readAll(page, "blade_and_soul", [await drawSoulShield(page, SHIELD)]);
  return outcome.Ok?.[0].panel.blade_and_soul ?? outcome.Err;
};

test("the OCR engine is fetched when a picture first needs it, and then works offline", async ({ player, page }) => {
  const server = await drawsAMap(player, "dist");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const engineFiles = () => server.asked.filter((path) => path.includes("/ocr-"));
  expect(await readAll(page, "maplestory", [TOOLTIP])).toMatchObject([{ Ok: [{}] }]);
  expect(await readAll(page, "blade_and_soul", [TOOLTIP])).toEqual([{ Err: "no_panel" }]);
  expect(engineFiles()).toEqual([]);
  expect(await readShield(page)).toEqual(SHIELD_AS_READ);
  expect(engineFiles()).toHaveLength(3);
  server.close();
  await player.reload();
  const [old] = await readAll(page, "maplestory", [OLD_TOOLTIP]);
  expect(old.Ok[0].panel.maplestory.item).toMatchObject({ name: { sure: "Amber Gloves" }, level: { sure: 160 }, stars: { sure: 17 } });
});

test("files that are too large, damaged or no pictures are refused in order, and the next is read", async ({ player }) => {
  // A PNG's header has its width and height.
  const huge = Buffer.from(TOOLTIP);
  [16, 20].forEach((offset) => huge.writeUInt32BE(30_000, offset));
  const outcomes = await readAll(player.page, "maplestory", [30_000_001, huge, TOOLTIP.subarray(0, 40), 100, TOOLTIP]);
  expect(outcomes).toMatchObject([
    { Err: { too_many_bytes: { megabytes: 30 } } },
    { Err: { too_many_pixels: { megapixels: 20 } } },
    { Err: "not_a_picture" },
    { Err: "not_a_picture" },
    { Ok: [{}] },
  ]);
});

test("a failed download or a crash costs one picture, and the next gets a new worker", async ({ browser, site }) => {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const { page } = await new Player(await context.newPage()).open(site);
  for (const file of ["**/pictures-worker.js", "**/pictures_bg.wasm", "**/english.bin"]) {
    await context.route(file, (route) => route.abort());
    expect(await readShield(page), file).toBe("reader_not_loaded");
    await context.unrouteAll();
  }
  expect(await readShield(page)).toEqual(SHIELD_AS_READ);

  const worker = page.workers().findLast((worker) => worker.url().endsWith("pictures-worker.js"));
  await worker.evaluate(() => void (self.OffscreenCanvas = undefined));
  expect(await readAll(page, "maplestory", [TOOLTIP, TOOLTIP])).toMatchObject([{ Err: "reader_crashed" }, { Ok: [{}] }]);
  await context.close();
});
