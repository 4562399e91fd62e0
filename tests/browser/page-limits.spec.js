// The limits that only the page can reach, just past their edge, in a browser whose wasm memory is capped.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { launchOptions } from "../../scripts/chromium.js";
import { expect, test, words, wordsLike } from "./support/player.js";
import { chooseCharacter, dialog, listedNames } from "./support/roster.js";

const WASM_PAGES_IN_400_MB = 6100;
const MEGABYTE = 1_000_000;
const PICK = words("import-items-pick");
const TWO_PIECES = wordsLike("import-items-found", { count: 2 });

const overLimit = (player, unit, most) => player.text(words(`fault-too-many-${unit}`, { most }));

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
  await expect(overLimit(player, "megabytes", 10)).toBeVisible();
  await player.open(site + fragment(`[${"0,".repeat(300_000)}0]`));
  await expect(overLimit(player, "values", 300_000)).toBeVisible();
  await player.open(site + fragment(request.padEnd(10 * MEGABYTE)));
  await expect(player.field("boss_pct")).toHaveValue("123");
});

test("a workbook unpacks to 100 MB and has 400 columns, and no more", async ({ player }) => {
  await player.openGame("blade_and_soul");
  await player.upload(PICK, workbook({ unpacked: 100 * MEGABYTE + 1 }));
  await expect(overLimit(player, "megabytes", 100)).toBeVisible();
  // Column OK is the 401st.
  await player.upload(PICK, workbook({ cells: '<c r="OK3"><v>1</v></c>' }));
  await expect(overLimit(player, "columns", 400)).toBeVisible();
  await player.upload(PICK, workbook({ unpacked: 100 * MEGABYTE }));
  await expect(player.text(TWO_PIECES)).toBeVisible();
});

test("a workbook has 10 MB and as much text a sheet, and no more", async ({ player }) => {
  await player.openGame("blade_and_soul");
  await player.upload(PICK, workbook({ packed: 10 * MEGABYTE + 1 }));
  await expect(overLimit(player, "megabytes", 10)).toBeVisible();
  await player.upload(PICK, workbook({ packed: 10 * MEGABYTE }));
  await expect(player.text(TWO_PIECES)).toBeVisible();
  await expect(overLimit(player, "megabytes", 10)).toHaveCount(0);
  const cells = `<c r="Z3" t="inlineStr"><is><t>${"x".repeat(10 * MEGABYTE)}</t></is></c>`;
  await player.upload(PICK, workbook({ cells }));
  await expect(overLimit(player, "megabytes", 10)).toBeVisible();
});

test("an inventory has 10 MB of text, however many files it came in", async ({ player }) => {
  const piece = (letter, bytes) => Buffer.from(`Slot,Name,AP\n1,${letter.repeat(bytes)},1`);
  await player.openGame("blade_and_soul");
  await player.upload(PICK, piece("a", 5 * MEGABYTE));
  await player.press(words("import-items-replace"));
  await player.upload(PICK, piece("b", 5 * MEGABYTE + 1));
  await expect(overLimit(player, "megabytes", 10)).toBeVisible();
  await expect(player.button(words("import-items-add"))).toBeDisabled();
  await player.upload(PICK, piece("b", 5 * MEGABYTE));
  await expect(player.button(words("import-items-add"))).toBeEnabled();
});

test("Deepest World reads 10,000 entities, and no more", async ({ player }) => {
  const trees = (count) => JSON.stringify([{ md: "goo", ai: 1, lvl: 5, maxHp: 200 }, ...Array(count - 1).fill({ md: "oak", tree: 1 })]);
  await player.openGame("deepest_world");
  await player.text(words("deepest_world-paste-title")).click();
  await player.enter({ json: trees(10_001) });
  await expect(player.text(words("deepest_world-not-a-short-list", { most: 10_000 }))).toBeVisible();
  await player.enter({ json: trees(10_000) });
  await expect(player.text(words("deepest_world-is-tree"))).toBeVisible();
});

test("a Neopets plan is for 5,000 hit points and 600 combinations of uses, and no more", async ({ player }) => {
  await player.openGame("neopets");
  await player.go("character");
  await player.press(words("samples-keep"));
  await player.go("fight", "plan");
  await player.openStats();
  await player.enter({ foe_hit_points: 5001 });
  await expect(player.text(words("neopets-plan-too-many-hit-points", { most: 5000 }))).toBeVisible();
  await player.enter({ foe_hit_points: 5000 });
  await expect(player.verdict).toHaveText(new RegExp(["wins", "may-win", "none-wins"].map((id) => wordsLike(`neopets-plan-${id}`).source).join("|")));
  await player.enter({ weapon_1: "fire 5; rests 9", weapon_2: "air 5; rests 9", weapon_3: "dark 5; rests 9" });
  await expect(player.text(words("neopets-plan-too-many-statuses", { most: 600 }))).toBeVisible();
});

test("a file of builds has 100 MB and 1,000 builds, and no more", async ({ player }, info) => {
  const file = (count) => JSON.stringify({ breakeven: 1, builds: Array.from({ length: count }, (_, at) => ({ name: `Build ${at}`, scenario: { game: "maplestory" } })) });
  const choose = async (text) => {
    writeFileSync(info.outputPath("builds.json"), text);
    await dialog(player).getByLabel(words("backup-import")).setInputFiles(info.outputPath("builds.json"));
  };
  await chooseCharacter(player, words("characters-manage"));
  await choose(file(1).padEnd(100 * MEGABYTE + 1));
  await expect(overLimit(player, "megabytes", 100)).toBeVisible();
  await choose(file(1001));
  await expect(overLimit(player, "builds", 1000)).toBeVisible();
  await choose(file(1).padEnd(100 * MEGABYTE));
  await expect.poll(() => listedNames(player)).toEqual(["Build 0"]);
});
