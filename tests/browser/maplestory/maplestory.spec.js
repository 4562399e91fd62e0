import { amounts, keepSamples, percentOf, take } from "../support/compare.js";
import { NOTHING, percent } from "../support/gear.js";
import { expect, test, words, wordsLike } from "../support/player.js";

test("a character gets a verdict, a map and a link", async ({ player, reopen }) => {
  await player.openStats();
  await player.field("class_skills").click();
  await player.enter({ class: "adele", main_base: "1,559", main_pct: 0, main_flat: 0, secondary_base: 518, secondary_pct: 0, secondary_flat: 0 });
  await player.enter({ att_base: 369, att_pct: "10%", damage_pct: 32, final_pct: "49,5", boss_pct: "300+18" });
  await expect(player.output("upper_range")).toHaveText("70,174");
  // 30 / 450 against 9 / 110, even where 100 + attack is 9 / 30 of 450.
  await expect(player.page.locator("[data-gain]")).toHaveText(["+6.67%", "+8.18%"]);
  await expect(player.verdict).toHaveText(take(9, "att_pct"));
  await expect(player.text(wordsLike("verdict-switch-up", { name: percentOf(30, "boss_pct") }))).toContainText(percentOf(35, "att_pct"));
  expect([await player.sideAt(0.3, 0.1), await player.sideAt(0.85, 0.85)]).toEqual(["blue", "amber"]);
  const drawer = player.page.getByRole("complementary");
  await drawer.getByText(words("how-calculated")).click();
  await expect(drawer.getByRole("listitem").filter({ hasText: "floor(369 × (100 + 10) ÷ 100) + 0" })).toContainText("405");
  expect((await reopen()).length).toBeLessThan(600);
});

test("a weapon is rerolled without counting its lines twice", async ({ player }) => {
  await player.openStats();
  await player.field("class_skills").click();
  // A stat of the player's own clears the example's gear.
  await player.enter({ boss_pct: 340 });
  await keepSamples(player);
  await player.go("calculators");
  await player.enter({ weapon_line_1: percent("boss", 40), weapon_line_2: percent("att", 9), new_line_1: percent("att", 12), new_line_2: percent("att", 9), new_line_3: NOTHING });
  await expect(player.text(words("maplestory-exchange-empty-lines"))).toBeVisible();
  await player.enter({ weapon_line_3: NOTHING });
  // 485 / 525 of the damage, and 190 / 178 of the attack.
  await expect(player.verdict).toHaveText(words("maplestory-exchange-keep-lines", { has_gain: "true", gain: "-1.39%" }));
  await player.enter({ new_line_3: percent("boss", 30) });
  await expect(player.verdict).toHaveText(wordsLike("maplestory-exchange-take-lines", { has_gain: "true" }));
  await player.press(words("maplestory-exchange-took-lines"));
  expect((await player.call("current")).inputs).toMatchObject({ boss_pct: 330, att_pct: 90 });
  await expect(player.field("weapon_line_3")).toHaveValue(percent("boss", 30));
});

test("a bad number is named, kept, and marks the results", async ({ player }) => {
  await player.openStats();
  await player.field("class_skills").click();
  await player.enter({ ied: "9x", crit_damage: "1." });
  await expect(player.field("crit_damage")).toHaveValue("1.");
  await expect(player.field("ied")).toHaveValue("9x");
  await expect(player.field("ied")).toHaveAccessibleDescription(words("fault-not-a-number", { typed: "9x" }));
  await expect(player.text(wordsLike("stale-refused"))).toBeVisible();
  await player.enter({ ied: "30+35+40" });
  await player.field("ied").blur();
  await expect(player.field("ied")).toHaveValue("72.7");
  await player.enter({ target: "limbo" });
  await expect(player.page.locator(".verdict")).toContainText(wordsLike("maplestory-defence-too-high", { needed: "73.68" }));
});

test("a cut link says so, and loses nothing", async ({ player }) => {
  await player.enter({ boss_pct: 123 });
  const link = await player.copyLink();
  await player.page.goto("about:blank");
  await player.open(link.slice(0, -12));
  await expect(player.text(words("fault-damaged-link"))).toBeVisible();
  await expect(player.field("boss_pct")).toHaveValue("123");
});

test("the map reads out, and its marker moves the stats", async ({ player, page }) => {
  const marker = page.locator(".marker");
  await marker.waitFor();
  const { x, y } = await marker.boundingBox();
  await page.mouse.move(x - 60, y - 60);
  await expect(page.locator(".readout")).toHaveText(new RegExp(`${percentOf("", "att_pct")}: A \\+\\d\\.\\d\\d%, B \\+\\d\\.\\d\\d%`));
  await marker.press("ArrowRight");
  await expect(player.field("boss_pct")).toHaveValue("345");
  await marker.hover();
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 150, { steps: 4 });
  await page.mouse.up();
  await expect(player.verdict).toHaveText(take(9, "att_pct"));
  expect(await player.call("current")).toMatchObject({ inputs: { damage_pct: 85 }, x: { from: 100, to: 700 } });
  await player.press(words("undo"));
  await expect(player.field("boss_pct")).toHaveValue("345");
});

test("axes, extra lines and ties are the player's to choose", async ({ player, page }) => {
  await player.press(words("maplestory-preset-stat-vs-crit-damage"), amounts(27, 8));
  await player.text(words("map-axes-and-lines")).click();
  await player.enter({ extra: "preset crit_rate" });
  expect(String(await player.download(words("map-save-svg")))).toContain(">90%</text>");
  await player.enter({ "x.to": 6000 });
  await expect(player.field("x.to")).toHaveAccessibleDescription(words("fault-out-of-range", { min: 0, max: "5,000" }));
  await player.enter({ "x.to": await player.field("x.from").inputValue() });
  await expect(player.field("x.to")).toHaveAccessibleDescription(words("fault-empty-axis"));
  await player.enter({ "x.to": 300, "y.input": "main_pct" });
  expect(await player.call("current")).toMatchObject({ x: { input: "crit_damage" }, y: { input: "main_pct", to: 300 } });
  await player.enter({ "a.0.stat": "boss_pct", "b.0.stat": "damage_pct", "b.0.amount": 27 });
  await expect(page.locator("canvas")).toHaveAccessibleName(wordsLike("map-everywhere", { label: words("region-tie") }));
});

test("symbols, WSE goals and hyper stats fill in the stats", async ({ player }) => {
  await player.enter({ boss_pct: 340 });
  await keepSamples(player);
  await player.go("character", "symbols");
  await player.enter({ arcane_symbol_1: 20, sacred_symbol_1: 11, other_flat: 300 });
  await player.press(words("maplestory-symbols-update"));
  expect((await player.call("current")).inputs.main_flat).toBe(5000);

  await player.go("upgrade", "best_lines");
  await player.enter({ weapon_line_1: percent("boss", 40), secondary_line_1: NOTHING, emblem_line_1: NOTHING });
  await player.press(words("maplestory-upgrade-have-these"));
  await expect(player.verdict).toHaveText(words("maplestory-wse-already-best"));

  await player.go("upgrade", "free_gains");
  await player.page.getByRole("button", { name: words("maplestory-tool-hyper_stats"), expanded: false }).click();
  await player.enter({ hyper_points: 894, hyper_boss: 10 });
  await player.page.getByRole("button", { name: wordsLike("maplestory-free-did-part") }).click();
  await expect(player.verdict).toHaveText(wordsLike("maplestory-free-already-best"));
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });
  test("the map has a pixel for each of the screen's, at any width", async ({ player }) => {
    for (const width of [1440, 1000]) {
      await player.page.setViewportSize({ width, height: 900 });
      await expect.poll(() => player.page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
    }
  });
});
