import { readFileSync } from "node:fs";
import { copyNotice, inAnyTool, openCharacter } from "./support/frozen.js";
import { Player, expect, test, words, wordsLike } from "./support/player.js";
import { backup, characterMenu, chooseCharacter, duplicateAs, expectNames, importCharacters, listedNames, managing, rename } from "./support/roster.js";

const FROZEN = JSON.parse(readFileSync("tests/fixtures/links-1.json"));
const BOSS_OR_ATTACK = { game: "maplestory", a: { boss_pct: 30 }, b: { att_pct: 9 } };
const notSaved = (page) => page.getByRole("banner").getByRole("status");

test("work comes back on reload, and the address follows without filling history", async ({ player, page, site }) => {
  const length = await page.evaluate(() => history.length);
  await player.enter({ boss_pct: 111 });
  await expect(page).toHaveURL(/#v\d-/);
  await player.enter({ boss_pct: 222 });
  await player.reload();
  await expect(player.field("boss_pct")).toHaveValue("222");
  await expect(copyNotice(player)).toHaveCount(0);
  expect(await page.evaluate(() => history.length)).toBe(length);
  await player.open(site);
  await expect(player.field("boss_pct")).toHaveValue("222");
});

test("a link is a visitor's copy through edits and reloads, and is saved beside the player's character", async ({ player }) => {
  await player.enter({ boss_pct: 111 });
  await rename(player, "Main");
  await player.visit({ game: "maplestory", inputs: { boss_pct: 5 } });
  await player.enter({ boss_pct: 6 });
  await player.reload();
  await expect(player.field("boss_pct")).toHaveValue("6");
  await player.press(words("link-save"));
  await expect(copyNotice(player)).toHaveCount(0);
  await chooseCharacter(player, "Main");
  await expect(player.field("boss_pct")).toHaveValue("111");
  await chooseCharacter(player, words("character-name-link"));
  await expect(player.field("boss_pct")).toHaveValue("6");
});

test("a link's question is tried with the player's numbers, and their own question comes back", async ({ player }) => {
  const own = { a: { boss_pct: 17, att_pct: 2 }, b: { att_pct: 7, damage_pct: 3 } };
  await player.visit({ game: "maplestory", inputs: { damage_pct: 50, boss_pct: 111, att_pct: 60 }, ...own });
  await player.press(words("link-save"));
  await player.visit({ ...BOSS_OR_ATTACK, inputs: { boss_pct: 5 } });
  await player.press(words("link-try"));
  expect(await player.call("current")).toMatchObject({ ...BOSS_OR_ATTACK, inputs: { boss_pct: 111 } });
  await player.enter({ boss_pct: 222 });
  await player.press(words("back-to-my-question"));
  expect(await player.call("current")).toMatchObject({ ...own, inputs: { boss_pct: 222 } });
});

test("undo and redo cover edits and resets", async ({ player, page }) => {
  await player.go("character");
  await player.enter({ class: "xenon", boss_pct: 1 });
  await player.press(words("reset-example"));
  await page.keyboard.press("ControlOrMeta+z");
  await expect(player.field("class")).toHaveValue("Xenon");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(player.field("boss_pct")).toHaveValue("340");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(player.field("boss_pct")).toHaveValue("1");
});

test("the menu adds, names, switches and deletes characters, and undo brings one back", async ({ player, page }) => {
  await expect(characterMenu(player)).toContainText(words("character-example"));
  await player.enter({ boss_pct: 111 });
  await rename(player, "Main");
  await expect(characterMenu(player)).toBeFocused();
  await expect(characterMenu(player)).toHaveAttribute("aria-expanded", "false");
  await chooseCharacter(player, words("character-new"));
  await expect(player.field("boss_pct")).toHaveValue("");
  await player.enter({ class: "bishop", boss_pct: 222 });
  await expect(characterMenu(player)).toContainText("Bishop");
  await rename(player, "Mule");
  await player.reload();
  await expect(player.field("boss_pct")).toHaveValue("222");
  await chooseCharacter(player, words("character-delete"));
  await expect(player.field("boss_pct")).toHaveValue("111");
  await page.getByRole("main").getByRole("button", { name: words("undo") }).click();
  await chooseCharacter(player, "Mule");
  await expect(player.field("boss_pct")).toHaveValue("222");
});

test("characters are compared, renamed, exported and imported, and their names stay text", async ({ player, page }) => {
  await player.enter({ damage_pct: 85, boss_pct: 340, att_pct: 78 });
  await rename(player, "<b>x</b>");
  await duplicateAs(player, "=1+1");
  await player.enter({ att_pct: 120 });
  await managing(player, async (dialog) => {
    await dialog.getByLabel(words("character-compare-named", { name: "<b>x</b>" })).check();
    await expect(dialog.getByRole("row", { name: words("maplestory-field-att_pct") }).getByRole("cell")).toHaveText(["120", "78"]);
    await expect(dialog.getByRole("columnheader", { name: "<b>x</b>" })).toBeVisible();
  });
  expect(String(await player.download(words("map-save-svg")))).toContain(">&lt;b&gt;x&lt;/b&gt;</text>");
  await managing(player, async (dialog) => {
    const press = (id, name) => dialog.getByRole("button", { name: words(id, { name }), exact: true }).click();
    await press("character-duplicate-named", "=1+1");
    await dialog.getByRole("textbox").last().fill("Third");
    await page.keyboard.press("Tab");
    const one = JSON.parse(await player.download(words("character-export-named", { name: "Third" })));
    expect(one.builds).toMatchObject([{ name: "Third", scenario: { inputs: { att_pct: 120 } } }]);
    const file = await player.download(words("backup-save"));
    for (const name of ["<b>x</b>", "=1+1"]) await press("character-delete-named", name);
    await player.upload(words("backup-import"), file);
    await expect.poll(() => listedNames(player)).toEqual(["Third", "<b>x</b>", "=1+1"]);
    await expect(dialog.getByRole("status")).toContainText(words("notice-imported-skipped", { known: 1 }));
    await page.keyboard.press("ControlOrMeta+z");
    await player.upload(words("backup-import"), file.subarray(0, 99));
    await expect(dialog.getByRole("alert")).toHaveText(wordsLike("notice-import-refused"));
    expect(await listedNames(player)).toEqual(["Third"]);
  });
});

test("two characters of Blade & Soul share their pieces", async ({ player }) => {
  await player.visit({ game: "blade_and_soul", view: "gear", inputs: { attack_power: 100 }, items: "Slot,AP,Worn\n1,5,x" });
  await player.press(words("link-save"));
  await rename(player, "Main");
  await chooseCharacter(player, words("character-new"));
  await player.go("gear");
  await player.upload(words("import-items-pick"), "Slot,AP\n2,7");
  await player.press(words("import-items-add"));
  expect((await player.call("current")).items).not.toContain("yes");
  await chooseCharacter(player, "Main");
  expect((await player.call("current")).items).toMatch(/1,5,yes[^]*2,7/);
});

test("two tabs keep each other's characters, and follow each other's work", async ({ player, context, site }) => {
  const other = await new Player(await context.newPage()).open(site);
  await duplicateAs(player, "1");
  await duplicateAs(other, "2");
  for (const tab of [player, other]) await expectNames(tab, ["1", "2"]);
  await chooseCharacter(other, "1");
  await other.enter({ boss_pct: 2 });
  await expect(player.field("boss_pct")).toHaveValue("2");
  await chooseCharacter(other, words("character-delete"));
  await expectNames(player, ["2"]);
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
    await expect(notSaved(page)).toHaveText(words("not-saved"));
    await expect(player.verdict).toHaveText(words("verdict-take", { name: "9% attack" }));
    await duplicateAs(player, "Kept");
    expect((await backup(player)).builds.at(-1)).toMatchObject({ name: "Kept", scenario: { inputs: { boss_pct: 900 } } });
    await expect(page).toHaveURL(/#v\d-/);
    await player.reload();
    await expect(player.field("boss_pct")).toHaveValue("900");
    await expect(notSaved(page)).toHaveText(words("not-saved"));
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
    expect(String(await player.download(words("unreadable-download")))).toBe(stored);
  });
}

test("a chart exports as PNG, SVG and CSV, and the verdict as a message", async ({ player }) => {
  await player.visit({ ...BOSS_OR_ATTACK, inputs: { class_skills: false, damage_pct: 85, boss_pct: 340, att_pct: 78 } });
  const png = await player.download(words("map-save-png"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.length > 50_000]).toEqual(["PNG", 1664, true]);
  const svg = String(await player.download(words("map-save-svg")));
  expect(svg).toMatch(/<title>30% boss damage .* 9% attack<.*<image /s);
  expect(svg).toContain(words("region-named-option", { letter: "A", name: "30% boss damage" }));
  const corner = String(await player.download(words("map-save-csv"))).split("\n")[4].split(",");
  expect(corner.map((cell) => (isNaN(cell) ? cell : Math.round(cell * 1e6) / 1e6))).toEqual([100, 0, 15, 9, "A"]);
  await player.press(words("verdict-copy"));
  await expect.poll(player.clipboard).toMatch(/ http\S+#v\d-\S+$/);
  expect(await player.clipboard()).toContain(words("verdict-take", { name: "30% boss damage" }));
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

test("a saved file of format 1 opens whole", async ({ player }) => {
  const file = readFileSync("tests/fixtures/builds-1.json");
  await importCharacters(player, file);
  for (const [index, { name }] of JSON.parse(file).builds.entries()) {
    const { scenario } = FROZEN[index];
    await openCharacter(player, scenario, name);
    await expect.poll(() => player.call("current")).toMatchObject(inAnyTool(scenario));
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
  await expect(copyNotice(player)).toHaveCount(0);
  await page.close();
});
