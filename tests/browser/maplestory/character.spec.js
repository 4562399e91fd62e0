// A character's stats, and what the other screens do to them.
import { createHash } from "node:crypto";
import { flat } from "../support/gear.js";
import { Player, expect, test, words, wordsLike } from "../support/player.js";

// A worker would stand between a test and the page that it routes.
test.use({ serviceWorkers: "block" });

const BISHOP = { class: "bishop", class_skills: true, level: 278, arcane_force: 1350, sacred_force: 340, main_base: 5679, main_pct: 499, main_flat: 21380, secondary_base: 3095, secondary_pct: 136, secondary_flat: 30, att_base: 2767, att_pct: 66, final_pct: 341.78, damage_pct: 102, boss_pct: 356, ied: 91.8, crit_rate: 100, crit_damage: 127, target: "will" };
const CLASS = words("maplestory-field-class");

const rows = (...ids) => new RegExp(ids.map((id) => words(`maplestory-${id}`)).join(".*"));

test("a blank character has no class, and nothing that follows from one", async ({ player, page }) => {
  await player.go("character");
  await player.press(words("samples-start-own"));
  await expect(player.field("class")).toHaveValue("");
  await expect(player.field("class")).toHaveAttribute("placeholder", words("menu-pick-named", { label: CLASS }));
  await expect(page.locator(".grid.three")).toContainText(rows("field-main_pct", "field-secondary_pct", "field-att_pct"));
  await expect(player.text(words("form-waits-for-choice", { choice: CLASS }))).toBeVisible();
  await expect(page.locator(".warning:not(:empty)")).toHaveCount(0);
  await expect(player.button(words("overview-copy"))).toBeDisabled();
  await player.enter({ class: "Hero" });
  await expect(page.locator(".grid.three")).toContainText(rows("attribute-str", "attribute-dex", "attribute-att"));
  await expect(player.text(words("form-waits-for-choice", { choice: CLASS }))).toHaveCount(0);
});

test("totals have boxes of their own, and those typed as base values are moved there", async ({ player, page }) => {
  await player.go("character");
  await player.press(words("samples-start-own"));
  await player.enter({ class: "Night Lord", main_base: 50_000, secondary_base: 6000, att_base: 5100, damage_pct: 0, final_pct: 0 });
  await expect(player.field("main_total")).toBeHidden();
  await player.press(words("maplestory-bases-move"));
  await expect(player.field("main_total")).toHaveValue("50,000");
  await expect(player.field("main_base")).toHaveValue("");
  await expect(page.locator(".offer")).toHaveCount(0);
  // 1.75 × (4 × 50,000 + 6,000) × 5,100 / 100
  await expect(player.output("upper_range")).toHaveText("18,385,500");
  await player.enter({ att_base: 3000, att_pct: 60 });
  await expect(player.text(wordsLike("maplestory-total-differs", { from_parts: 4800 }))).toBeVisible();
  await player.enter({ main_total: "", secondary_total: "", att_total: "" });
  await expect(player.field("att_total")).toBeVisible();
});

test("an item is described by keyboard, weighed against another, and swapped", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: BISHOP, view: "equipment", equipment: ["top", "bottom"].map((slot) => ({ slot, level: 150, name: `CRA ${slot}` })) });
  await page.getByRole("toolbar").getByRole("button", { name: words("maplestory-slot-hat") }).press("Enter");
  await page.keyboard.press("Tab");
  await expect(player.field("hat.name")).toBeFocused();
  await page.keyboard.type("CRA hat");
  for (const key of ["Tab", "1", "7"]) await page.keyboard.press(key);
  await page.getByRole("table").getByText(words("maplestory-gear-more")).click();
  await expect(player.field("hat.stars_int")).toHaveAttribute("placeholder", "62");
  expect((await player.call("current")).inputs.main_base).toBe(5679);
  await player.press(words("maplestory-gear-try-swap"));
  await player.enter({ "swap_item.name": "Eternal hat", "swap_item.stars": 17 });
  await expect(player.text(wordsLike("maplestory-swap-set-loss", { set: "CRA", before: 3, gains: flat("matt", 50) }))).toBeVisible();
  await player.press(words("maplestory-exchange-took-item"));
  // 80 and 74 from stars, in place of 40 and 62.
  expect((await player.call("current")).inputs.main_base).toBe(5731);
  expect((await player.call("current")).equipment).toContainEqual(expect.objectContaining({ slot: "hat", name: "Eternal hat" }));
  await player.press(words("maplestory-exchange-map"));
  await expect(page.locator("canvas")).toBeVisible();
});

test("a full character's link is offered shorter, and says what that leaves out", async ({ player, browser }) => {
  const slots = "weapon secondary emblem hat top bottom shoes gloves cape shoulder belt earrings face eye pendant pendant ring ring ring ring heart".split(" ");
  const item = (slot, at) => ({ slot, level: 140 + at, name: createHash("sha256").update(`${at}`).digest("hex"), stars: at, potential: [["int_pct", at], ["luk_pct", at + 3]], base: { int: at * 7, matt: at * 3 }, flame: { int: 200 - at * 3, luk: at * 5 } });
  await player.visit({ game: "maplestory", inputs: BISHOP, equipment: slots.map(item) });
  await player.press(words("share"), words("copy-link-without", { fields: words("maplestory-omittable-equipment") }));
  await expect(player.text(words("notice-copied-link"))).toBeVisible();
  const link = await player.clipboard();
  expect(link.length).toBeLessThan(1900);
  const friend = await new Player(await browser.newPage()).open(link);
  await Promise.all([player.openStats(), friend.openStats()]);
  await expect(friend.output("boss_hit")).toHaveText(await player.output("boss_hit").innerText());
  await friend.page.close();
});

test("class skills change the Bishop's winner", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: BISHOP, a: { ied: 40 }, b: { boss_pct: 40 } });
  await expect(page.locator("[data-gain]")).toHaveText(["+5.10%", "+6.06%"]);
  await player.openStats();
  await player.field("class_skills").click();
  await expect(page.locator("[data-gain]")).toHaveText(["+13.05%", "+7.17%"]);
});

test("the legion board and a HEXA core are searched and taken", async ({ player }) => {
  const core = { main_stat: "ied", main_level: 8, second_stat: "damage", second_level: 7, third_stat: "boss", third_level: 5 };
  const hexa = Object.fromEntries(Object.entries(core).map(([column, value]) => [`hexa_core_1.${column}`, value]));
  for (const [view, inputs] of [["legion", { legion_crit_rate: 20, legion_cells: 120 }], ["hexa", hexa]]) {
    await player.visit({ game: "maplestory", inputs: BISHOP, view });
    await player.enter(inputs);
    await player.page.getByRole("list", { name: words("maplestory-free-moves") }).getByRole("button").click();
    await expect(player.verdict).toHaveText(wordsLike("maplestory-free-already-best"));
  }
});

test("a tool that cannot be fetched says so, and can be tried again", async ({ player, page }) => {
  await page.route("**/split_maplestory.wasm", (route) => route.abort(), { times: 1 });
  await player.go("character");
  await expect(player.text(words("notice-part-missing"))).toBeVisible();
  await player.press(words("try-again"));
  await expect(player.field("main_base")).toBeVisible();
});
