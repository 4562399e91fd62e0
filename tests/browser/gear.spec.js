import { readFileSync } from "node:fs";
import { expect, test, words, wordsLike } from "./support/player.js";

const items = readFileSync("tests/cases/inventories/random-4000.csv", "utf8");
/** A character who never crits, and so deals exactly their attack power. */
const PLAIN = { game: "blade_and_soul", view: "gear", inputs: { attack_power: 100, crit_rating: 0, crit_damage_rating: 0 } };
const DAMAGE = words("blade_and_soul-output-damage");

const shield = (number) => words("blade_and_soul-gear-numbered-slot", { number });
const stat = (id, amount) => words("field-amount", { amount, label: words(`blade_and_soul-field-${id}`) });
const pieces = (page) => page.getByRole("listbox", { name: words("inventory-list") });
const heading = (page, id, values) => page.getByRole("heading", { name: words(id, values), exact: true });
const moves = (page) => page.getByRole("list", { name: words("results-moves") }).first().getByRole("listitem");
const comesTo = (player, value) => player.text(words("results-value", { output: DAMAGE, value }));

async function addBlankPiece(player) {
  await player.press(words("inventory-menu"), words("inventory-add-blank"));
}

async function exported(player) {
  await player.press(words("inventory-menu"));
  return String(await player.download(words("inventory-export")));
}

test.beforeEach(({ player }) => player.openGame("blade_and_soul"));

test("the game opens on the example's gain and swaps, which are worn and travel in a link", async ({ player, page, reopen }) => {
  await expect(moves(page).first()).toBeVisible();
  const action = words("results-swap-pieces", { count: await moves(page).count() });
  await expect(player.verdict).toHaveText(wordsLike("results-gain-in", { output: DAMAGE, action }));
  await expect(player.verdict).toBeInViewport();
  const promised = (await player.text(wordsLike("results-from-to")).innerText()).match(/[\d,.]*\d/g)[1];
  await player.press(words("gear-wear"));
  await expect(player.verdict).toHaveText(words("results-already-best"));
  await player.openStats();
  await expect(player.output("damage")).toHaveText(promised);
  expect((await reopen()).length).toBeLessThan(1900);
  await player.enter({ "minimum.accuracy": 5000 });
  await expect(player.text(wordsLike("search-minimum-missed", { other_limits_met: "false", limit: stat("accuracy", "5,000") }))).toBeVisible();
  await expect(moves(page)).toHaveCount(0);
});

test("pieces are typed one line after another, and a line that is not understood stays", async ({ player, page }) => {
  await player.visit(PLAIN);
  await player.press(words("gear-invitation-button"));
  const line = page.getByRole("textbox", { name: words("line-label") });
  const place = await line.boundingBox();
  await page.keyboard.type("profane 3 crit 71 cdmg 40");
  await expect(line).toHaveAccessibleDescription(["Profane", shield(3), stat("crit_rating", 71), stat("crit_damage_rating", 40)].join(" "));
  await page.keyboard.type("\nring ap 5 worn\nsa 4 hp 900\n");
  await expect(line).toHaveValue("sa 4 hp 900");
  await expect(line).toHaveAttribute("aria-invalid", "true");
  await expect(player.text(words("line-unclear", { typed: "sa" }))).toBeVisible();
  expect(await line.boundingBox()).toEqual(place);
  await player.go("compare");
  await player.go("gear");
  await line.press("Enter");
  await player.press("Safiji");
  await page.keyboard.press("Enter");
  await expect(line).toHaveValue("");
  expect((await exported(player)).trim().split(/\r?\n/).slice(1)).toEqual(["Profane,3,71,40,,,,,", ",Ring,,,5,,yes,,", "Safiji,4,,,,900,,,"]);
});

test("the first typed piece replaces the samples, and its owner is led to their attack power", async ({ player, page }) => {
  await page.setViewportSize({ width: 800, height: 740 });
  await expect(moves(page).first()).toBeVisible();
  const line = player.field("piece_line");
  await line.evaluate((box) => box.scrollIntoView({ block: "center" }));
  await line.fill("profane 1 crit 71 cdmg 40 worn");
  await page.keyboard.press("Enter");
  await expect(player.verdict).toHaveText(words("results-already-best"));
  await expect(line).toBeInViewport();
  await expect(pieces(page).getByRole("option")).toContainText([stat("crit_rating", 71)]);
  await expect(heading(page, "inventory-title", { count: 1 })).toBeVisible();
  await player.press(words("verdict-type-yours"));
  await expect(page.getByRole("complementary").getByRole("textbox").first()).toHaveAttribute("name", "attack_power");
  await player.press(words("undo"));
  await expect(heading(page, "inventory-title", { count: 48 })).toBeVisible();
});

test("keys that arrive while rendering is paused each act on the result of the last", async ({ player, page }) => {
  await expect(moves(page).first()).toBeVisible();
  await pieces(page).focus();
  // Yew pauses on a timer once its clock says that 16 ms have passed. Here every render pauses, and for long.
  await page.evaluate(() => {
    const [now, wait] = [Date.now, setTimeout];
    let ahead = 0;
    Date.now = () => now() + (ahead += 20);
    window.setTimeout = (handler, delay) => wait(handler, delay === 0 ? 60_000 : delay);
  });
  for (const key of ["PageDown", "PageDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await player.field("items.15.crit_rating").focus();
  for (const key of ["ArrowDown", "ArrowDown", "9", "8", "Escape"]) await page.keyboard.press(key);
  const [header, ...rows] = (await player.call("current")).items.split(/\r?\n/).map((row) => row.split(","));
  expect(rows[17][header.indexOf("crit_rating")]).toBe("98");
});

test("a result names a piece by what tells it from its neighbours, and the wheel shows it against the worn one", async ({ player, page }) => {
  await player.visit({ ...PLAIN, items: "Set,Slot,HP,AP,Worn\nKaari,1,900,,x\nKaari,2,900,,x\nProfane,2,900,3,\nProfane,2,900,7," });
  await expect(player.verdict).toHaveText(words("results-gain-in", { output: DAMAGE, gain: "+7.00%", action: words("results-swap-slots", { slots: shield(2) }) }));
  await expect(moves(page)).toContainText([words("results-move", { before: "Kaari", after: "Profane" })]);
  await expect(moves(page).locator("small b")).toHaveText(stat("attack_power", 7));
  const wheel = page.getByRole("group", { name: words("blade_and_soul-wheel") }).getByRole("button");
  await expect(wheel).toHaveCount(8);
  await expect(wheel.first()).toHaveAccessibleName(wordsLike("blade_and_soul-wheel-keep"));
  await wheel.first().focus();
  await page.keyboard.press("ArrowRight");
  await expect(wheel.nth(1)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(player.text(wordsLike("blade_and_soul-wheel-swap"))).toContainText(stat("attack_power", 7));
  await expect(heading(page, "inventory-title-filtered", { shown: 3, count: 4 })).toBeVisible();
  await wheel.nth(1).click();
  await expect(pieces(page).getByRole("option")).toHaveCount(4);
});

test("tables import in any encoding, by file, paste or drop, and a bad one changes nothing", async ({ player, page }) => {
  const table = "Set;Slot;Crit;Glück\r\nÉlite;1;1.234;7\r\n";
  for (const bytes of [Buffer.from(table), Buffer.from(`\uFEFF${table}`, "utf16le"), Buffer.from(table, "latin1")]) {
    await player.upload(words("import-items-pick"), bytes);
    await expect(page.locator(".preview")).toContainText(/“Glück”.*“Élite”.*1,234/);
    await player.press(words("import-items-cancel"));
  }
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((transfer) => transfer.items.add(new File(["Slot,HP\n1,5\n2,lots"], "bad.csv")));
  await pieces(page).dispatchEvent("drop", { dataTransfer });
  await expect(player.text(words("place-cell", { row: 2, header: "HP" }))).toBeVisible();
  await page.evaluate(() => navigator.clipboard.writeText("Slot\tName\tCrit\nRing\t=1+1\t5000\n"));
  await player.field("cells").press("ControlOrMeta+v");
  await player.press(words("import-items-add"));
  await expect(heading(page, "inventory-title", { count: 49 })).toBeVisible();
  await expect(moves(page).filter({ hasText: "=1+1" })).toContainText(stat("crit_rating", "5,000"));
  expect(await exported(player)).toContain("\n'=1+1,,Ring,");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(heading(page, "inventory-title", { count: 48 })).toBeVisible();
});

test("4,000 rows are edited by keyboard, sorted, filtered, and survive a reload", async ({ player, page }) => {
  await player.upload(words("import-items-pick"), items);
  await player.press(words("import-items-replace"));
  await pieces(page).press("End");
  await expect(pieces(page).getByRole("option", { selected: true })).toContainText(words("inventory-row", { row: 4000 }));
  expect(await pieces(page).getByRole("option").count()).toBeLessThan(40);
  for (const key of ["Home", ...Array(4).fill("PageDown"), "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await player.field("items.29.crit_rating").press("ArrowDown");
  await page.keyboard.type("999");
  await page.keyboard.press("Escape");
  await expect(pieces(page)).toBeFocused();
  await expect(moves(page).filter({ hasText: stat("crit_rating", 999) })).toHaveCount(1);
  await player.reload();
  await player.field("sort").selectOption({ label: words("blade_and_soul-field-crit_rating") });
  await pieces(page).getByRole("option").first().click();
  await expect(player.field("items.30.crit_rating")).toHaveValue("999");
  await player.press(words("close"));
  await player.enter({ filter: "kaari 3" });
  await expect(heading(page, "inventory-title-filtered", { shown: items.match(/^Kaari,3,/gm).length, count: 4000 })).toBeVisible();
  await addBlankPiece(player);
  await expect(player.field("items.4000.slot")).toBeFocused();
  await player.press(words("close"), words("share"), words("copy-link-winning"));
  await expect(player.text(words("notice-copied-link"))).toBeVisible();
  expect((await player.clipboard()).length).toBeLessThan(1900);
});

test("pieces that are safe to discard are listed and removed, a few presses of Tab after the inventory", async ({ player, page }) => {
  await player.visit({ ...PLAIN, items: "Set,Slot,AP,Worn\nKaari,1,5,x\nKaari,1,3,\nKaari,1,2,\nProfane,1,1," });
  await expect(player.text(words("gear-discard-count", { count: 2 }))).toBeVisible();
  await player.press(words("gear-discard-show"));
  await expect(pieces(page).getByRole("option")).toContainText([stat("attack_power", 3), stat("attack_power", 2)]);
  await pieces(page).focus();
  const remove = player.button(words("gear-discard-remove"));
  for (let presses = 0; presses < 12 && !(await remove.evaluate((button) => button.matches(":focus"))); presses++) await page.keyboard.press("Tab");
  await expect(remove).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(pieces(page).getByRole("option")).toContainText([stat("attack_power", 5), stat("attack_power", 1)]);
  await expect(heading(page, "inventory-title", { count: 2 })).toBeVisible();
});

test("sets are edited, and count", async ({ player, page }) => {
  await player.visit({ ...PLAIN, items: "Set,Slot,AP\nMine,1,1\n,1,5" });
  await expect(comesTo(player, 105)).toBeVisible();
  await page.getByText(words("gear-sets"), { exact: true }).click();
  await page.getByRole("button", { name: words("sets-add-bonus") }).last().click();
  await player.enter({ "sets.mine.0.count": 1, "sets.mine.0.amount": 20 });
  await expect(comesTo(player, 121)).toBeVisible();
});

test("no build is shown for a blank row or a blank character", async ({ player, page }) => {
  await player.visit(PLAIN);
  await addBlankPiece(player);
  await expect(player.verdict).toHaveText(words("assumption-enter", { names: words("assumption-piece-stats") }));
  await player.enter({ "items.0.attack_power": 5 });
  await player.press(words("close"));
  await expect(comesTo(player, 105)).toBeVisible();
  await player.openStats();
  await player.enter({ attack_power: "" });
  await expect(player.verdict).toHaveText(wordsLike("assumption-enter"));
  await expect(page.locator(".found, canvas")).toHaveCount(0);
  await pieces(page).press("Enter");
  await expect(player.button(words("piece-swap-in"))).toBeDisabled();
});

test("a long search shows its best so far, is cancelled, and survives switching games", async ({ player, page }) => {
  const rows = Array.from({ length: 1200 }, (_, row) => `${row % 20},${Math.sqrt(row + 2)}`);
  await player.visit({ game: "custom", view: "gear", formula: "input x = 0\nnoise = x * 977 - floor(x * 977)", items: `Slot,x\n${rows.join("\n")}` });
  await expect(player.text(wordsLike("results-tried"))).toBeVisible();
  await expect(moves(page)).toHaveCount(20);
  await player.press(words("results-stop"));
  await expect(player.text(words("results-stopped-early"))).toBeVisible();
  await player.press(words("results-search-again"));
  await player.openGame("new_world");
  await player.openGame("blade_and_soul");
  await expect(player.text(wordsLike("results-from-to"))).toBeVisible();
  await expect(player.button(words("gear-wear"))).toBeEnabled();
});

test("the map widens to show builds that lie past it, or else names them", async ({ player, page }) => {
  const first = words("gear-marker", { rank: 1 });
  await player.openStats();
  await player.enter({ crit_rating: 2900 });
  await expect(player.button(words("gear-wear"))).toBeEnabled();
  await expect(player.text(words("results-proven"))).toHaveCount(0);
  expect(String(await player.download(words("map-save-svg")))).toContain(`>${first}<`);
  await page.getByText(words("map-axes"), { exact: true }).click();
  await player.field("x.to").fill("2950");
  await page.locator("canvas").scrollIntoViewIfNeeded();
  await expect(player.text(wordsLike("map-markers-off"))).toContainText(first);
});
