import { startBlank, typeWithoutMoving, unfold } from "../support/games.js";
import { expect, test, words, wordsLike } from "../support/player.js";

const FIGHT = words("deepest_world-fight");
const AVOID = words("deepest_world-avoid");
const verdict = (decision, margin, name) => {
  const advice = name ? words("deepest_world-decision-against", { decision, name }) : decision;
  return words("deepest_world-margin", { advice, margin, is_ahead: String(decision === FIGHT) });
};
const described = (level, hp) => [words("deepest_world-monster-level", { level }), words("deepest_world-monster-hp", { hp })].join(words("separator-comma"));

test("a newcomer gets from the example to their own verdict on the first screen of a phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await player.openGame("deepest_world");
  await expect(player.verdict).toContainText(FIGHT);
  await expect(player.field("monster_level")).toBeInViewport();
  await typeWithoutMoving(player, { monster_level: 3, monster_hp: 500, max_hp: 100 });
  await player.press(words("deepest_world-type-skill"));
  await expect(player.field("skill_damage")).toBeFocused();
  await typeWithoutMoving(player, { skill_damage: 100, crit_pct: 0 });
  // √(100 × 100 / (500 × 26.3)) − 1
  await expect(player.verdict).toHaveText(verdict(AVOID, 12.8));
});

test("pasted JSON, fight or avoid, and a link", async ({ player, page, reopen }) => {
  await player.openGame("deepest_world");
  await player.go("character", "lists");
  await player.enter({ json: '{"hpMax": 900,\n "skills": [}' });
  await expect(player.text(wordsLike("fault-json-broken", { line: 2, column: 13 }))).toBeVisible();
  await expect(player.field("monsters.0.name")).toHaveValue("goo");
  const character = { hpMax: 900, skills: [null, { md: "hit", phys: 140, crit: 0.05, critMult: 1.5 }] };
  await player.enter({ json: JSON.stringify({ character, entities: [{ md: "small", level: 10, hpMax: 500 }, { md: "kingGoo", lvl: 30, maxHp: 5000 }] }) });
  await player.press(words("deepest_world-paste-use"));
  await player.go("fight");
  await expect(player.output("character_score")).toHaveText("359");
  await expect(page.getByRole("row", { name: /small/ })).toContainText(`${described(10, 500)}${FIGHT}+126.60%`);
  await expect(page.getByRole("row", { name: /kingGoo/ })).toContainText(AVOID);
  await reopen();
  await player.press(words("deepest_world-pick-named", { name: "kingGoo" }));
  await expect(player.verdict).toContainText(words("deepest_world-decision-against", { decision: AVOID, name: "kingGoo" }));
});

test("a script's data, with the headline, the table and the map all about it", async ({ player, page, reopen }) => {
  await player.openGame("deepest_world");
  await unfold(player, words("deepest_world-paste-title"));
  const character = { id: 1, maxHp: 1500, skills: [{ md: "attack", stats: { physDmg: 125 } }] };
  const monsters = [
    { md: "wolf", ai: 1, lvl: 20, maxHp: 1200, stats: { minDmg: 140, maxDmg: 210 } },
    { md: "oak", tree: 1, lvl: 3, maxHp: 90 },
    { md: "goo", ai: 1, lvl: 5, maxHp: 200 },
  ];
  await player.enter({ json: JSON.stringify({ character, monsters }) });
  await expect(player.text(words("deepest_world-is-tree"))).toBeVisible();
  await player.press(words("deepest_world-paste-use"));
  await expect(player.verdict).toHaveText(verdict(AVOID, 5.51, "wolf"));
  await expect(player.text(words("deepest_world-safe-monsters", { safe: 1, count: 2 }))).toBeVisible();
  await expect(player.text(words("deepest_world-safe-damage", { hp: 1200, damage: 156 }))).toBeVisible();
  await expect(page.getByRole("row", { name: /wolf/ })).toContainText(`${AVOID}-5.51%`);
  expect(String(await player.download(words("map-save-svg")))).toContain(`>${words("deepest_world-monster-marker")}</text>`);
  await reopen();

  await player.go("character", "lists");
  await player.enter({ "monsters.1.monster_hp": 210 });
  expect((await player.call("current")).inputs.monster_hp).toBe(1200);
  await player.enter({ "monsters.0.monster_hp": 600 });
  await player.go("fight");
  // √(1,500 × 125 / (600 × 175)) − 1
  await expect(player.verdict).toHaveText(verdict(FIGHT, 33.6, "wolf"));
});

test("a fight is called once no empty box could change it", async ({ player, page }) => {
  await startBlank(player, "deepest_world");
  await expect(player.verdict).toHaveText(wordsLike("assumption-enter"));
  await expect(page.locator("canvas")).toHaveCount(0);
  // Crits multiply the character's 100 × 100 by 1 to 2, and a level 3 monster does 26.3 damage.
  await player.enter({ max_hp: 100, skill_damage: 100, monster_level: 3, monster_hp: 100 });
  await expect(player.verdict).toHaveText(wordsLike("deepest_world-margin-between", { advice: FIGHT, is_ahead: "true" }));
  await player.enter({ monster_hp: 500 });
  await expect(player.verdict).toHaveText(wordsLike("ask-for"));
  await player.enter({ crit_pct: 0 });
  await expect(player.verdict).toHaveText(verdict(AVOID, 12.8));
});

test("an empty list of monsters invites one, and a new skill's box has the keyboard", async ({ player }) => {
  await startBlank(player, "deepest_world");
  await player.press(words("deepest_world-listed-open"), words("deepest_world-add-skill"));
  await expect(player.field("skills.0.name")).toBeFocused();
});

test("Compare offers only the stats that change the character's score", async ({ player }) => {
  await player.openGame("deepest_world");
  await player.go("compare");
  const offered = () => player.field("a.0.stat").locator("option").evaluateAll((options) => options.map((option) => option.value).sort());
  await expect.poll(offered).toEqual(["crit_mult", "crit_pct", "max_hp", "skill_damage"]);
});
