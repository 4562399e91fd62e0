// The limits that only the page can reach, just past their edge, in a browser whose wasm memory is capped.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { launchOptions } from "../../scripts/chromium.js";
import { expect, test } from "./player.js";

const WASM_PAGES_IN_400_MB = 6100;
const MEGABYTE = 1_000_000;

test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, `--js-flags=--wasm-max-mem-pages=${WASM_PAGES_IN_400_MB}`] } });

/** As docs/formats.md describes it. */
function fragment(json) {
  const body = deflateRawSync(json).toString("base64").replaceAll("+", "-").replaceAll("/", ".").replaceAll("=", "");
  const checksum = Buffer.from(body).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
  return `#v1-${body}-${checksum.toString(16).padStart(8, "0")}`;
}

/** The test workbook, with some XML added to its last row, and a file that fills it up to that size unpacked. */
function workbook(cells, bytes) {
  const program = `
import io, sys, zipfile
source, packed = zipfile.ZipFile("tests/cases/tables/inventory.xlsx"), io.BytesIO()
files = {name: source.read(name) for name in source.namelist()}
sheet, end = "xl/worksheets/sheet1.xml", b"</row></sheetData>"
files[sheet] = files[sheet].replace(end, b'${cells}' + end)
files["filler"] = b" " * (${bytes} - sum(map(len, files.values())))
with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
    for name, content in files.items():
        archive.writestr(name, content)
sys.stdout.buffer.write(packed.getvalue())`;
  return execFileSync("python3", ["-c", program]);
}

test("a link unpacks to 10 MB and 300,000 values, and no more", async ({ player, site }) => {
  const request = '{"game":"maplestory","inputs":{"boss_pct":123}}';
  await player.open(site + fragment(request.padEnd(10 * MEGABYTE + 1)));
  await expect(player.text("limit of 10 MB")).toBeVisible();
  await player.open(site + fragment(`[${"0,".repeat(300_000)}0]`));
  await expect(player.text("limit of 300,000 values")).toBeVisible();
  await player.open(site + fragment(request.padEnd(10 * MEGABYTE)));
  await expect(player.field("boss_pct")).toHaveValue("123");
});

test("a workbook unpacks to 100 MB and has 400 columns, and no more", async ({ player }) => {
  await player.press("Blade & Soul", "Best gear");
  await player.upload("Import a file", workbook("", 100 * MEGABYTE + 1));
  await expect(player.text("limit of 100 MB")).toBeVisible();
  // Column OK is the 401st.
  await player.upload("Import a file", workbook('<c r="OK3"><v>1</v></c>', 0));
  await expect(player.text("limit of 400 columns")).toBeVisible();
  await player.upload("Import a file", workbook("", 100 * MEGABYTE));
  await expect(player.text("Read 2 pieces")).toBeVisible();
});

test("a file of builds has 100 MB and 1,000 builds, and no more", async ({ player, page }, info) => {
  const file = (count) => JSON.stringify({ breakeven: 1, builds: Array.from({ length: count }, (_, at) => ({ name: `Build ${at}`, scenario: { game: "maplestory" } })) });
  const choose = async (text) => {
    writeFileSync(info.outputPath("builds.json"), text);
    await page.getByLabel("Import builds").setInputFiles(info.outputPath("builds.json"));
  };
  await player.press("Builds");
  await choose(file(1).padEnd(100 * MEGABYTE + 1));
  await expect(player.text("limit of 100 MB")).toBeVisible();
  await choose(file(1001));
  await expect(player.text("limit of 1,000 builds")).toBeVisible();
  await choose(file(1).padEnd(100 * MEGABYTE));
  await expect.poll(player.buildNames).toEqual(["Build 0"]);
});
