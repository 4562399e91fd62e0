// Splits the page's wasm into what a first visit needs for its first map, and the rest, which follows at once.
// Usage: node scripts/split.js FOLDER. Its `app_bg.wasm` must have function names. Every wasm file ends up optimised.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Code that the front page does not run before a player can act. What only this calls goes with it.
 * A wrong entry here fails the browser test that draws the first map without the rest.
 */
const LATER = new RegExp(
  [
    /breakeven::games::(blade_and_soul|new_world|neopets|deepest_world|custom)\b.* as breakeven::model::game::Game>::(?!id|name)/,
    /breakeven::games::(neopets::(advice|fight|turn|pet|spread|formula)|deepest_world::(paste|battles)|new_world::(analyses|formula))/,
    /breakeven::games::(maplestory::\w+::plan|custom::convert|maplestory::MapleStory as .*::plan)/,
    /breakeven::web::games::(new_world|neopets|deepest_world|maplestory::(?!symbols)|custom::(editor|TOOLS))/,
    /breakeven::web::tools::(gear|import|sets|search::(?!Search)|inventory::(?!TableView)|axes::AxesEditor|maps::(result|outcome))/,
    /breakeven::web::(chart_export|javascript|builds::(row|side_by_side|import)|share::(pinned|link|address))/,
    /breakeven::web::(app::App as .*>::update|state::State>?::apply|store::(read|write)\b)/,
    /breakeven::(api|formats)::|serde_json::(de|ser|read|lexical)|miniz_oxide|breakeven::chart::bars/,
  ]
    .map((part) => part.source)
    .join("|"),
);

const [file, rest, engine, list] = ["app_bg.wasm", "rest.wasm", "engine_bg.wasm", "later.txt"].map((name) => join(process.argv[2], name));
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"].map((name) => `--enable-${name}`);

/** @type {(tool: string, ...args: string[]) => string} */
const run = (tool, ...args) => execFileSync(tool, [...args, ...FEATURES], { encoding: "utf8", maxBuffer: 1e9, stdio: "pipe" });

// Once the names are stripped, the tools call each function by its place among those that are not imported.
const imported = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(file))).filter((entry) => entry.kind === "function");
const escaped = run("wasm-opt", file, "--print-function-map").trim().split("\n").slice(imported.length);
const names = escaped.map((line) => line.replace(/\\([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))).replace(/\[[0-9a-f]+\]/g, ""));
run("wasm-opt", file, "--strip-debug", "-o", file);

/** @type {number[][]} */
const callees = names.map(() => []);
for (const [, caller, callee] of run("wasm-opt", file, "--print-call-graph").matchAll(/"(\d+)" -> "(\d+)"/g)) {
  callees[Number(caller)].push(Number(callee));
}
const text = run("wasm-opt", file, "--print");
const entries = [...text.matchAll(/^ \((?:elem|export|start) .*/gm)].flatMap(([line]) => [...line.matchAll(/ \$(\d+)\b/g)].map((match) => Number(match[1])));
// The compiler merges identical functions under any one of their names, so only a long one's name can be trusted.
const isLong = text.split("\n (func ").slice(1).map((body) => body.split("\n").length > 150);
const isEarly = (/** @type {number} */ index) => !isLong[index] || /^<?(core|alloc)::/.test(names[index].replace(/^\d+:/, "")) || !LATER.test(names[index]);
const early = new Set(entries.filter(isEarly));
for (const index of early) callees[index].filter(isEarly).forEach((callee) => early.add(callee));

writeFileSync(list, [...names.keys()].filter((index) => !early.has(index)).join("\n"));
run("wasm-split", file, `--split-funcs=@${list}`, "--no-placeholders", "--import-namespace=primary", "--export-prefix=%", "-o1", file, "-o2", rest);
rmSync(list);
for (const part of [file, rest, engine]) run("wasm-opt", part, "-O3", "-o", part);
