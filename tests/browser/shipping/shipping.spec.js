import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Player, drawsAMap, expect, test, words, wordsLike } from "../support/player.js";
import { take } from "../support/compare.js";

/** A tripwire, in gzipped bytes. If the page nears it, load a whole screen on demand. */
const DOWNLOAD_BUDGET = 1_100_000;

let folder;
test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "breakeven-"))));
test.afterEach(() => rmSync(folder, { recursive: true }));

/** The file that a first visit fetches once the page is shown. It takes with it the chunks that it shares with other files. */
const OTHER_GAMES = "**/split_other_games.wasm";

const isKeptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the page does not look ready before it takes typing, and its download until then is within budget", async ({ browser, site }) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const held = new Promise((resolve) => page.route("**/app_bg.wasm", resolve));
  // These never arrive, which shows that typing does not wait for them.
  await page.route(/\/(split_other_games|chunk_\d+)\.wasm$/, () => {});
  await page.goto(site, { waitUntil: "commit" });
  const player = new Player(page);
  await expect(player.text(words("start-loading"))).toBeVisible();
  await expect(page.locator("input")).toHaveCount(0);
  await (await held).continue();
  await player.enter({ damage_pct: 85, boss_pct: 900, att_pct: 78 });
  await expect(player.verdict).toHaveText(take(9, "att_pct"));
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  const files = new Set(["index.html", ...urls.map((url) => url.split("/some/path/")[1])]);
  expect([...files].join()).toContain("app_bg.wasm");
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0);
  console.log(`Download until the page takes typing: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThan(DOWNLOAD_BUDGET);
  await page.close();
});

test.describe("before the other games have arrived", () => {
  let context, page, player;
  test.beforeEach(async ({ browser }) => {
    context = await browser.newContext({ serviceWorkers: "block" });
    page = await context.newPage();
    player = new Player(page);
  });
  test.afterEach(() => context.close());

  /** Opens an address, and gives the function that lets the games arrive. */
  async function openWithoutThem(url) {
    const held = new Promise((resolve) => page.route(OTHER_GAMES, resolve));
    await page.goto(url);
    return async () => (await held).continue();
  }

  /** Made in another browser, so that this one stays on its first visit. */
  async function linkTo(browser, site, scenario) {
    const author = await new Player(await browser.newPage({ serviceWorkers: "block" })).open(site);
    return author.call("link", scenario).finally(() => author.page.close());
  }

  test("the last game chosen opens when they do, with another tab's work on it", async ({ site }) => {
    const arrive = await openWithoutThem(site);
    await player.enter({ boss_pct: 77 });
    const other = await new Player(await context.newPage()).open(site);
    await other.openGame("neopets");
    await other.enter({ strength: 321 });
    await expect.poll(() => page.evaluate(() => localStorage["breakeven.2.work.neopets"])).toContain("321");
    await page.bringToFront();
    await player.openGame("new_world");
    await player.openGame("neopets");
    await expect(player.text(words("loading-screen"))).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => window.breakeven)).toBeUndefined();
    await arrive();
    await player.ready();
    await expect(player.field("strength")).toHaveValue("321");
    await player.openGame("maplestory");
    await expect(player.field("boss_pct")).toHaveValue("77");
  });

  test("a link of the front game opens, and a pasted link of another waits", async ({ browser, site }) => {
    const arrive = await openWithoutThem(await linkTo(browser, site, { game: "maplestory", inputs: { boss_pct: 77 } }));
    await expect(player.field("boss_pct")).toHaveValue("77");
    await page.goto(await linkTo(browser, site, { game: "neopets", inputs: { strength: 321 } }));
    await expect(player.text(words("loading-screen"))).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await arrive();
    await expect(player.field("strength")).toHaveValue("321");
  });

  test("a failed fetch is shown only to a player who needs them, and can be tried again", async ({ site }) => {
    await page.route(OTHER_GAMES, (route) => route.abort());
    await Promise.all([page.waitForEvent("requestfailed"), page.goto(site)]);
    await player.enter({ boss_pct: 77 });
    await expect(page.getByRole("alert")).toHaveCount(0);
    await player.openGame("neopets");
    await expect(player.text(words("notice-part-missing"))).toBeVisible();
    await page.unrouteAll();
    await player.press(words("try-again"));
    await expect(player.field("strength")).toBeVisible();
    await player.ready();
    await player.openGame("maplestory");
    await expect(player.field("boss_pct")).toHaveValue("77");
  });

  test("a start that needs them says that it failed, and a reload opens the link", async ({ browser, site }) => {
    await page.route(OTHER_GAMES, (route) => route.abort());
    await page.goto(await linkTo(browser, site, { game: "neopets", inputs: { strength: 321 } }));
    await expect(player.text(words("start-failed"))).toBeVisible();
    await page.unrouteAll();
    await player.press(words("reload"));
    await expect(player.field("strength")).toHaveValue("321");
  });
});

test("a whole first visit makes at most 80 requests", async ({ player, page }) => {
  const server = await drawsAMap(player, "dist");
  await isKeptOffline(page);
  console.log(`Requests of a first visit: ${server.asked.length}`);
  expect(server.asked.length).toBeLessThanOrEqual(80);
  server.close();
});

test("after one visit, everything works with the server gone", async ({ player, page }) => {
  const server = await drawsAMap(player, "dist");
  await isKeptOffline(page);
  const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  server.close();
  await player.reload();
  await player.openGame("blade_and_soul");
  await expect(player.text(words("results-proven"))).toBeVisible();
  await player.upload(words("import-items-pick"), readFileSync("tests/cases/tables/inventory.xlsx"));
  await expect(player.text(wordsLike("import-items-first"))).toBeVisible();
});

/** Makes the next release of the site in the folder `next`, with a change to one file, and gives the name of its assets. */
function release(next, file, addition) {
  const assetsOf = (site) => readdirSync(site).find((name) => name.startsWith("assets-"));
  const old = assetsOf("dist");
  cpSync("static", next, { recursive: true });
  for (const name of ["nexon.html", "manifest.webmanifest"]) writeFileSync(join(next, name), readFileSync(join("dist", name), "utf8").replaceAll(old, "assets"));
  cpSync(join("dist", old), join(next, "assets"), { recursive: true });
  cpSync(join("dist", readdirSync("dist").find((name) => name.startsWith("ocr-"))), join(next, "assets/ocr"), { recursive: true });
  writeFileSync(join(next, "index.html"), readFileSync("dist/index.html", "utf8").replaceAll(old, "assets"));
  appendFileSync(join(next, file), addition);
  execFileSync("scripts/stamp", [next]);
  return assetsOf(next);
}

/** Looks for an update, and gives the state that the new service worker ends in, if there is one. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
    while (worker && !["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state;
  });

test.describe("an update", () => {
  let site, next, server;
  test.beforeEach(async ({ player, page }) => {
    [site, next] = [join(folder, "site"), join(folder, "next")];
    cpSync("dist", site, { recursive: true });
    server = await drawsAMap(player, site);
    await isKeptOffline(page);
    await player.enter({ boss_pct: 77 });
  });
  test.afterEach(() => server.close());

  async function publishAll(player) {
    rmSync(site, { recursive: true });
    cpSync(next, site, { recursive: true });
    // A check for updates that is already under way takes the place of a new one, and may have seen the old files.
    await expect(async () => {
      await update(player.page);
      await expect(player.text(words("notice-new-release"))).toBeVisible({ timeout: 3000 });
    }).toPass();
  }

  test("leaves an old tab all its parts, even offline, and a reload brings the new release with the work", async ({ player, page }) => {
    release(next, "assets/start.js", 'document.title = "Next";');
    await publishAll(player);
    server.close();
    await player.openGame("blade_and_soul");
    await expect(player.text(words("results-proven"))).toBeVisible();
    await player.openGame("new_world");
    await player.field("boss").fill("typhon");
    await expect(page.getByRole("listbox")).toContainText("Typhon");
    await player.openGame("maplestory");
    await player.press(words("reload"));
    await expect(page).toHaveTitle("Next");
    await expect(player.field("boss_pct")).toHaveValue("77");
  });

  test("keeps the OCR engine, once it has been used", async ({ player, page }) => {
    const model = `${readdirSync(site).find((name) => name.startsWith("ocr-"))}/english.bin`;
    const fetchModel = () => page.evaluate(async (url) => (await (await fetch(url)).blob()).size, model);
    const bytes = await fetchModel();
    release(next, "assets/start.js", 'document.title = "Next";');
    await publishAll(player);
    server.close();
    expect(await fetchModel()).toBe(bytes);
  });

  for (const [late, isLate] of Object.entries({ "its assets": /^assets-/, "its page": /^index\.html$/ })) {
    test(`that arrives without ${late} waits for the rest`, async ({ player, page }) => {
      release(next, "assets/start.js", 'document.title = "Next";');
      for (const name of readdirSync(next).filter((name) => !isLate.test(name))) cpSync(join(next, name), join(site, name), { recursive: true });
      await expect.poll(() => update(page)).toBe("redundant");
      await player.reload();
      await player.go("calculators");
      await expect(player.field("new_line_1")).toBeVisible();
      await expect(page).not.toHaveTitle("Next");
      await publishAll(player);
      await player.press(words("reload"));
      await expect(page).toHaveTitle("Next");
    });
  }

  test("of the icon alone arrives, and old releases do not pile up", async ({ player, page }) => {
    for (const number of [1, 2, 3]) {
      rmSync(next, { recursive: true, force: true });
      const assets = release(next, "icon.svg", `<!-- ${number} -->`);
      await publishAll(player);
      await player.press(words("reload"));
      await expect(page.locator(`script[src^="${assets}"]`)).toBeAttached();
      await player.ready();
      expect(await page.evaluate(async () => (await fetch("icon.svg")).text())).toContain(`<!-- ${number} -->`);
    }
    expect(await page.evaluate(() => caches.keys())).toHaveLength(3);
  });
});

test("storage is asked to last once there is work, and a backup brings that to another browser", async ({ player, page, browser, site }) => {
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.hasAsked = true)));
  await player.enter({ boss_pct: 77 });
  await player.openGame("neopets");
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  await player.enter({ strength: 321 });
  await player.choose("character-menu", words("characters-manage"));
  const backup = await player.download(words("backup-save"));

  const elsewhere = await new Player(await browser.newPage()).open(site);
  await elsewhere.choose("character-menu", words("characters-manage"));
  await elsewhere.upload(words("backup-import"), backup);
  await expect(elsewhere.field("boss_pct")).toHaveValue("77");
  await elsewhere.page.keyboard.press("Escape");
  await elsewhere.openGame("neopets");
  await expect(elsewhere.field("strength")).toHaveValue("321");
  await elsewhere.page.close();
});

test("a page that cannot load, or that panics, says so and keeps the work", async ({ browser, site }) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const player = await new Player(page).open(site);
  await player.enter({ boss_pct: 55 });
  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(player.text(words("start-failed"))).toBeVisible();
  await page.unrouteAll();
  await player.press(words("reload"));
  await expect(player.field("boss_pct")).toHaveValue("55");
  // Yew panics when the DOM refuses it. The click goes in the same step, or a redraw could take the button away first.
  await player.button(words("maplestory-destination-calculators")).evaluate((button) => {
    Element.prototype.setAttribute = () => { throw new Error("refused"); };
    button.click();
  });
  await expect(player.text(words("start-stopped"))).toBeVisible();
  await player.press(words("reload"));
  await expect(player.field("boss_pct")).toHaveValue("55");
  await page.close();
});

test("a link to the page has a title, a description and a picture for its preview in chat", async ({ player, page, request }) => {
  const content = (property) => page.locator(`meta[property="og:${property}"]`).getAttribute("content");
  expect([await content("title"), await content("description")]).toEqual([words("start-title"), words("start-description")]);
  const picture = await (await request.get(new URL((await content("image")).split("/").at(-1), player.page.url()).href)).body();
  // A PNG's header has its width and height.
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});
