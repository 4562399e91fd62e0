// Nothing that a player does loses or changes their work. `src/session/tests/` has the finer cases.
import { readFileSync } from "node:fs";
import { importInventory } from "./support/frozen.js";
import { Player, expect, test, words, wordsLike } from "./support/player.js";
import { chooseCharacter, duplicateAs, expectNames, listedNames, managing } from "./support/roster.js";

const table = (name) => readFileSync(`tests/cases/${name}`, "utf8");
const pieceCount = (player, count) => player.page.getByRole("heading", { name: words("inventory-title", { count }), exact: true });
const notSaved = (page) => page.getByRole("banner").getByRole("status");
const openPiece = (player, row) => player.page.getByRole("listbox", { name: words("inventory-list") }).getByRole("option").nth(row - 1).click();

test("an import in one tab and an edit in another both outlive the tabs", async ({ player, context, site }) => {
  const other = await new Player(await context.newPage()).open(site);
  await other.openGame("blade_and_soul");
  for (const tab of [player, other]) await tab.openStats();
  await importInventory(player, "Slot,AP\nRing,5");
  await other.enter({ attack_power: 801 });
  await expect(pieceCount(other, 1)).toBeVisible();
  await other.page.close({ runBeforeUnload: true });
  await expect(player.field("attack_power")).toHaveValue("801");
  const later = await new Player(await context.newPage()).open(site);
  expect(await later.call("current")).toMatchObject({ inputs: { attack_power: 801 }, items: expect.stringContaining("Ring,5") });
});

test("work whose measure has no value reopens, and says what is measured", async ({ player }) => {
  await player.openGame("blade_and_soul");
  await player.visit({ ...(await player.call("current")), view: "character", output: "time_to_spare" });
  await player.press(words("link-save"));
  await player.enter({ attack_power: 801, enrage_seconds: "" });
  await player.reload();
  await expect(player.field("attack_power")).toHaveValue("801");
  await expect(player.text(wordsLike("ignored-output"))).toBeVisible();
  await player.enter({ enrage_seconds: 300 });
  expect((await player.call("current")).output).toBe("time_to_spare");
});

test("a table too large for storage is still there, and still warned of, after a reload", async ({ player, page }) => {
  await importInventory(player, `Slot,AP,Note\n${`1,5,${"n".repeat(6000)}\n`.repeat(1000)}`);
  await expect(notSaved(page)).toHaveText(words("not-saved"));
  await expect(page).toHaveURL(/#v4-/);
  await player.reload();
  await expect(pieceCount(player, 1000)).toBeVisible();
  await expect(notSaved(page)).toHaveText(words("not-saved"));
});

test("undo stops at a pasted link, whose edits are kept while the tab lives", async ({ player, page }) => {
  await duplicateAs(player, "Alt");
  await player.visit({ game: "maplestory", inputs: { boss_pct: 5 } });
  await player.enter({ boss_pct: 6 });
  for (let times = 0; times < 3; times++) await page.keyboard.press("ControlOrMeta+z");
  await expect(player.field("boss_pct")).toHaveValue("5");
  await expectNames(player, ["Alt"]);
  await player.press(words("redo"));
  for (const game of ["neopets", "maplestory"]) await player.openGame(game);
  await expect(player.field("boss_pct")).toHaveValue("6");
  await player.press(words("link-back"));
  await expect(player.field("boss_pct")).toHaveValue("340");
  await player.reload();
  await chooseCharacter(player, wordsLike("draft-named"));
  await expect(player.field("boss_pct")).toHaveValue("6");
});

test("text that ends up refused leaves the value from before the typing", async ({ player }) => {
  await player.go("character");
  await player.field("main_flat").clear();
  await player.field("main_flat").pressSequentially("21x");
  expect((await player.call("current")).inputs.main_flat).toBe(21_000);
  await player.reload();
  await expect(player.field("main_flat")).toHaveValue("21,000");
  await player.enter({ main_flat: 888 });
  for (const key of ["Enter", "End", "o"]) await player.field("main_flat").press(key);
  await expect(player.text(words("fault-not-a-number", { typed: "888o" }))).toBeVisible();
  expect((await player.call("current")).inputs.main_flat).toBe(888);
});

test("a formula that is half retyped sets things aside, and a renamed input keeps them", async ({ player, page }) => {
  const formula = (name, top) => `input ${name} = 5 from 0 to ${top}\ninput power = 2\nhit = power * ${name}`;
  await player.visit({ game: "custom", view: "formula", formula: formula("crit", 100), inputs: { crit: 55 }, minimum: { crit: 10 } });
  await player.enter({ formula: formula("crit", 20) });
  await expect(player.text(words("ignored-number", { value: 55, title: "crit", reason: words("fault-out-of-range", { min: 0, max: 20 }) }))).toBeVisible();
  await player.enter({ formula: formula("crit", 200) });
  await player.enter({ formula: formula("luck", 200) });
  await expect(page.getByText(words("unused-parts"))).toHaveCount(0);
  expect(await player.call("current")).toMatchObject({ inputs: { luck: 55 }, minimum: { luck: 10 } });
});

test("a piece that is swapped in and taken off leaves the total as it was", async ({ player }) => {
  await player.visit({ game: "custom", view: "gear", formula: "input crit = 0 from 0 to 100\nhit = crit", inputs: { crit: 55 }, items: "Slot,crit\n1,60" });
  await player.openStats();
  await openPiece(player, 1);
  await player.press(words("piece-swap-in"));
  await expect(player.field("crit")).toHaveValue("115");
  await player.press(words("piece-take-off"));
  await expect(player.field("crit")).toHaveValue("55");
  await player.field("items.0.worn").check();
  await expect(player.field("crit")).toHaveValue("55");
});

test("a part of an item gets a column of its own, and counts", async ({ player, reopen }) => {
  await player.visit({ game: "blade_and_soul", view: "gear", inputs: { attack_power: 100, crit_rating: 0, crit_damage_rating: 0 }, items: "Slot,AP\n1,5\n1,7" });
  await openPiece(player, 1);
  await player.enter({ column: "attack_power.flame", "items.0.attack_power.flame": 4 });
  await player.press(words("close"));
  await expect(player.text(words("results-value", { output: words("blade_and_soul-output-damage"), value: 109 }))).toBeVisible();
  await reopen();
});

test("a double click acts once", async ({ player }) => {
  const stats = { class: "night_lord", main_base: 5000, main_pct: 400, main_flat: 20_000, att_base: 2400, att_pct: 78, damage_pct: 80, boss_pct: 340, ied: 94 };
  await player.visit({ game: "maplestory", view: "cubing", inputs: { ...stats, weapon_line_1: "boss_40", new_line_1: "att_12" } });
  await player.button(words("maplestory-exchange-took-lines")).dblclick();
  expect((await player.call("current")).inputs).toMatchObject({ boss_pct: 300, att_pct: 90 });
  await player.press(words("link-save"));
  for (const name of ["First", "Second"]) await duplicateAs(player, name);
  await managing(player, async (dialog) => {
    await dialog.getByRole("button", { name: words("character-duplicate-named", { name: "Second" }), exact: true }).dblclick();
    await dialog.getByRole("button", { name: words("character-delete-named", { name: "First" }) }).dblclick();
    expect(await listedNames(player)).toEqual(["Second", words("character-name-copy", { name: "Second" })]);
  });
  await player.openGame("blade_and_soul");
  await openPiece(player, 1);
  await player.button(words("piece-remove")).dblclick();
  await expect(pieceCount(player, 47)).toBeVisible();
});

test("a game made into a formula has what was typed last, and its limits", async ({ player }) => {
  await player.openStats();
  await player.openGame("blade_and_soul");
  await player.enter({ attack_power: 801 });
  await player.choose("more-menu", words("edit-formula"));
  await expect(player.editor).toHaveAttribute("text", /input attack_power = 801[^]*limit accuracy at least 700/);
  await player.enter({ attack_power: 802 });
  await player.openGame("blade_and_soul");
  await player.choose("more-menu", words("edit-formula"));
  await expect(player.text(words("notice-replaced"))).toBeVisible();
});

test("an old bookmark of one's own page offers the newer work", async ({ player, page, context }) => {
  await player.enter({ boss_pct: 111 });
  await expect(page).toHaveURL(/#v\d-/);
  const bookmark = page.url();
  await player.enter({ boss_pct: 222 });
  await expect(page).not.toHaveURL(bookmark);
  const later = await new Player(await context.newPage()).open(bookmark);
  await expect(later.field("boss_pct")).toHaveValue("111");
  await later.press(words("link-back"));
  await expect(later.field("boss_pct")).toHaveValue("222");
});

test("the address of a large inventory says what it left out", async ({ player, page, browser }) => {
  await importInventory(player, table("inventories/random-800.csv"));
  await expect(page).toHaveURL(/#v4-/);
  const friend = await new Player(await browser.newPage()).open(page.url());
  await expect(friend.text(words("link-left-out", { count: 800 }))).toBeVisible();
  await friend.page.close();
});

test("cleared fields come back after a reload", async ({ player }) => {
  await player.enter({ boss_pct: 111 });
  await player.go("character");
  await player.press(words("reset-clear"));
  await player.reload();
  await expect(player.field("boss_pct")).toHaveValue("");
  await player.press(words("restore-newest"));
  await expect(player.field("boss_pct")).toHaveValue("111");
});

test("a shaky click on the marker changes nothing, and a level drag only one stat", async ({ player, page }) => {
  await player.enter({ damage_pct: 85, boss_pct: 275.3, att_pct: 63.17 });
  const marker = page.getByLabel(wordsLike("map-marker-handle"));
  await marker.hover();
  const { x, y, width, height } = await marker.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 1, y + height / 2 + 1);
  expect((await player.call("current")).inputs).toMatchObject({ boss_pct: 275.3, att_pct: 63.17 });
  await page.mouse.move(x + 120, y + height / 2 + 1);
  await page.mouse.up();
  await expect(player.field("boss_pct")).not.toHaveValue("275.3");
  await expect(player.field("att_pct")).toHaveValue("63.17");
});
