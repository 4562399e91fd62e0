import { bar, inline, pick, startBlank, typeWithoutMoving, unfold } from "../support/games.js";
import { expect, test, words, wordsLike } from "../support/player.js";

const AXE = { level: 70, gear_score: 800, strength: 350, dexterity: 5, intelligence: 5, focus: 5, constitution: 5 };
const NO_BONUSES = { empower_pct: 0, crit_chance_pct: 0, crit_damage_pct: 0 };
const item = (id) => words(`new_world-gear-item-${id}`);

test("a newcomer gets from the example to their own hit on the first screen of a phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await player.openGame("new_world");
  await expect(player.verdict).toHaveText(wordsLike("new_world-hits-mean"));
  await expect(player.field("weapon")).toBeInViewport();
  await player.enter({ weapon: "great_axe" });
  await typeWithoutMoving(player, AXE);
  await player.press(words("samples-clear-rest"));
  await typeWithoutMoving(player, { target_level: 70, target_mitigation_pct: 35 });
  await player.enter({ positional_pct: 0, ...NO_BONUSES });
  // 1,468 without attribute bonuses, as in tests/cases. Strength's steps only add to that.
  const { outputs } = await player.call("calculate", { game: "new_world", inputs: { ...AXE, weapon: "great_axe", attribute_bonuses: true, target_level: 70, target_mitigation_pct: 35 } });
  expect(outputs.hit).toBeGreaterThan(1468);
  await expect(player.output("hit")).toHaveText(outputs.hit.toLocaleString("en"));
  await expect(page.getByRole("complementary")).toHaveCount(0);
});

test("a character, a buff, a target and a link", async ({ player, page, reopen }) => {
  await startBlank(player, "new_world");
  await expect(player.verdict).toHaveText(wordsLike("assumption-enter"));
  await expect(player.verdict).toContainText(inline("new_world-field-weapon"));
  await expect(page.locator("[data-output]")).toHaveCount(0);
  await player.press(words("new_world-more-stats"));
  await player.field("attribute_bonuses").uncheck();
  await player.press(words("close"));
  await player.enter({ weapon: "great_axe", ...AXE, positional_pct: 0, target_mitigation_pct: 35, ...NO_BONUSES });
  await expect(player.verdict).toHaveText(wordsLike("new_world-hits-mean"));
  await expect(player.verdict).toHaveText(wordsLike("estimate-range"));
  await player.enter({ target_level: 70 });
  await expect(player.output("hit")).toHaveText("1,468");
  await player.press(words("new_world-hits-add-buff"));
  await player.enter({ "effects.0.name": "<b>x</b>", "effects.0.amount": 65, seen_hit: 2000 });
  await expect(player.text(wordsLike("new_world-over-cap", { wasted: 15 }))).toBeVisible();
  await player.field("effects.0.on").uncheck();
  await player.enter({ target_family: "angry_earth", gear_score: 801 });
  await expect(player.field("gear_score")).toHaveAccessibleDescription(words("fault-out-of-range", { min: 100, max: 800 }));
  await player.enter({ gear_score: 800 });
  await expect(player.output("hit")).toHaveText("1,762");
  await expect(player.text(words("new_world-hits-nearest", { kind: words("new_world-output-hit"), damage: 1762, error: "-11.90%" }))).toBeVisible();
  await unfold(player, words("new_world-hits-by-type"));
  await expect(page.getByRole("row", { name: words("new_world-output-crit_hit") })).toContainText("2,379");
  await reopen();

  await player.go("upgrade", "gems");
  await player.enter({ gem_rank: 4 });
  // Half of the hit goes from slash's +20% to fire's +30%.
  await expect(player.verdict).toHaveText(words("new_world-gems-best-with-gain", { gem: "Ruby", gain: "+4.17%" }));
  await expect(page.getByRole("row", { name: "Angry Earth" }).getByRole("cell").first()).toHaveText("Ruby");
  await player.go("upgrade", "attributes");
  await expect(player.verdict).toHaveText(words("results-already-best"));
  // A great axe scales with strength alone.
  await player.enter({ dexterity: 25 });
  await player.press(words("new_world-split-use"));
  await expect(player.field("strength")).toHaveValue("370");
  await expect(player.verdict).toHaveText(words("results-already-best"));
});

test("an ability, a boss, perks, charms, a gem and attributes", async ({ player, page, reopen }) => {
  await startBlank(player, "new_world");
  await player.enter({ ...AXE, dexterity: 350, strength: 100, positional_pct: 0 });
  await pick(player, "ability", "perforate", "Perforate");
  await expect(player.field("weapon")).toHaveValue("spear");
  await pick(player, "boss", "zhou", "Zhou Taiying");

  await player.go("upgrade", "perks");
  await expect(player.field("after_crit_pct")).toHaveCount(0);
  await player.press(words("new_world-perks-add-own"));
  await expect(player.field("perks.0.perk")).toBeFocused();
  await pick(player, "perks.0.perk", "corupted bane", "Corrupted Bane (older)");
  await player.enter({ ranked_item: "ring" });
  await player.press(words("new_world-perks-add-own"));
  await pick(player, "perks.1.perk", "keenly emp", "Keenly Empowered II (charm)");
  await player.enter({ after_crit_pct: 100, ring_gear_score: 800 });
  await expect(player.verdict).toHaveText(words("new_world-next-perk-with-gain", { gain: "+6.91%", perk: "Thrust Damage", item: item("ring") }));
  await reopen();
  await player.go("fight");
  await expect(player.output("hit")).toHaveText("1,432");
  await expect(player.output("crit_hit")).toHaveText("1,841");
  await expect(page.getByRole("status").filter({ hasText: words("new_world-equip-load-medium") })).toBeVisible();

  await player.go("upgrade", "perks");
  await player.press(words("new_world-perks-add-named", { perk: "Thrust Damage" }), item("weapon"));
  await expect(player.field("perks.0.perk")).toHaveValue("Corrupted Bane (older)");
  await player.enter({ ranked_item: "head" });
  await expect(player.verdict).toHaveText(words("assumption-enter", { names: words("new_world-item-gear-score", { item: inline("new_world-gear-item-head") }) }));
  await player.enter({ head_gear_score: 800 });
  const verdict = page.getByRole("status").filter({ has: page.getByRole("heading") });
  await expect(verdict).toContainText(words("new_world-ranked-needs-socket"));
  await player.field("head_socket").check();
  await expect(verdict).not.toContainText(words("new_world-ranked-needs-socket"));
  await expect(player.verdict).toContainText("(charm)");
  await player.press(words("new_world-charms-use"));
  await expect(player.text(words("new_world-charms-already-best", { has_samples: "false" }))).toBeVisible();

  await player.go("upgrade", "gems");
  await player.enter({ gem_rank: 1 });
  await expect(player.verdict).toHaveText(words("new_world-gems-keep-empty"));
  await player.enter({ boss: "" });
  await expect(player.text(words("new_world-gems-no-family"))).toBeVisible();
  // The Lost resist thrust, and are weak to nature.
  await player.enter({ target_family: "lost", target_level: 70, target_mitigation_pct: 35 });
  await expect(player.verdict).toHaveText(wordsLike("new_world-gems-best-with-gain", { gem: "Amber" }));
  await player.press(words("new_world-gems-use-named", { gem: "Amber" }));
  await expect(player.field("gem")).toHaveValue("amber");
  await expect(bar(player, "Amber")).toContainText(words("new_world-gems-in-use"));

  await player.go("upgrade", "attributes");
  const step = words("new_world-steps-name", { attribute: words("new_world-field-intelligence"), points: 25 });
  await expect(page.getByRole("row", { name: step }).getByRole("cell").first()).toHaveText("20");
  await expect(player.text(words("results-proven"))).toBeVisible();
  await unfold(player, words("new_world-split-options"));
  await expect(player.text(words("new_world-split-constitution"))).toBeVisible();
  await player.go("fight");
  await expect(player.text(words("new_world-hits-creature-class", { class: words("new_world-creature-class-solo") }))).toBeVisible();
  await reopen();
});

test("taking suggested perks one after another replaces nothing", async ({ player, page }) => {
  await player.openGame("new_world");
  await player.go("upgrade", "perks");
  for (const [perk, count] of [["Lost Bane (older)", 4], ["Backstab penetration for crit damage", 5]]) {
    await expect(page.locator("[aria-busy]")).toHaveCount(0);
    await player.press(words("new_world-perks-add-named", { perk }));
    await expect.poll(async () => (await player.call("current")).inputs.perks).toHaveLength(count);
  }
  await expect(player.text(words("notice-replaced"))).toHaveCount(0);
});
