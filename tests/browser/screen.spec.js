// What is on screen agrees with the data.
import { readFileSync } from "node:fs";
import { GAMES, expect, test } from "./support/player.js";

const items = readFileSync("tests/cases/inventories/random-800.csv", "utf8");
const invalid = (page) => page.locator("[aria-invalid]");

test("refused text stays with its piece, out of view too", async ({ player, page }) => {
  await player.visit({ game: "blade_and_soul", view: "gear", items });
  const before = await player.field("items.1.crit_rating").inputValue();
  await player.field("items.1.crit_rating").clear();
  await player.field("items.1.crit_rating").pressSequentially("7o");
  await player.press("Remove row 1");
  await expect(invalid(page)).toHaveAttribute("name", "items.0.crit_rating");
  await page.locator(".inventory").evaluate((table) => table.scrollTo(0, 9000));
  await expect(invalid(page)).toHaveCount(0);
  await expect(player.text("Critical rate, row 1: “7o” is not a number.")).toBeVisible();
  await page.locator(".inventory").evaluate((table) => table.scrollTo(0, 0));
  await expect(invalid(page)).toHaveValue("7o");
  await player.press("Discard what I typed");
  await expect(player.field("items.0.crit_rating")).toHaveValue(before);
});

test("refused text stays with its row of a list, and gives way to Face it and to Reset", async ({ player, page }) => {
  await player.press("Deepest World", "Skills and monsters");
  await player.enter({ "monsters.1.monster_hp": "lots" });
  await player.press("Remove monster 1");
  await expect(invalid(page)).toHaveAttribute("name", "monsters.0.monster_hp");
  await player.press("Reset to the example");
  await expect(invalid(page)).toHaveCount(0);
  await player.enter({ monster_hp: "x" });
  await player.press("Fight or avoid", "Face it");
  await expect(player.field("monster_hp")).toHaveValue("500");
});

test("an axis can be typed start first", async ({ player, page }) => {
  await player.text("Axes and extra lines").click();
  await player.enter({ "x.from": 700, "x.to": 900 });
  await expect(invalid(page)).toHaveCount(0);
  expect((await player.call("current")).x).toMatchObject({ from: 700, to: 900 });
});

test("an open fold keeps its content", async ({ player, page }) => {
  await player.text("Show the working").click();
  await player.press("Blade & Soul", "Best gear");
  await expect(page.locator(".working")).toContainText("Critical hits");
  await player.text(/^#2 /).click();
  const before = await player.verdict.innerText();
  await player.enter({ attack_power: 900 });
  await expect(player.verdict).not.toHaveText(before);
  await expect(page.locator(".found > li").nth(1).getByRole("button", { name: "Wear this" }).first()).toBeVisible();
});

test("the inventory shows rows after scrolling down, leaving and coming back", async ({ player, page }) => {
  await player.visit({ game: "blade_and_soul", view: "gear", inputs: { attack_power: 700, crit_rating: 900, crit_damage_rating: 800 }, items });
  await page.locator(".inventory").evaluate((table) => table.scrollTo(0, 9000));
  await expect(player.field("items.285.slot")).toBeAttached();
  await player.press("Compare", "Best gear");
  await expect(player.text(/^Proven/)).toBeVisible();
  await page.locator(".inventory").scrollIntoViewIfNeeded();
  await expect(player.field("items.0.slot")).toBeInViewport();
});

test("the discard view follows a removal and a limit", async ({ player }) => {
  await player.visit({ game: "blade_and_soul", view: "gear", inputs: { attack_power: 700, crit_rating: 900, crit_damage_rating: 800, hp: 1 }, items: "Slot,AP,HP\n1,9,\n1,1,\n1,2,\n1,3,50" });
  await player.press("Show them in the table");
  await expect(player.text("Inventory: 3 of 4 pieces")).toBeVisible();
  await player.press("Remove row 2");
  await expect(player.text("Inventory: 2 of 3 pieces")).toBeVisible();
  await player.text("Limits on other totals").click();
  await player.enter({ "minimum.hp": 10 });
  await expect(player.text("Inventory: 1 of 3 pieces")).toBeVisible();
});

test("the sets hold still while they are edited, and half a name is completed", async ({ player, page }) => {
  await player.visit({ game: "blade_and_soul", view: "gear", items: "Set,Slot,AP\nAlder,1,1\nBirch,2,1" });
  await page.getByText("Sets", { exact: true }).click();
  const names = page.locator(".set h4");
  await expect(names).toHaveCount(7);
  const before = await names.allInnerTexts();
  await page.getByRole("button", { name: "Add a bonus" }).last().click();
  await expect(player.field("sets.birch.0.amount")).toBeVisible();
  await expect(names).toHaveText(before);
  await player.enter({ "items.0.set": "Prof" });
  await page.keyboard.press("Tab");
  await expect(player.field("items.0.set")).toHaveValue("Profane");
});

test("side by side shows each thing once, and a dash for what a formula lacks", async ({ player, page }) => {
  const table = page.getByRole("group", { name: "Builds side by side" });
  await player.press("Builds");
  for (const [game, edits] of [["Blade & Soul", [{ attack_power: 1 }, { attack_power: 2 }]], ["Your formula", [{ formula: "a = 1" }, { formula: "b = 2" }]]]) {
    await player.press(game);
    for (const [index, edit] of edits.entries()) {
      await player.enter({ ...edit, build_name: `${game} ${index}` });
      await page.keyboard.press("Enter");
      await page.getByLabel(`Compare ${game} ${index}`).check();
    }
    await expect(table.getByText("Crit chance %")).toHaveCount(game === "Blade & Soul" ? 1 : 0);
  }
  await expect(table.getByRole("row")).toHaveText(["Your formula 0Your formula 1", "a (differs)1–", "b (differs)–2"]);
});

test("Enter renames a build, and Ctrl+Z works on a Russian keyboard", async ({ player, page }) => {
  await player.press("Builds", "Save build");
  await page.getByLabel("Name of the build").fill("Mine");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Compare Mine")).toBeVisible();
  await player.enter({ boss_pct: 1 });
  await player.field("boss_pct").dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expect(player.field("boss_pct")).toHaveValue("340");
});

test("messages name stats by their labels", async ({ player }) => {
  await player.visit({ game: "blade_and_soul", view: "gear", inputs: { attack_power: 700, crit_rating: 900, crit_damage_rating: 800, hp: 5 }, items: "Slot,HP,Worn\n1,9,x" });
  await expect(player.text("Your HP is 5, which is too little")).toBeVisible();
  await player.visit({ game: "maplestory", x: { input: "total_damage", from: 0, to: 9 }, y: { input: "boss_pct", from: 0, to: 9 } });
  await expect(player.text("The axes damage + boss % and boss damage % move the same stat.")).toBeVisible();
});

for (const game of GAMES) {
  test(`${game}: after typing, the page is as a reload makes it`, async ({ player, page }) => {
    await player.press(game, "Compare");
    const shown = () => page.evaluate(() => [document.querySelector("main").innerText, ...[...document.querySelectorAll("input, select, textarea")].map((control) => control.value)]);
    const before = await shown();
    for (const box of (await page.locator(":is(.number, .amount) input").locator("visible=true").all()).slice(0, 7)) await box.fill("7");
    if (await invalid(page).count()) await player.press("Discard what I typed");
    await page.locator("h1").click();
    const typed = await shown();
    expect(typed).not.toEqual(before);
    await player.reload();
    await expect.poll(shown).toEqual(typed);
  });
}

const silenceWorker = (page) => page.evaluate(() => void (Worker.prototype.postMessage = () => {}));

/**
 * Stops the page's clock, and has the worker answer one edit meanwhile. That answer has then taken no time, so the page
 * expects the next to be quick too.
 */
async function answerQuickly(page, name, value) {
  await expect(page.locator("[aria-busy], progress")).toHaveCount(0);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator(`[name="${name}"]`).fill(value);
  await expect(page.locator("[aria-busy]").first()).toBeAttached();
  // Past the wait before the worker is asked, and short of a wait that would be noticed.
  await page.clock.runFor(150);
  await expect(page.locator("[aria-busy], progress")).toHaveCount(0);
}

test("an answer that is on its way leaves the last one up for a moment, but not to be acted on", async ({ player, page }) => {
  await player.press("Blade & Soul", "Accept the example's values", "Best gear");
  await expect(player.verdict).toHaveText(/^Best: /);
  const before = await player.call("current");
  await answerQuickly(page, "attack_power", "800");
  await player.field("attack_power").fill("801");
  await expect(page.locator(".answer[aria-disabled] .verdict h2")).toHaveText(/^Best: /);
  await player.button("Wear this").dispatchEvent("click");
  await silenceWorker(page);
  await page.clock.resume();
  await expect(player.verdict).toHaveText(/^Best so far: /);
  await expect(player.button("Wear this")).toBeDisabled();
  expect(before.items).toContain("Worn");
  expect((await player.call("current")).items).toBe(before.items);
});

test("a map out of view is drawn when it is scrolled to, and never shows other numbers", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  const canvas = page.locator("canvas");
  await player.field("target").scrollIntoViewIfNeeded();
  let crit = 60;
  await expect(async () => {
    await player.enter({ crit_damage: ++crit });
    await expect(canvas).toHaveCSS("opacity", "0", { timeout: 200 });
  }).toPass();
  const paints = await canvas.getAttribute("data-paints");
  await player.enter({ crit_damage: 50 });
  expect(await canvas.getAttribute("data-paints")).toBe(paints);
  await canvas.scrollIntoViewIfNeeded();
  await expect(canvas).toHaveCSS("opacity", "1");
  await expect(canvas).toHaveAttribute("data-paints", String(Number(paints) + 1));
});

test("a search's builds do not flicker while the next ones are found", async ({ player, page }) => {
  await player.press("Accept the example's values", "Best lines", "There are none");
  await expect(page.locator(".found")).toBeVisible();
  await answerQuickly(page, "damage_pct", "86");
  await player.field("damage_pct").fill("87");
  await expect(page.locator("[aria-busy] .found")).toBeVisible();
  await expect(page.locator(".is-old")).toHaveCount(0);
  await silenceWorker(page);
  await page.clock.resume();
  await expect(page.locator(".is-old")).toHaveCount(1);
});
