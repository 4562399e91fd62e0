// The table of gear, ready-made sets and swaps.
import { percent } from "../support/gear.js";
import { expect, test, words, wordsLike } from "../support/player.js";

const BISHOP = { class: "bishop", level: 270, main_base: 5000, main_pct: 400, main_flat: 20000, secondary_base: 2500, secondary_pct: 120, secondary_flat: 400, att_base: 2400, att_pct: 90, damage_pct: 80, boss_pct: 320, final_pct: 40, ied: 94, crit_rate: 100, crit_damage: 85, target_pdr: 300 };
const EMBLEM = { slot: "emblem", level: 100, name: "Gold Maple Leaf Emblem", tier: "legendary", potential: [["matt_pct", 12], ["other", 0], ["other", 0]] };
const SWAP = { swap_slot: "emblem", swap_item: [{ name: EMBLEM.name, tier: "legendary", line_1: "matt_pct 12", line_2: "matt_pct 9", line_3: "other 0" }] };
/** 199 / 190 of the attack. */
const TAKE_IT = words("maplestory-exchange-take-item", { has_gain: "true", gain: "+4.74%" });

const gear = (player, equipment = [], inputs = {}) => player.visit({ game: "maplestory", inputs: { ...BISHOP, ...inputs }, equipment, view: "equipment" });
const row = (page, slot) => page.getByRole("table").getByRole("button", { name: words(`maplestory-slot-${slot}`), exact: true });
const worn = async (player, slot) => (await player.call("current")).equipment?.find((item) => item.slot === slot);

test("a ready-made set fills the empty slots in one step, changes no stat, and is a sample until it is accepted", async ({ player }) => {
  await gear(player, [EMBLEM]);
  const before = await player.call("current");
  await player.press(wordsLike("maplestory-ready-made-mid"));
  const after = await player.call("current");
  expect(after.equipment).toHaveLength(24);
  expect(after.equipment).toContainEqual(before.equipment[0]);
  expect(after.inputs).toEqual(before.inputs);
  await expect(player.field("hat.stars")).toHaveAccessibleDescription(words("sample-value"));
  await player.press(words("undo"));
  expect(await player.call("current")).toEqual(before);

  await player.press(words("redo"));
  await player.go("upgrade");
  await expect(player.text(wordsLike("maplestory-sample-gear-used"))).toBeVisible();
  await player.go("character", "equipment");
  await player.press(words("maplestory-accept-samples"));
  await expect(player.field("hat.stars")).toHaveAccessibleDescription("");
  expect(await worn(player, "hat")).not.toHaveProperty("samples");
});

test("a set is corrected with few keys: a nickname, a column of stars, a line and a flame", async ({ player, page }) => {
  await gear(player);
  await player.press(wordsLike("maplestory-ready-made-mid"));
  await player.field("ring_1.name").click();
  await page.keyboard.type("et");
  await page.keyboard.press("Tab");
  await expect(player.field("ring_1.name")).toHaveValue("Endless Terror");
  await player.field("weapon.stars").click();
  // The secondary and the emblem take no stars, so Enter goes on to the hat.
  await page.keyboard.type("18\n21\n20");
  await page.getByRole("row", { name: new RegExp(`^${words("maplestory-slot-top")}`) }).getByRole("button", { name: percent("int", 15) }).click();
  await expect(player.field("top.line_1")).toBeFocused();
  await expect(page.getByRole("listbox")).toHaveCount(0);
  await page.keyboard.type("all 6");
  for (let line = 0; line < 3; line++) await page.keyboard.press("Tab");
  await page.keyboard.type("72");
  expect([await worn(player, "weapon"), await worn(player, "hat")]).toMatchObject([{ stars: 18 }, { stars: 21 }]);
  expect(await worn(player, "top")).toMatchObject({ stars: 20, potential: [["all_pct", 6], ["int_pct", 6], ["other", 0]], flame: { int: 72 } });
});

test("what Heroic worlds lack is hidden unless it holds a value, and the grid opens a row by keyboard", async ({ player, page }) => {
  await gear(player, [{ slot: "hat", level: 150, bonus_potential: [["matt_flat", 10]] }]);
  await page.getByRole("toolbar").getByRole("button", { name: words("maplestory-slot-weapon") }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(row(page, "top")).toBeFocused();
  await page.getByRole("table").getByText(words("maplestory-gear-more")).click();
  const interactiveOnly = page.locator('[name="top.bonus_1"], [name="top.scrolls_int"], [name="top.spare_price"]');
  await expect(player.field("top.base_int")).toBeVisible();
  await expect(interactiveOnly).toHaveCount(0);
  await player.enter({ gear_world: "interactive" });
  await expect(interactiveOnly).toHaveCount(3);
  await player.enter({ gear_world: "heroic" });
  await row(page, "hat").click();
  await expect(player.field("hat.bonus_1")).toBeVisible();
});

test("the example's gear clears in one click, and by itself once a stat is typed", async ({ player }) => {
  await player.go("character", "equipment");
  await expect(player.field("weapon.name")).toHaveAccessibleDescription(words("sample-value"));
  await player.press(words("maplestory-clear-samples"));
  expect(await worn(player, "weapon")).toBeUndefined();
  await player.press(words("undo"));
  expect(await worn(player, "weapon")).toBeDefined();
  await player.go("compare");
  expect((await player.copyLink()).length).toBeLessThan(700);
  await player.enter({ boss_pct: 300 });
  expect(await worn(player, "weapon")).toBeUndefined();
});

for (const width of [360, 1366]) {
  test(`at ${width} px, a swap starts from an item's row, and its boxes hold still while the answer comes`, async ({ player, page }) => {
    await page.setViewportSize({ width, height: 768 });
    await gear(player, [EMBLEM]);
    await row(page, "emblem").click();
    await player.press(words("maplestory-gear-try-swap"));
    const name = player.field("swap_item.name");
    const top = () => name.evaluate((box) => box.getBoundingClientRect().top + scrollY);
    const before = await top();
    await name.pressSequentially("gold cygnus");
    await name.press("Tab");
    await expect(player.text(wordsLike("maplestory-swap-other-omission"))).toBeVisible();
    expect(await top()).toBe(before);
    await player.enter({ "swap_item.line_1": percent("matt", 12), "swap_item.line_2": percent("matt", 9) });
    await expect(player.verdict).toHaveText(TAKE_IT);
    expect(await top()).toBe(before);
    await player.press(words("maplestory-exchange-took-item"));
    expect((await player.call("current")).inputs.att_pct).toBe(99);
  });

  test(`at ${width} px, a link to the equipment that holds a swap opens on its verdict`, async ({ player, page }) => {
    await page.setViewportSize({ width, height: 740 });
    await gear(player, [EMBLEM], SWAP);
    await expect(player.verdict).toHaveText(TAKE_IT);
    await expect(player.verdict).toBeInViewport({ ratio: 1 });
    await player.press(words("maplestory-swap-open", { slot: words("maplestory-slot-emblem") }));
    await expect(player.field("swap_item.line_2")).toHaveValue(percent("matt", 9));
  });
}

test("a swap takes no sample off the player's stats, and another kind of slot starts afresh", async ({ player }) => {
  await gear(player, [], SWAP);
  await player.press(wordsLike("maplestory-ready-made-mid"));
  await player.go("upgrade", "swap");
  const take = player.button(words("maplestory-exchange-took-item"));
  await expect(take).toBeDisabled();
  await player.press(words("maplestory-accept-item"));
  await expect(take).toBeEnabled();
  await player.enter({ swap_slot: words("maplestory-slot-hat") });
  await expect(player.field("swap_item.name")).toHaveValue("");
});

test("on a phone, the list of items stays on the screen", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await player.go("character", "equipment");
  await player.field("eye.name").fill("eyepatch");
  await expect(page.getByRole("listbox")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
