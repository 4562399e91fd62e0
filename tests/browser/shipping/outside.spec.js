// What is shipped, used outside the checkout: the archive, its module and types, and the Rust library.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { drawsAMap, expect, test } from "../support/player.js";

const REQUESTS = {
  calculate: { game: "custom", formula: "input attack = 100\ndamage = attack * 2" },
  optimise: { game: "custom", formula: "input attack = 100\ndamage = attack * 2", items: "Slot,attack\n1,30\n1,50" },
  readCharacter: { files: [readFileSync("tests/cases/characters/doro.json", "utf8")] },
  odds: { game: "maplestory", question: "cube_target", cube: "red", slot: "top", tier: "legendary", level: 150, target: [{ of: ["str_pct", "all_pct"], sum: 21 }] },
  upgrades: { game: "maplestory", inputs: { class: "hero", main_base: 5000, att_base: 2000 }, equipment: [{ slot: "cape", level: 200, stars: 17 }] },
  plan: { game: "maplestory", inputs: { class: "hero", main_base: 5000, att_base: 2000 }, equipment: [{ slot: "cape", level: 200, stars: 10 }], budget: 2e9 },
  readiness: { game: "maplestory", inputs: { level: 275, ied: 95, crit_rate: 100, combat_power: 1e8 } },
};
/** The odds are those of the first case in `tests/cases/maplestory_upgrades.json`. */
const ANSWERS = {
  calculate: { outputs: { damage: 200 } },
  optimise: { builds: [{ value: 300, items: [2] }, { value: 260, items: [1] }] },
  readCharacter: { scenario: { inputs: { class: "demon_avenger" } } },
  odds: { tries_at: { 50: 34, 95: 145 } },
  upgrades: { options: expect.arrayContaining([expect.objectContaining({ slot: "cape", kind: "stars", to: 18 })]) },
  plan: { proven: true, steps: [{ slot: "cape", kind: "stars" }] },
  readiness: { bosses: expect.arrayContaining([expect.objectContaining({ boss: "lotus", verdict: "comfortable" })]) },
};

let folder;
test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "breakeven-"))));
test.afterEach(() => rmSync(folder, { recursive: true }));

const run = (command, ...args) =>
  execFileSync(command, args, { cwd: folder, env: { ...process.env, CARGO_TARGET_DIR: resolve("target/outside") }, encoding: "utf8", stdio: "pipe" });
const unpack = () => run("tar", "-xzf", resolve(readdirSync(".").find((name) => name.endsWith(".tar.gz"))), "--strip-components", "1");

test("the archive draws a map under any path", async ({ player }) => {
  unpack();
  (await drawsAMap(player, folder)).close();
});

test("a TypeScript program compiles against the archive's module, and runs in Node", () => {
  unpack();
  const calls = Object.entries(REQUESTS).map(([call, request]) => `${call}: await breakeven.${call}(${JSON.stringify(request)})`);
  writeFileSync(join(folder, "user.mts"), `import * as breakeven from "./breakeven.js";
    // @ts-expect-error The types know the games.
    const unknown = () => breakeven.link({ game: "chess" });
    console.log(JSON.stringify({ ${calls}, link: breakeven.link({ game: "neopets" }, "https://example.org/") }));`);
  run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "user.mts");
  expect(JSON.parse(run(process.execPath, "user.mjs"))).toMatchObject({ ...ANSWERS, link: expect.stringContaining("https://example.org/#v4-") });
});

test("the library builds from a git URL without the browser's crates", () => {
  test.setTimeout(600_000);
  run("cargo", "init", "--name", "user");
  appendFileSync(join(folder, "Cargo.toml"), `breakeven = { git = "${pathToFileURL(resolve(".")).href}" }\n[profile.dev]\ndebug = false\n`);
  const lines = Object.entries(REQUESTS).map(([call, request]) => {
    const name = call.replace("readCharacter", "read_character");
    return `println!("{}", breakeven::${name}(&r#"${JSON.stringify(request)}"#.parse().unwrap()).unwrap());`;
  });
  writeFileSync(join(folder, "src/main.rs"), `fn main() { ${lines.join("\n")} }`);
  expect(run("cargo", "run").trim().split("\n").map((line) => JSON.parse(line))).toMatchObject(Object.values(ANSWERS));
  expect(run("cargo", "tree")).not.toMatch(/yew|wasm-bindgen|web-sys/);
});
