// What is in reach, from Combat Power or a test, and what the bosses pay.
import { expect, test, words, wordsLike } from "../support/player.js";

/** A real stat window. The expected times follow from the bosses' HP, and are worked out in the native tests. */
const BISHOP = {
  class: "bishop", class_skills: true, level: 278, arcane_force: 1350, sacred_force: 340, damage_pct: 102, boss_pct: 356, ied: 91.8,
  target: "will", main_base: 1000, att_base: 1000,
};
const ANALYSIS = { ...BISHOP, clear_test: [{ boss: "will", damage: 4e13, minutes: 2 }] };

const row = (page, boss) => page.getByRole("listitem").getByRole("button", { name: boss });
const minutes = (fast, slow) => words("maplestory-clear-minutes-between", { fast, slow });
const likely = () => wordsLike("maplestory-clear-hardest-likely", { in_party: "false" });
const unfold = (page, group) => page.locator("summary", { hasText: wordsLike(`maplestory-clear-${group}-group`) }).click();

test("the example shows what is in reach, and a real Combat Power waits for real stats", async ({ player, page }) => {
  await player.go("bosses");
  await expect(player.verdict).toHaveText(likely());
  await expect(row(page, "(")).toHaveCount(6);
  await player.press(words("maplestory-chance-percent", { percent: 50 }));
  await expect(player.verdict).toHaveText(wordsLike("maplestory-clear-hardest", { in_party: "true" }));
  await player.press(words("maplestory-clear-solo"));

  await player.enter({ combat_power: "19,547,691" });
  await expect(player.verdict).toHaveText(wordsLike("maplestory-clear-add-fields"));
  await expect(row(page, "(")).toHaveCount(0);
  await player.enter({ class: "Ren", level: 272, ied: 93.14, crit_rate: 100, arcane_force: 1230 });
  await player.press(words("maplestory-clear-accept-samples"));
  await expect(row(page, "Verus Hilla (Hard)")).toContainText(words("maplestory-clear-tight"));
  await expect(row(page, words("maplestory-clear-target"))).toHaveCount(1);
});

test("the boxes stay put on a phone while the answer appears, and a clear replaces Combat Power", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await player.visit({ game: "maplestory", inputs: { ...BISHOP, crit_rate: 100 }, view: "bosses" });
  await expect(page.getByRole("heading", { name: words("maplestory-clear-invitation") })).toBeVisible();
  const power = player.field("combat_power");
  await power.focus();
  const top = () => power.evaluate((box) => box.getBoundingClientRect().top + scrollY);
  const before = await top();
  await power.pressSequentially("52m");
  await expect(player.verdict).toHaveText(likely());
  await expect(power).toBeFocused();
  expect(await top()).toBe(before);

  await player.press(words("maplestory-clear-add-test"));
  await player.enter({ "clear_test.boss": "Will (Hard)", "clear_test.minutes": "20:00" });
  await expect(row(page, "Will (Hard)")).toContainText(minutes(17, 23));
  expect((await player.call("current")).inputs.clear_test).toEqual([{ method: "clear", boss: "will", minutes: 20 }]);
  await player.press(words("maplestory-clear-remove-test"));
  await expect(player.field("clear_test.minutes")).toHaveCount(0);
});

test("one Battle Analysis gives every boss, a timer can be changed, and a boss becomes the plan's goal", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: BISHOP, view: "bosses" });
  await player.press(words("maplestory-clear-add-test"));
  await player.enter({ "clear_test.method": "analysis" });
  await player.enter({ "clear_test.boss": "Will (Hard)", "clear_test.damage": "40t", "clear_test.minutes": 2 });
  await expect(row(page, "Zakum (Chaos)")).toHaveCount(0);
  for (const group of ["easier", "harder", "other"]) await unfold(page, group);
  // Five of the 68 are only in KMS.
  await expect(row(page, "(")).toHaveCount(63);

  await row(page, "Seren (Hard)").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("status")).toContainText(words("maplestory-clear-not-yet"));
  await player.field("time_limits.seren_hard").pressSequentially("50");
  await expect(dialog.getByRole("status")).toContainText(minutes(26, 36));
  await dialog.getByRole("button", { name: words("maplestory-clear-what-do-i-need", { boss: "Seren (Hard)" }) }).click();
  await expect(dialog).toHaveCount(0);
  expect(await player.call("current")).toMatchObject({ view: "upgrades", inputs: { market: [{ goal_boss: "seren_hard" }] } });
});

test("ticked bosses, a party, a typed price and other income add up to the week", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: ANALYSIS, view: "income" });
  const total = (amount) => page.getByRole("heading", { name: new RegExp(words("maplestory-income-total", { total: amount }), "i") });
  // Hard Will pays 5 × 124,362,000 in a Heroic world.
  await page.getByRole("checkbox", { name: "Will" }).check();
  await page.getByRole("combobox", { name: words("maplestory-income-difficulty-of", { boss: "Will" }) }).selectOption("will");
  await expect(total("622m")).toBeVisible();
  await player.field("boss_runs.will").selectOption("2");
  await expect(total("311m")).toBeVisible();
  await player.enter({ "crystal_prices.will": "700m", "income.other_income": "2b" });
  await expect(total("2.35b")).toBeVisible();
  await player.press(words("maplestory-income-tick-ready"));
  await expect(player.text(words("maplestory-income-weekly", { count: 14, limit: 14 }))).toBeVisible();
});

test("a test puts a comparison in minutes", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: { ...ANALYSIS, target: "seren_hard" }, a: { ied: 40 }, b: { boss_pct: 40 } });
  // Against 380% defence A gives 6.69% and B 6.06%, which take 1.9 and 1.8 off 31.0.
  await expect(page.locator(".minutes")).toContainText(/31\.0.*1\.9.*1\.8/);
});
