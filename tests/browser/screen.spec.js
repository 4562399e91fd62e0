// What is on screen agrees with the data.
import { readFileSync } from "node:fs";
import { GAMES, expect, test, words, wordsLike } from "./support/player.js";
import { dialog, duplicateAs, expectNames, managing, rename } from "./support/roster.js";
import { settle } from "./support/screens.js";

const items = readFileSync("tests/cases/inventories/random-800.csv", "utf8");
const SHIELDS = { game: "blade_and_soul", view: "gear", inputs: { attack_power: 700, crit_rating: 900, crit_damage_rating: 800 } };
const invalid = (page) => page.locator("[aria-invalid]");
const pieces = (page) => page.getByRole("listbox", { name: words("inventory-list") });
const piece = (page, row) => pieces(page).getByRole("option", { name: new RegExp(`${words("inventory-row", { row })}\\b`) });
const shownPieces = (player, shown, count) => player.text(words("inventory-title-filtered", { shown, count }));

test("refused text stays with its piece, out of view too", async ({ player, page }) => {
  await player.visit({ ...SHIELDS, items });
  await piece(page, 2).click();
  const before = await player.field("items.1.crit_rating").inputValue();
  await player.field("items.1.crit_rating").clear();
  await player.field("items.1.crit_rating").pressSequentially("7o");
  await player.press(words("piece-previous"), words("piece-remove"));
  await expect(invalid(page)).toHaveCount(0);
  const label = words("box-in-row", { title: words("blade_and_soul-field-crit_rating"), row: 1 });
  await expect(player.text(words("stale-refused", { label, fault: words("fault-not-a-number", { typed: "7o" }) }))).toBeVisible();
  await piece(page, 1).click();
  await expect(invalid(page)).toHaveAttribute("name", "items.0.crit_rating");
  await expect(invalid(page)).toHaveValue("7o");
  await player.press(words("close"), words("discard-typed"));
  await piece(page, 1).click();
  await expect(player.field("items.0.crit_rating")).toHaveValue(before);
});

test("refused text stays with its row of a list, and gives way to a picked monster and to the example", async ({ player, page }) => {
  await player.openGame("deepest_world");
  await player.go("character", "lists");
  await player.enter({ "monsters.1.monster_hp": "lots" });
  await player.press(words("remove-named", { what: words("box-in-row", { title: words("deepest_world-field-monsters"), row: 1 }) }));
  await expect(invalid(page)).toHaveAttribute("name", "monsters.0.monster_hp");
  await player.go("character");
  await player.press(words("reset-example"));
  await expect(player.button(words("discard-typed"))).toHaveCount(0);
  await player.go("fight");
  await player.enter({ monster_hp: "x" });
  await page.getByRole("button", { name: wordsLike("deepest_world-pick-named") }).first().click();
  await expect(player.field("monster_hp")).toHaveValue("500");
});

test("an axis can be typed start first", async ({ player, page }) => {
  await player.text(words("map-axes-and-lines")).click();
  await player.enter({ "x.from": 700, "x.to": 900 });
  await expect(invalid(page)).toHaveCount(0);
  expect((await player.call("current")).x).toMatchObject({ from: 700, to: 900 });
});

test("an open fold keeps its content", async ({ player, page }) => {
  await player.openStats();
  const drawer = page.getByRole("complementary");
  await drawer.getByText(words("how-calculated")).click();
  const steps = await drawer.locator(".calculation").innerText();
  await player.visit({ ...SHIELDS, items: "Slot,AP,Worn\n1,1,x\n1,5,\n1,9," });
  await player.openStats();
  await expect(drawer.locator(".calculation")).not.toHaveText(steps, { useInnerText: true });
  await player.text(wordsLike("results-runners-up", { count: 2 })).click();
  await player.text(words("results-build", { rank: 2 })).click();
  const before = await player.verdict.innerText();
  await player.enter({ attack_power: 900 });
  await expect(player.verdict).not.toHaveText(before);
  await expect(page.getByRole("button", { name: words("gear-wear") }).nth(1)).toBeVisible();
});

test("the inventory shows rows after scrolling down, leaving and coming back", async ({ player, page }) => {
  await player.visit({ ...SHIELDS, items });
  await pieces(page).evaluate((list) => list.scrollTo(0, 9000));
  await expect(piece(page, 1)).toHaveCount(0);
  await expect(pieces(page).getByRole("option").first()).toBeAttached();
  await player.go("compare");
  await player.go("gear");
  await pieces(page).scrollIntoViewIfNeeded();
  await expect(piece(page, 1)).toBeInViewport();
});

test("the discard view follows a removal and a limit", async ({ player, page }) => {
  await player.visit({ ...SHIELDS, inputs: { ...SHIELDS.inputs, hp: 1 }, items: "Slot,AP,HP\n1,9,\n1,1,\n1,2,\n1,3,50" });
  await player.press(words("gear-discard-show"));
  await expect(shownPieces(player, 3, 4)).toBeVisible();
  await piece(page, 2).click();
  await player.press(words("piece-remove"));
  await expect(shownPieces(player, 2, 3)).toBeVisible();
  await player.text(words("limits-others", { count: 0 })).click();
  await player.enter({ "minimum.hp": 10 });
  await expect(shownPieces(player, 1, 3)).toBeVisible();
});

test("the sets hold still while they are edited, and half a name is completed", async ({ player, page }) => {
  await player.visit({ ...SHIELDS, items: "Set,Slot,AP\nAlder,1,1\nBirch,2,1" });
  await page.getByText(words("gear-sets"), { exact: true }).click();
  const names = page.locator(".set-editor").getByRole("heading");
  await expect(names).toHaveCount(7);
  const before = await names.allInnerTexts();
  await page.getByRole("button", { name: words("sets-add-bonus") }).last().click();
  await expect(player.field("sets.birch.0.amount")).toBeVisible();
  await expect(names).toHaveText(before);
  await piece(page, 1).click();
  await player.enter({ "items.0.set": "Prof" });
  await page.keyboard.press("Tab");
  await expect(player.field("items.0.set")).toHaveValue("Profane");
});

test("side by side shows each thing once, and a dash for what a character lacks", async ({ player, page }) => {
  const table = page.getByRole("group", { name: words("side-by-side") });
  await player.openGame("blade_and_soul");
  await player.go("character");
  await player.enter({ attack_power: 700, crit_rating: 100 });
  await rename(player, "First");
  await duplicateAs(player, "Second");
  await player.enter({ attack_power: "", crit_rating: 900 });
  await managing(player, async (dialog) => {
    await dialog.getByLabel(words("character-compare-named", { name: "First" })).check();
    await expect(table.getByText(words("blade_and_soul-output-crit_chance"))).toHaveCount(1);
    const power = table.getByRole("row", { name: new RegExp(`^${words("blade_and_soul-field-attack_power")}`) });
    await expect(power.getByRole("cell")).toHaveText([words("no-value"), "700"]);
  });
});

test("Enter renames a character, and Ctrl+Z works on a Russian keyboard", async ({ player, page }) => {
  await rename(player, "Theirs");
  await managing(player, async () => {
    await dialog(player).getByRole("textbox", { name: words("character-name") }).fill("Mine");
    await page.keyboard.press("Enter");
    await expect(dialog(player).getByRole("button", { name: words("character-duplicate-named", { name: "Mine" }) })).toBeVisible();
  });
  await expectNames(player, ["Mine"]);
  await player.enter({ boss_pct: 1 });
  await player.field("boss_pct").dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expect(player.field("boss_pct")).toHaveValue("340");
});

test("messages name stats by their labels", async ({ player }) => {
  await player.visit({ ...SHIELDS, inputs: { ...SHIELDS.inputs, hp: 5 }, items: "Slot,HP,Worn\n1,9,x" });
  await expect(player.text(wordsLike("fault-not-included", { label: words("blade_and_soul-field-hp"), total: 5 }))).toBeVisible();
  await player.visit({ game: "maplestory", x: { input: "total_damage", from: 0, to: 9 }, y: { input: "boss_pct", from: 0, to: 9 } });
  const y = words("field-title-percent", { label: words("maplestory-field-boss_pct") });
  await expect(player.text(wordsLike("fault-same-axes", { y }))).toBeVisible();
});

for (const game of GAMES) {
  test(`${game}: after typing, the page is as a reload makes it`, async ({ player, page }) => {
    // Slow parts are only brought up to date while they are in view.
    await page.setViewportSize({ width: 1280, height: 2400 });
    await player.openGame(game);
    await player.go("compare");
    const shown = () => page.evaluate(() => [document.querySelector("main").innerText, ...[...document.querySelectorAll("input, select, textarea")].map((control) => control.value)]);
    const before = await shown();
    for (const box of (await page.locator(":is(.number, .amount) input").locator("visible=true").all()).slice(0, 7)) await box.fill("7");
    if (await invalid(page).count()) await player.press(words("discard-typed"));
    await page.evaluate(() => document.activeElement.blur());
    await settle(page);
    const typed = await shown();
    expect(typed).not.toEqual(before);
    await player.reload();
    await settle(page);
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
  await page.locator(`[name="${name}"]`).last().fill(value);
  await expect(page.locator("[aria-busy]").first()).toBeAttached();
  // Past the wait before the worker is asked, and short of a wait that would be noticed.
  await page.clock.runFor(150);
  await expect(page.locator("[aria-busy], progress")).toHaveCount(0);
}

test("an answer that is on its way leaves the last one up for a moment, but not to be acted on", async ({ player, page }) => {
  await player.visit({ ...SHIELDS, items: "Slot,AP,Worn\n1,1,x\n1,9," });
  await player.openStats();
  const [answer, wear] = [wordsLike("results-gain"), player.button(words("gear-wear"))];
  await expect(player.verdict).toHaveText(answer);
  const before = await player.call("current");
  await answerQuickly(page, "attack_power", "800");
  await player.field("attack_power").fill("801");
  await expect(page.locator(".answer[aria-disabled] .verdict h2")).toHaveText(answer);
  await wear.dispatchEvent("click");
  await silenceWorker(page);
  await page.clock.resume();
  await expect(player.verdict).toHaveText(wordsLike("results-so-far"));
  await expect(wear).toBeDisabled();
  expect(before.items).toContain("Worn");
  expect((await player.call("current")).items).toBe(before.items);
});

test("a map out of view is drawn when it is scrolled to, and never shows other numbers", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 200 });
  const canvas = page.locator("canvas");
  await player.field("boss_pct").scrollIntoViewIfNeeded();
  let boss = 300;
  await expect(async () => {
    await player.enter({ boss_pct: ++boss });
    await expect(canvas).toHaveCSS("opacity", "0", { timeout: 200 });
  }).toPass();
  const paints = await canvas.getAttribute("data-paints");
  await player.enter({ boss_pct: 250 });
  expect(await canvas.getAttribute("data-paints")).toBe(paints);
  await canvas.scrollIntoViewIfNeeded();
  await expect(canvas).toHaveCSS("opacity", "1");
  await expect(canvas).toHaveAttribute("data-paints", String(Number(paints) + 1));
});

test("a search's builds do not flicker while the next ones are found", async ({ player, page }) => {
  await player.visit({ ...SHIELDS, items: "Slot,AP,Worn\n1,1,x\n1,9," });
  await player.openStats();
  const moves = page.getByRole("list", { name: words("results-moves") });
  await expect(moves).toBeVisible();
  await answerQuickly(page, "attack_power", "800");
  await player.field("attack_power").fill("801");
  await expect(page.locator("[aria-busy]").locator(moves)).toBeVisible();
  await expect(page.locator(".is-old").locator(moves)).toHaveCount(0);
  await silenceWorker(page);
  await page.clock.resume();
  await expect(page.locator(".is-old").locator(moves)).toHaveCount(1);
});
