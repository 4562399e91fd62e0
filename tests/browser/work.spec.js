// Nothing that a player does loses or changes their work. `src/session/tests/` has the finer cases.
import { readFileSync } from "node:fs";
import { Player, expect, test } from "./support/player.js";

const table = (name) => readFileSync(`tests/cases/${name}`, "utf8");

async function importItems(player, text) {
  await player.upload("Import a file", text);
  await player.press("Replace my inventory");
}

test("an import in one tab and an edit in another both outlive the tabs", async ({ player, context, site }) => {
  const other = await new Player(await context.newPage()).open(site);
  for (const tab of [player, other]) await tab.press("Blade & Soul", "Best gear");
  await importItems(player, "Slot,AP\nRing,5");
  await other.enter({ attack_power: 801 });
  await expect(other.text("Inventory: 1 piece")).toBeVisible();
  await other.page.close({ runBeforeUnload: true });
  await expect(player.field("attack_power")).toHaveValue("801");
  const later = await new Player(await context.newPage()).open(site);
  expect(await later.call("current")).toMatchObject({ inputs: { attack_power: 801 }, items: expect.stringContaining("Ring,5") });
});

test("work whose measure has no value reopens, and says what is measured", async ({ player }) => {
  await player.press("Blade & Soul", "Best gear");
  await player.enter({ output: "time_to_spare", attack_power: 801, enrage_seconds: "" });
  await player.reload();
  await expect(player.field("attack_power")).toHaveValue("801");
  await expect(player.text("so damage is measured for now")).toBeVisible();
  await player.enter({ enrage_seconds: 300 });
  await expect(player.field("output")).toHaveValue("time_to_spare");
});

test("a table too large for storage is still there, and still warned of, after a reload", async ({ player, page }) => {
  await player.press("Blade & Soul", "Best gear");
  await importItems(player, `Slot,AP,Note\n${`1,5,${"n".repeat(6000)}\n`.repeat(1000)}`);
  await expect(page.locator(".unsaved")).toHaveText("Not saved");
  await expect(page).toHaveURL(/#v4-/);
  await player.reload();
  await expect(player.text("Inventory: 1,000 pieces")).toBeVisible();
  await expect(page.locator(".unsaved")).toHaveText("Not saved");
});

test("undo stops at a pasted link, whose edits are kept while the tab lives", async ({ player, page }) => {
  await player.press("Builds", "Save build");
  await player.visit({ game: "maplestory", inputs: { boss_pct: 5 } });
  await player.enter({ boss_pct: 6 });
  for (let times = 0; times < 3; times++) await page.keyboard.press("ControlOrMeta+z");
  await expect(player.field("boss_pct")).toHaveValue("5");
  expect(await player.buildNames()).toEqual(["Build 1"]);
  await player.press("Redo", "Neopets", "MapleStory");
  await expect(player.field("boss_pct")).toHaveValue("6");
  await player.press("Back to my work");
  await expect(player.field("boss_pct")).toHaveValue("340");
  await player.reload();
  await player.press("Open the copy");
  await expect(player.field("boss_pct")).toHaveValue("6");
});

test("text that ends up refused leaves the value from before the typing", async ({ player }) => {
  await player.field("main_flat").clear();
  await player.field("main_flat").pressSequentially("21x");
  expect((await player.call("current")).inputs.main_flat).toBe(21_000);
  await player.reload();
  await expect(player.field("main_flat")).toHaveValue("21,000");
  await player.enter({ main_flat: 888 });
  for (const key of ["Enter", "o"]) await player.field("main_flat").press(key);
  await expect(player.text("“888o” is not a number.")).toBeVisible();
  expect((await player.call("current")).inputs.main_flat).toBe(888);
});

test("a formula that is half retyped sets things aside, and a renamed input keeps them", async ({ player, page }) => {
  const formula = (name, top) => `input ${name} = 5 from 0 to ${top}\ninput power = 2\nhit = power * ${name}`;
  await player.visit({ game: "custom", formula: formula("crit", 100), inputs: { crit: 55 }, minimum: { crit: 10 } });
  await player.enter({ formula: formula("crit", 20) });
  await expect(player.text("Your 55 for “crit”: Must be a number from 0 to 20.")).toBeVisible();
  await player.enter({ formula: formula("crit", 200) });
  await player.enter({ formula: formula("luck", 200) });
  await expect(page.locator(".misfits")).toHaveCount(0);
  expect(await player.call("current")).toMatchObject({ inputs: { luck: 55 }, minimum: { luck: 10 } });
});

test("a piece that is swapped in and taken off leaves the total as it was", async ({ player }) => {
  await player.visit({ game: "custom", view: "gear", formula: "input crit = 0 from 0 to 100\nhit = crit", inputs: { crit: 55 }, items: "Slot,crit\n1,60" });
  await player.press("Swap in, row 1");
  await expect(player.field("crit")).toHaveValue("115");
  await player.press("Take off, row 1");
  await expect(player.field("crit")).toHaveValue("55");
  await player.field("items.0.worn").check();
  await expect(player.field("crit")).toHaveValue("55");
});

test("a part of an item gets a column of its own, and counts", async ({ player, reopen }) => {
  await player.visit({ game: "blade_and_soul", view: "gear", inputs: { attack_power: 100, crit_rating: 0, crit_damage_rating: 0 }, items: "Slot,AP\n1,5\n1,7" });
  await player.enter({ column: "attack_power.flame", "items.0.attack_power.flame": 4 });
  await expect(player.verdict).toHaveText("Best: 109.");
  await reopen();
});

test("a double click acts once", async ({ player }) => {
  await player.press("Cubing");
  await player.enter({ weapon_line_1: "Boss damage +40%", new_line_1: "Attack +12%" });
  await player.button("I took them: update my stats").dblclick();
  expect((await player.call("current")).inputs).toMatchObject({ boss_pct: 300, att_pct: 90 });
  await expect(player.field("weapon_line_1")).toHaveValue("Attack +12%");
  await player.press("Builds");
  await player.button("Save build").dblclick();
  await player.press("Duplicate", "Duplicate");
  await player.button("Delete").dblclick();
  expect(await player.buildNames()).toEqual(["Build 1 (copy)", "Build 1 (copy)"]);
  await player.press("Blade & Soul", "Best gear");
  await expect(player.text(/^Proven/)).toBeVisible();
  await player.button("Remove row 1").dblclick();
  await expect(player.text("Inventory: 47 pieces")).toBeVisible();
});

test("a game made into a formula has what was typed last, and its limits", async ({ player }) => {
  await player.press("Blade & Soul");
  await player.enter({ attack_power: 801 });
  await player.press("Edit this formula");
  await expect(player.editor).toHaveAttribute("text", /input attack_power = 801[^]*limit accuracy at least 700/);
  await player.enter({ attack_power: 802 });
  await player.press("Blade & Soul", "Edit this formula");
  await expect(player.text("Undo brings that back")).toBeVisible();
});

test("an old bookmark of one's own page offers the newer work", async ({ player, page, context }) => {
  await player.enter({ boss_pct: 111 });
  await expect(page).toHaveURL(/#v\d-/);
  const bookmark = page.url();
  await player.enter({ boss_pct: 222 });
  await expect(page).not.toHaveURL(bookmark);
  const later = await new Player(await context.newPage()).open(bookmark);
  await expect(later.field("boss_pct")).toHaveValue("111");
  await later.press("Open my newer work");
  await expect(later.field("boss_pct")).toHaveValue("222");
});

test("the address of a large inventory says what it left out", async ({ player, page, browser }) => {
  await player.press("Blade & Soul", "Best gear");
  await importItems(player, table("inventories/random-800.csv"));
  await expect(page).toHaveURL(/#v4-/);
  const friend = await new Player(await browser.newPage()).open(page.url());
  await expect(friend.text("The link had no room for 800 pieces of the inventory.")).toBeVisible();
  await friend.page.close();
});

test("cleared fields come back after a reload", async ({ player }) => {
  await player.enter({ boss_pct: 111 });
  await player.press("Clear the fields");
  await player.reload();
  await expect(player.field("boss_pct")).toHaveValue("");
  await player.press("Bring back my replaced work");
  await expect(player.field("boss_pct")).toHaveValue("111");
});

test("a shaky click on the marker changes nothing, and a level drag only one stat", async ({ player, page }) => {
  await player.enter({ boss_pct: 275.3, att_pct: 63.17 });
  await page.locator(".marker").hover();
  const { x, y, width, height } = await page.locator(".marker").boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 1, y + height / 2 + 1);
  expect((await player.call("current")).inputs).toMatchObject({ boss_pct: 275.3, att_pct: 63.17 });
  await page.mouse.move(x + 120, y + height / 2 + 1);
  await page.mouse.up();
  await expect(player.field("boss_pct")).not.toHaveValue("275.3");
  await expect(player.field("att_pct")).toHaveValue("63.17");
});
