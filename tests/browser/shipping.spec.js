import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/server.js";
import { Player, expect, test } from "./player.js";

const DOWNLOAD_BUDGET = 740_000;

let folder;
test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "breakeven-"))));
test.afterEach(() => rmSync(folder, { recursive: true }));

const isKeptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function drawsAMap(player, site) {
  const server = await serve(site, 0, "/a/b/");
  await player.open(server.url);
  expect(await player.sideAt(0.3, 0.1)).toBe("blue");
  return server;
}

test("the page does not look ready before it takes typing, and its download until then is within budget", async ({ browser, site }) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const held = new Promise((resolve) => page.route("**/app_bg.wasm", resolve));
  await page.goto(site, { waitUntil: "commit" });
  const player = new Player(page);
  await expect(player.text("Loading the calculator")).toBeVisible();
  await expect(page.locator("input")).toHaveCount(0);
  await (await held).continue();
  await player.enter({ boss_pct: 900 });
  await expect(player.verdict).toHaveText("Take 9% attack.");
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  const files = new Set(["index.html", ...urls.map((url) => url.split("/some/path/")[1])]);
  expect([...files].join()).toContain("app_bg.wasm");
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0);
  console.log(`Download until the page takes typing: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThan(DOWNLOAD_BUDGET);
  await page.close();
});

test("after one visit, everything works with the server gone", async ({ player, page }) => {
  const server = await drawsAMap(player, "dist");
  await isKeptOffline(page);
  const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  server.close();
  await player.reload();
  await player.press("Blade & Soul", "Best gear");
  await expect(player.text(/^Proven/)).toBeVisible();
  await player.upload("Import a file", readFileSync("tests/cases/tables/inventory.xlsx"));
  await expect(player.text("Read 2 pieces")).toBeVisible();
});

test("a new release replaces the old one, and the work stays", async ({ player, page }) => {
  cpSync("dist", folder, { recursive: true });
  const server = await drawsAMap(player, folder);
  await isKeptOffline(page);
  await player.enter({ boss_pct: 77 });
  const old = readdirSync(folder).find((name) => name.startsWith("assets-"));
  cpSync(join(folder, old), join(folder, "assets"), { recursive: true });
  rmSync(join(folder, old), { recursive: true });
  cpSync("static", folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), readFileSync("dist/index.html", "utf8").replaceAll(old, "assets"));
  appendFileSync(join(folder, "assets/start.js"), 'document.title = "Next";');
  execFileSync("scripts/stamp", [folder]);
  // A check for updates that is already under way takes the place of a new one, and may have seen the old files.
  await expect(async () => {
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(player.text("A new version")).toBeVisible({ timeout: 3000 });
  }).toPass();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.not.stringContaining(old.slice(7))]);
  server.close();
  await player.press("Reload");
  await expect(page).toHaveTitle("Next");
  await expect(player.field("boss_pct")).toHaveValue("77");
});

test("a page that cannot load, or that panics, says so and keeps the work", async ({ browser, site }) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const player = await new Player(page).open(site);
  await player.enter({ boss_pct: 55 });
  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(player.text("could not load")).toBeVisible();
  await page.unrouteAll();
  await player.press("Reload");
  await expect(player.field("boss_pct")).toHaveValue("55");
  // Yew panics when the DOM refuses it. The click goes in the same step, or a redraw could take the button away first.
  await player.button("Cubing").evaluate((button) => {
    Element.prototype.setAttribute = () => { throw new Error("refused"); };
    button.click();
  });
  await expect(player.text("fault of its own")).toBeVisible();
  await player.press("Reload");
  await expect(player.field("boss_pct")).toHaveValue("55");
  await page.close();
});

test("the archive draws a map, and its module runs in Node", async ({ player }) => {
  execFileSync("tar", ["-xzf", readdirSync(".").find((name) => name.endsWith(".tar.gz")), "-C", folder, "--strip-components", "1"]);
  (await drawsAMap(player, folder)).close();
  const script = `import { optimise, link, readCharacter } from "${pathToFileURL(join(folder, "breakeven.js"))}";
    const { builds } = await optimise({ game: "custom", items: "Slot,attack\\n1,100" });
    const { scenario } = await readCharacter({ files: [${JSON.stringify(readFileSync("tests/cases/characters/doro.json", "utf8"))}] });
    console.log(scenario.inputs.class, Math.round(builds[0].value), link({ game: "neopets" }, "https://example.org/"));`;
  expect(execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" })).toMatch(/demon_avenger .*765.* https:\/\/example.org\/#v1-/);
});

test("a clone builds a site that draws a map, and a library without the browser's crates", async ({ player }) => {
  test.setTimeout(1_200_000);
  const [repository, clone, user] = [pathToFileURL(resolve(".")).href, join(folder, "clone"), join(folder, "user")];
  const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env: { ...process.env, CARGO_TARGET_DIR: resolve("target/clone") }, encoding: "utf8", stdio: "pipe" });
  run(folder, "git", "clone", repository, clone);
  run(clone, "scripts/build");
  (await drawsAMap(player, join(clone, "dist"))).close();
  run(folder, "cargo", "new", "user");
  appendFileSync(join(user, "Cargo.toml"), `breakeven = { git = "${pathToFileURL(clone).href}" }\n`);
  writeFileSync(join(user, "src/main.rs"), 'fn main() { print!("{}", breakeven::calculate(&r#"{"game": "custom"}"#.parse().unwrap()).unwrap()); }');
  expect(JSON.parse(run(user, "cargo", "run")).outputs.damage).toBeCloseTo(637.5);
  expect(run(user, "cargo", "tree")).not.toMatch(/yew|wasm-bindgen|web-sys/);
});
