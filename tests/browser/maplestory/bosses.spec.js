// What is in reach, and the test that it comes from.
import { expect, test, words, wordsLike } from "../support/player.js";

/** A real stat window. The expected times follow from the bosses' HP, and are worked out in the native tests. */
const BISHOP = {
  class: "bishop", class_skills: true, level: 278, arcane_force: 1350, sacred_force: 340, damage_pct: 102, boss_pct: 356, ied: 91.8,
  target: "will", main_base: 1000, att_base: 1000,
};
const ANALYSIS = { ...BISHOP, clear_test: [{ boss: "will", damage: 4e13, minutes: 2 }] };

const row = (page, boss) => page.getByRole("listitem").getByRole("button", { name: boss });
const timeOf = (time, limit) => words("maplestory-clear-time-of-limit", { time, limit });
const hardest = (boss, in_party = "false") => wordsLike("maplestory-clear-hardest", { boss, in_party });

test("the example shows what is in reach, and a real test waits for real stats", async ({ player, page }) => {
  await player.go("bosses");
  await expect(player.verdict).toHaveText(hardest());
  await expect(row(page, "Verus Hilla (Hard)")).toContainText(timeOf("8:45", "20:00"));
  expect((await player.call("current")).inputs.clear_test).toBeUndefined();

  await player.enter({ "clear_test.boss": "Will (Hard)", "clear_test.minutes": "9:45" });
  await expect(player.verdict).toHaveText(wordsLike("maplestory-clear-add-fields"));
  await expect(row(page, "Will (Hard)")).toHaveCount(0);
  await player.enter({ class: "Bishop", level: 270, ied: 92, arcane_force: 1320 });
  await expect(player.verdict).toHaveText(words("maplestory-clear-add-fields", { names: words("maplestory-field-sacred_force").toLowerCase() }));
  await player.press(words("maplestory-clear-accept-samples"));
  await expect(player.field("sacred_force")).toBeVisible();
  await expect(row(page, "Will (Hard)")).toContainText(timeOf("9:45", "20:00"));
});

test("with no test it invites one in two boxes, which stay put while they are typed in", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await player.visit({ game: "maplestory", inputs: BISHOP, view: "bosses" });
  await expect(player.verdict).toHaveText(words("maplestory-clear-invitation"));
  await expect(page.locator(".tool input")).toHaveCount(2);
  const time = player.field("clear_test.minutes");
  await player.enter({ "clear_test.boss": "Will (Hard)" });
  await time.focus();
  const top = () => time.evaluate((box) => box.getBoundingClientRect().top + scrollY);
  const before = await top();
  await time.pressSequentially("12:00");
  await expect(row(page, "Lucid (Hard)")).toContainText(words("maplestory-clear-tight-because", { caveat: words("maplestory-clear-harder", { id: "lucid", boss: "Lucid" }) }));
  await expect(time).toBeFocused();
  expect(await top()).toBe(before);
  expect((await player.call("current")).inputs.clear_test).toEqual([{ method: "clear", boss: "will", minutes: 12 }]);

  await player.press(words("maplestory-chance-percent", { percent: 50 }));
  await expect(player.verdict).toHaveText(hardest(undefined, "true"));
  await expect(row(page, "Will (Hard)")).toContainText(timeOf("6:00", "30:00"));
});

test("one Battle Analysis gives every boss, and a boss's timer can be changed", async ({ player, page, reopen }) => {
  await player.visit({ game: "maplestory", inputs: BISHOP, view: "bosses" });
  await player.enter({ "clear_test.method": "analysis" });
  await player.enter({ "clear_test.boss": "Will (Hard)", "clear_test.damage": "40t", "clear_test.minutes": 2 });
  const shortfall = words("maplestory-clear-more-damage", { percent: 3.5 });
  await expect(player.text(words("maplestory-clear-next", { boss: "Seren (Hard)", shortfall }))).toBeVisible();
  await expect(row(page, "Zakum (Chaos)")).toHaveCount(0);
  for (const group of ["trivial", "far-off", "unknown-timer"]) await page.locator("summary", { hasText: wordsLike(`maplestory-clear-${group}-group`) }).click();
  await expect(row(page, "(")).toHaveCount(68);

  await row(page, "Seren (Hard)").click();
  await player.field("time_limits.seren_hard").pressSequentially("62");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(timeOf("31:02", "62:00"));
  await player.press(words("maplestory-clear-make-target", { is_target: "false" }), words("close"));
  await expect(row(page, "Seren (Hard)")).toContainText(words("maplestory-clear-target"));
  await reopen();
});

test("a test puts a comparison in minutes", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: { ...ANALYSIS, target: "seren_hard" }, a: { ied: 40 }, b: { boss_pct: 40 } });
  // Against 380% defence A gives 6.69% and B 6.06%, which take 1.9 and 1.8 off 31.0.
  await expect(page.locator(".minutes")).toContainText(/31\.0.*1\.9.*1\.8/);
});
