import { readFileSync } from "node:fs";
import { Player, expect, test } from "./support/player.js";

const FROZEN = JSON.parse(readFileSync("tests/fixtures/links-1.json"));

async function saveBuild(player, name) {
  await player.enter({ build_name: name });
  await player.press("Save build");
}

test("work comes back on reload, and the address follows without filling history", async ({ player, page, site }) => {
  const length = await page.evaluate(() => history.length);
  await player.enter({ boss_pct: 111 });
  await expect(page).toHaveURL(/#v\d-/);
  await player.enter({ boss_pct: 222 });
  await player.reload();
  await expect(player.field("boss_pct")).toHaveValue("222");
  await expect(page.getByText("copy from a link")).toHaveCount(0);
  expect(await page.evaluate(() => history.length)).toBe(length);
  await player.open(site);
  await expect(player.field("boss_pct")).toHaveValue("222");
});

test("a link is a visitor's copy, through edits and reloads", async ({ player }) => {
  await player.enter({ boss_pct: 111 });
  await player.visit({ game: "maplestory", inputs: { boss_pct: 5 } });
  await player.enter({ boss_pct: 6 });
  await player.reload();
  await expect(player.field("boss_pct")).toHaveValue("6");
  await player.press("Save as a build", "Back to my work");
  await expect(player.field("boss_pct")).toHaveValue("111");
  await player.press("Open");
  await expect(player.field("boss_pct")).toHaveValue("6");
  await player.press("Undo");
  await expect(player.field("boss_pct")).toHaveValue("111");
});

test("undo and redo cover edits and resets", async ({ player, page }) => {
  await player.enter({ class: "xenon", boss_pct: 1 });
  await player.press("Reset to the example");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(player.field("class")).toHaveValue("Xenon");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(player.field("boss_pct")).toHaveValue("340");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(player.field("boss_pct")).toHaveValue("1");
});

test("builds are compared, renamed, exported and imported, and their names stay text", async ({ player, page }) => {
  await player.press("Builds");
  await saveBuild(player, "<b>x</b>");
  await player.enter({ att_pct: 120 });
  await saveBuild(player, "=1+1");
  for (const name of ["<b>x</b>", "=1+1"]) await page.getByLabel(`Compare ${name}`).check();
  await expect(page.locator(".differs", { hasText: "Attack %" })).toHaveText("Attack % (differs)78120");
  await expect(page.getByRole("columnheader", { name: "<b>x</b>" })).toBeVisible();
  expect(String(await player.download("SVG"))).toContain(">&lt;b&gt;x&lt;/b&gt;</text>");
  await player.press("Duplicate");
  await page.getByLabel("Name of the build").last().fill("Third");
  await page.keyboard.press("Tab");
  const file = await player.download("Export all");
  await player.press("Delete", "Delete");
  await player.upload("Import builds", file);
  await expect.poll(player.buildNames).toEqual(["Third", "<b>x</b>", "=1+1"]);
  await expect(player.text("Imported 2 builds, and skipped 1 that you already have.")).toBeVisible();
  await player.press("Undo");
  await player.upload("Import builds", file.subarray(0, 99));
  await expect(player.text("Nothing was imported")).toBeVisible();
  expect(await player.buildNames()).toEqual(["Third"]);
});

test("two tabs keep each other's builds, and follow each other's work", async ({ player, context, site }) => {
  const other = await new Player(await context.newPage()).open(site);
  for (const [tab, value] of [[player, "1"], [other, "2"]]) {
    await tab.enter({ boss_pct: value });
    await tab.press("Builds");
    await saveBuild(tab, value);
  }
  for (const tab of [player, other]) await expect.poll(tab.buildNames).toEqual(["1", "2"]);
  await expect(player.field("boss_pct")).toHaveValue("2");
});

const BREAKAGES = {
  blocked: () => ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get: () => { throw new DOMException("", "SecurityError"); } })),
  full: () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) try { localStorage.setItem(`filler ${size}`, "x".repeat(size)); } catch { /* Smaller ones fill what is left. */ }
  },
};

for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name} the page says so and goes on`, async ({ player, page }) => {
    await page.addInitScript(breakage);
    await player.reload();
    await player.enter({ damage_pct: 85, boss_pct: 900, att_pct: 78 });
    await expect(page.locator(".unsaved")).toHaveText("Not saved");
    await expect(player.verdict).toHaveText("Take 9% attack.");
    await player.press("Builds");
    await saveBuild(player, "Kept");
    expect(String(await player.download("Export all"))).toContain('"boss_pct":900');
    await expect(page).toHaveURL(/#v\d-/);
    await player.reload();
    await expect(player.field("boss_pct")).toHaveValue("900");
    await expect(page.locator(".unsaved")).toHaveText("Not saved");
  });
}

for (const stored of ['{"breakeven":1,"builds":[{"na', '{"breakeven":2,"builds":[]}']) {
  test(`saved data such as ${stored} is kept and offered`, async ({ player, page, site }) => {
    await page.evaluate((text) => localStorage.setItem("breakeven.work.maplestory", text), stored);
    await player.reload();
    await player.enter({ boss_pct: 7 });
    await page.goto("about:blank");
    await player.open(site);
    await expect(player.field("boss_pct")).toHaveValue("7");
    expect(String(await player.download("Download it"))).toBe(stored);
  });
}

test("a chart exports as PNG, SVG and CSV, and the verdict as a message", async ({ player }) => {
  await player.field("class_skills").click();
  const png = await player.download("PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.length > 50_000]).toEqual(["PNG", 1664, true]);
  expect(String(await player.download("SVG"))).toMatch(/<title>30% boss damage against 9% attack<.*<image .*A: 30% boss damage wins/s);
  const corner = String(await player.download("CSV")).split("\n")[4].split(",");
  expect(corner.map((cell) => (isNaN(cell) ? cell : Math.round(cell * 1e6) / 1e6))).toEqual([100, 0, 15, 9, "A"]);
  await player.press("Copy for chat");
  await expect.poll(player.clipboard).toMatch(/^MapleStory: .*Take 30% boss damage.* http\S+#v\d-\S+$/);
});

test("links of format 1 open whole", async ({ player, page, site }) => {
  for (const { fragment, scenario } of FROZEN) {
    await page.goto(`${site}#${fragment}`);
    await expect.poll(() => player.call("current")).toMatchObject(scenario);
  }
});

test("a link that arrives just before the address is updated still opens", async ({ player, page }) => {
  // With the clock stopped, the pause in typing that would update the address never comes.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.field("boss_pct").fill("111");
  await page.evaluate((link) => {
    location.href = link;
    // The app is made to save before it has opened the link.
    dispatchEvent(new Event("pagehide"));
  }, await player.call("link", { game: "neopets" }));
  await expect.poll(() => player.call("current")).toMatchObject({ game: "neopets" });
});

test("a saved file of format 1 opens whole", async ({ player, page }) => {
  await player.press("Builds");
  await player.upload("Import builds", readFileSync("tests/fixtures/builds-1.json"));
  for (const [index, { scenario }] of FROZEN.entries()) {
    await page.getByRole("button", { name: "Open", exact: true }).nth(index).click();
    await expect.poll(() => player.call("current")).toMatchObject(scenario);
  }
});

test("a save while a reload is on its way does not make the old address look like a link", async ({ browser, site }) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const player = await new Player(page).open(site);
  await player.enter({ boss_pct: 111 });
  await expect(page).toHaveURL(/#v\d-/);
  // The reload is held until the page has had its pause in typing.
  const hasPaused = page.waitForEvent("console", (message) => message.text() === "paused");
  await page.route(site, (route) => hasPaused.then(() => route.continue()));
  const loaded = page.waitForEvent("load");
  await page.evaluate(() => {
    location.reload();
    const input = document.getElementsByName("boss_pct")[0];
    input.value = "222";
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    // Timers run in order of their delays, so this comes after the page's own.
    setTimeout(() => console.log("paused"), 500);
  });
  await loaded;
  await player.ready();
  await expect(player.field("boss_pct")).toHaveValue("222");
  await expect(page.getByText("copy from a link")).toHaveCount(0);
  await page.close();
});
