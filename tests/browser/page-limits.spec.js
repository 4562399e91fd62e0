// The limits that only the page can reach, just past their edge, in a browser whose wasm memory is capped.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { launchOptions } from "../../scripts/chromium.js";
import { expect, test } from "./support/player.js";

const WASM_PAGES_IN_400_MB = 6100;
const MEGABYTE = 1_000_000;

test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, `--js-flags=--wasm-max-mem-pages=${WASM_PAGES_IN_400_MB}`] } });

/** As docs/formats.md describes it. */
function fragment(json) {
  const body = deflateRawSync(json).toString("base64").replaceAll("+", "-").replaceAll("/", ".").replaceAll("=", "");
  const checksum = Buffer.from(body).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
  return `#v1-${body}-${checksum.toString(16).padStart(8, "0")}`;
}

/** The test workbook, with some XML added to its last row, and a file that fills it up to a size unpacked or packed. */
function workbook({ cells = "", unpacked = 0, packed = 0 }) {
  const program = `
import io, sys, zipfile
source = zipfile.ZipFile("tests/cases/tables/inventory.xlsx")
files = {name: source.read(name) for name in source.namelist()}
sheet, end = "xl/worksheets/sheet1.xml", b"</row></sheetData>"
files[sheet] = files[sheet].replace(end, sys.stdin.buffer.read() + end)
files["filler"] = b" " * (${unpacked} - sum(map(len, files.values())))
def pack(padding):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
        archive.writestr("padding", b" " * padding, zipfile.ZIP_STORED)
    return packed.getvalue()
sys.stdout.buffer.write(pack(${packed} - len(pack(0))))`;
  return execFileSync("python3", ["-c", program], { input: cells, maxBuffer: 20 * MEGABYTE });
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
  await player.upload("Import a file", workbook({ unpacked: 100 * MEGABYTE + 1 }));
  await expect(player.text("limit of 100 MB")).toBeVisible();
  // Column OK is the 401st.
  await player.upload("Import a file", workbook({ cells: '<c r="OK3"><v>1</v></c>' }));
  await expect(player.text("limit of 400 columns")).toBeVisible();
  await player.upload("Import a file", workbook({ unpacked: 100 * MEGABYTE }));
  await expect(player.text("Read 2 pieces")).toBeVisible();
});

test("a workbook has 10 MB and as much text a sheet, and no more", async ({ player }) => {
  await player.press("Blade & Soul", "Best gear");
  await player.upload("Import a file", workbook({ packed: 10 * MEGABYTE + 1 }));
  await expect(player.text("limit of 10 MB")).toBeVisible();
  await player.upload("Import a file", workbook({ packed: 10 * MEGABYTE }));
  await expect(player.text("Read 2 pieces")).toBeVisible();
  await expect(player.text("limit of 10 MB")).toHaveCount(0);
  const cells = `<c r="Z3" t="inlineStr"><is><t>${"x".repeat(10 * MEGABYTE)}</t></is></c>`;
  await player.upload("Import a file", workbook({ cells }));
  await expect(player.text("limit of 10 MB")).toBeVisible();
});

test("an inventory has 10 MB of text, however many files it came in", async ({ player }) => {
  const piece = (letter, bytes) => Buffer.from(`Slot,Name,AP\n1,${letter.repeat(bytes)},1`);
  await player.press("Blade & Soul", "Best gear");
  await player.upload("Import a file", piece("a", 5 * MEGABYTE));
  await player.press("Replace my inventory");
  await player.upload("Import a file", piece("b", 5 * MEGABYTE + 1));
  await expect(player.text("limit of 10 MB")).toBeVisible();
  await expect(player.button("Add to it")).toBeDisabled();
  await player.upload("Import a file", piece("b", 5 * MEGABYTE));
  await expect(player.button("Add to it")).toBeEnabled();
});

test("Deepest World reads 10,000 entities, and no more", async ({ player }) => {
  const trees = (count) => JSON.stringify([{ md: "goo", ai: 1, lvl: 5, maxHp: 200 }, ...Array(count - 1).fill({ md: "oak", tree: 1 })]);
  await player.press("Deepest World");
  await player.text("Paste from the game").click();
  await player.enter({ json: trees(10_001) });
  await expect(player.text("at most 10,000 entries")).toBeVisible();
  await player.enter({ json: trees(10_000) });
  await expect(player.text("It is a tree.")).toBeVisible();
});

test("a Neopets plan is for 5,000 hit points and 600 combinations of uses, and no more", async ({ player }) => {
  await player.press("Neopets", "Accept the example's values", "Best plan");
  await player.enter({ foe_hit_points: 5001 });
  await expect(player.text("at most 5,000 hit points a side")).toBeVisible();
  await player.enter({ foe_hit_points: 5000 });
  await expect(player.verdict).toHaveText(/plan wins/);
  await player.enter({ weapon_1: "fire 5; rests 9", weapon_2: "air 5; rests 9", weapon_3: "dark 5; rests 9" });
  await expect(player.text("more than 600 combinations")).toBeVisible();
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
