// A player's whole job in each of the smaller games, by name, from a blank character to a link.
import { expect, test } from "./support/player.js";

/** Types part of a name into a box, and takes the entry that the picker then offers first. */
async function pick(player, name, typed, expected) {
  await player.field(name).fill(typed);
  await expect(player.page.getByRole("listbox").getByRole("option", { selected: true })).toContainText(expected);
  await player.page.keyboard.press("Enter");
  await expect(player.field(name)).toHaveValue(expected);
}

test("the picker forgives slips, works by keyboard and by touch, and keeps an entry of one's own", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await player.press("Neopets");
  const options = page.getByRole("listbox").getByRole("option");
  await pick(player, "weapon_1", "atack frok", "Attack Fork");
  await expect(options).toHaveCount(0);

  await player.field("weapon_2").fill("THUNDER st");
  await expect(options.first()).toContainText("No figures known");
  const { x, width } = await page.getByRole("listbox").boundingBox();
  expect([x >= 0, x + width <= 360]).toEqual([true, true]);
  await options.first().click();
  await expect(player.verdict).toHaveText("Enter the icons of Thunder Sticks.");
  await expect(page.locator("[aria-busy]")).toHaveCount(0);

  await player.field("weapon_2").fill("fire 10");
  await expect(options.filter({ hasText: "an entry of my own" })).toContainText("fire 10");
  await page.keyboard.press("Enter");
  await expect(player.field("weapon_2")).toHaveValue("fire 10");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(player.field("weapon_2")).toHaveValue("Roxtons Trusty Bowie Knife");
});

test("MapleStory's classes, bosses and items have the same picker, and a search is no choice", async ({ player, page }) => {
  const options = page.getByRole("listbox").getByRole("option");
  const inputs = async () => (await player.call("current")).inputs;
  await pick(player, "class", "bishpo", "Bishop");
  await player.field("target").fill("extreme lotus");
  await expect(options.first()).toContainText("Level 285 · 380% defence");
  await page.keyboard.press("Tab");
  expect(await inputs()).toMatchObject({ class: "bishop", target: "lotus_extreme" });

  await player.field("target").fill("qqqq");
  await expect(options.first()).toContainText("No match");
  await expect(options.nth(1)).toContainText("Custom target");
  await page.keyboard.press("Tab");
  await expect(player.field("target")).toHaveValue("Lotus (Extreme)");
  await player.field("class").fill("hero");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(player.field("class")).toHaveValue("Bishop");
  await player.press("Undo");
  await expect(player.field("target")).toHaveValue("Lucid (Hard)");
  await pick(player, "target", "other boss", "Custom target");
  await expect(player.field("target_pdr")).toBeVisible();

  await player.press("Equipment");
  await player.field("weapon.name").fill("genesis");
  await expect(options.first()).toContainText(/Genesis weaponLevel 200.*usual weapon/);
  await page.keyboard.press("Tab");
  await expect(player.field("weapon.name")).toHaveValue("Genesis weapon");
  // Tab takes no guess at a slip, since that may be a name of the player's own.
  await player.field("weapon.name").fill("Fafnur weapon");
  await expect(options.first()).toContainText("Fafnir weapon");
  await page.keyboard.press("Tab");
  await expect(player.field("weapon.name")).toHaveValue("Fafnur weapon");
});

test("MapleStory's picker says how far to trust an entry, and a class that it lacks can be entered", async ({ player, page }) => {
  const options = page.getByRole("listbox").getByRole("option");
  for (const [name, typed, trust] of [
    ["class", "mihile", "Its multiplier has one source."],
    ["class", "xenon", "not been checked in the game"],
    ["target", "easy will", "Another source says 500 force."],
    ["target", "gollux", "One source only."],
    ["target", "hard lucid", "two sources agree"],
  ]) {
    await player.field(name).fill(typed);
    await expect(options.first()).toContainText(trust);
    await expect(options.first()).toBeInViewport();
    await expect(options.last()).toContainText("Custom");
    await page.keyboard.press("Escape");
  }

  await pick(player, "class", "NL", "Night Lord");
  for (const [typed, name] of Object.entries({ "fp mage": "Fire/Poison", da: "Demon Avenger", shad: "Shadower", hreo: "Hero", viper: "Buccaneer" })) await pick(player, "class", typed, name);
  for (const [typed, name] of Object.entries({ hlucid: "Lucid (Hard)", xlotus: "Lotus (Extreme)", cvel: "Vellum (Chaos)", vhilla: "Verus Hilla (Normal)", bm: "Black Mage (Hard)" })) await pick(player, "target", typed, name);
  // What matches nothing replaces nothing.
  await player.field("class").fill("Starweaver");
  await page.keyboard.press("Enter");
  expect((await player.call("current")).inputs.class).not.toBe("custom");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(player.field("class")).toHaveValue("Custom class");
  await player.field("class_stats").selectOption("INT, LUK");
  await expect(player.text("Your weapon multiplier is taken as 1.3")).toBeVisible();
  await player.enter({ class_multiplier: "1.6", class_mastery: "80" });
  await expect(player.text("until you enter it")).toHaveCount(0);

  await player.press("Equipment");
  await player.field("weapon.name").fill("arcane staff");
  await expect(options.first()).toContainText(/Arcane Umbra weapon.*You will be asked for its attack/);
  await page.keyboard.press("Enter");
  await player.enter({ "weapon.base_matt": "353" });
  await expect(player.text("Use the listed ones")).toHaveCount(0);
  await pick(player, "class", "bishop", "Bishop");
  await pick(player, "class", "custom", "Custom class");
  await expect(player.field("class_multiplier")).toHaveValue("1.6");

  await player.press("Can I clear it?");
  await player.field("clear_test.boss").fill("a new boss");
  await options.filter({ hasText: "Custom target" }).click();
  await expect(player.field("clear_test.dummy_level")).toBeVisible();
});

test("a pasted list waits through a visit to another tool, and a new perk's box has the keyboard", async ({ player }) => {
  await player.press("Neopets", "Best move");
  await player.enter({ weapon_list: "Attack Fork" });
  await player.press("Compare", "Best move");
  await expect(player.field("weapon_list")).toHaveValue("Attack Fork");
  await player.press("New World", "Clear the fields", "Perks and charms", "Add a perk to the ring");
  await expect(player.field("perks.0.perk")).toBeFocused();
});

test("a game's tables are there for a script at once, and offline", async ({ player, page }) => {
  const { outputs } = await player.call("calculate", { game: "neopets", inputs: { strength: 13, weapon_1: "Attack Fork" } });
  expect(outputs.damage_dealt).toBeCloseTo(4.667);

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await player.reload();
  await player.press("New World");
  await pick(player, "boss", "typhon", "Typhon");
});

test("New World: an ability, a boss, perks, charms, a gem and attributes", async ({ player, page, reopen }) => {
  await player.press("New World", "Clear the fields", "Perks and charms");
  await player.enter({ level: 70, gear_score: 800, dexterity: 350, strength: 100, intelligence: 5, focus: 5, constitution: 5, positional_pct: 0 });
  await pick(player, "ability", "perforate", "Perforate");
  await expect(player.field("weapon")).toHaveValue("spear");
  await pick(player, "boss", "zhou", "Zhou Taiying");
  await expect(player.field("after_crit_pct")).toHaveCount(0);
  await player.press("Add a perk to the weapon", "Add a perk to the ring");
  await pick(player, "perks.0.perk", "corupted bane", "Corrupted Bane (older)");
  await pick(player, "perks.1.perk", "keenly emp", "Keenly Empowered II (charm)");
  await player.enter({ after_crit_pct: 100, ring_gear_score: 800 });
  await expect(player.output("hit")).toHaveText("1,432");
  await expect(player.output("crit_hit")).toHaveText("1,841");

  await player.enter({ ranked_item: "Ring" });
  await expect(player.verdict).toHaveText(/^Next on your ring: Thrust Damage, for \+6\.91%/);
  await reopen();
  await expect(player.text("equip load Medium")).toBeVisible();
  await player.press("Add Thrust Damage");
  await player.enter({ ranked_item: "Head" });
  await expect(player.verdict).toHaveText("Enter head gear score.");
  await player.enter({ head_gear_score: 800 });
  await expect(player.verdict).toHaveText(/\(charm\), if it has an offensive socket, for /);
  await player.field("head_socket").check();
  await expect(player.verdict).toHaveText(/\(charm\), for /);
  await player.press("Use these charms");
  await expect(player.text("The charms that you have are proven best.")).toBeVisible();
  await player.press("Gems");
  await player.enter({ "gem_rank.asked": 1 });
  await expect(player.verdict).toHaveText(/^An empty socket is best/);
  // The Lost resist thrust, and are weak to nature.
  await player.enter({ boss: "" });
  await expect(player.text("You have chosen no boss or family")).toBeVisible();
  await player.enter({ target_family: "lost", target_level: 70, target_mitigation_pct: 35 });
  await player.press("Use the best");
  await expect(player.field("gem")).toHaveValue("amber");
  await player.press("Attributes");
  await expect(page.getByRole("row", { name: /Intelligence 25: \+3% crit damage/ })).toContainText("20");
  await expect(player.text(/^Proven/)).toBeVisible();
  await expect(player.text("Your constitution stays as it is")).toBeVisible();
  await player.press("Hits and buffs");
  await expect(player.text("That is for a creature of the class Solo.")).toBeVisible();
  await reopen();
});

test("Neopets: a pasted set against a challenger, its plan, and what to buy", async ({ player, page, reopen }) => {
  await player.press("Neopets", "Clear the fields", "Best plan");
  await player.enter({ level: 50, hit_points: 60, strength: 40, defence: 30, weapon_list: "1. scarab ring\n2. Ramtors Spelbook\n3. Leaded Elemental Vial\n4. Downsize!" });
  await expect(player.text("Ramtor's Spellbook (read from “Ramtors Spelbook”)")).toBeVisible();
  await player.press("Use these weapons");
  await pick(player, "ability", "icicle", "An Icicle");
  await pick(player, "challenger", "jetsam", "Jetsam Ace");
  await player.enter({ difficulty: "hard" });
  await expect(player.field("foe_hit_points")).toHaveValue("106");
  await expect(player.verdict).toHaveText("Enter the foe's weapons.");
  await player.enter({ foe_strength: 40, foe_defence: 30, foe_weapon_1: "Turned Tooth" });
  await expect(player.verdict).toHaveText(/^This plan wins \d/);
  await expect(page.locator(".rules li").filter({ hasText: "Leaded Elemental Vial" }).first()).toBeVisible();
  await reopen();
  await player.press("Buy or train");
  await pick(player, "weapon_to_buy", "attack pea", "Attack Pea");
  await expect(player.text(/^Attack Pea (adds|wins as often)/)).toBeVisible();
});

test("Deepest World: a script's data, with the headline, the table and the map all about it", async ({ player, page, reopen }) => {
  await player.press("Deepest World");
  await player.text("Paste from the game").click();
  const character = { id: 1, maxHp: 1500, skills: [{ md: "attack", stats: { physDmg: 125 } }] };
  const monsters = [
    { md: "wolf", ai: 1, lvl: 20, maxHp: 1200, stats: { minDmg: 140, maxDmg: 210 } },
    { md: "oak", tree: 1, lvl: 3, maxHp: 90 },
    { md: "goo", ai: 1, lvl: 5, maxHp: 200 },
  ];
  await player.enter({ json: JSON.stringify({ character, monsters }) });
  await expect(player.text("It is a tree.")).toBeVisible();
  await player.press("Use this");
  await expect(player.verdict).toHaveText("Avoid wolf: your margin is -5.51%. You can fight 1 of your 2 monsters.");
  await expect(player.text("it is safe while its damage is below 156.")).toBeVisible();
  await expect(page.getByRole("row", { name: /wolf/ })).toContainText("Avoid-5.51%201,200");
  expect(String(await player.download("SVG"))).toContain(">The monster</text>");
  await reopen();

  await player.press("Skills and monsters");
  await player.enter({ "monsters.1.monster_hp": 210 });
  await expect(player.field("monster_hp")).toHaveValue("1,200");
  await player.enter({ "monsters.0.monster_hp": 600 });
  await player.press("Fight or avoid");
  // √(1,500 × 125 / (600 × 175)) − 1
  await expect(player.verdict).toHaveText(/^Fight wolf: your margin is \+33\.63%/);
});

test("Deepest World: a fight is called once no empty box could change it", async ({ player, page }) => {
  await player.press("Deepest World", "Clear the fields");
  await expect(player.verdict).toHaveText(/^Enter /);
  await expect(page.locator("canvas")).toHaveCount(0);
  // Crits multiply the character's 100 × 100 by 1 to 2, and a level 3 monster does 26.3 damage.
  await player.enter({ "max_hp.asked": 100, "skill_damage.asked": 100, "monster_level.asked": 3, "monster_hp.asked": 100 });
  await expect(player.verdict).toHaveText(/^Fight: your margin is \+\S+ to \+\S+%\.$/);
  await player.enter({ monster_hp: 500 });
  await expect(player.verdict).toHaveText(/^Add crit .* to find out\.$/);
  await player.enter({ "crit_pct.asked": 0 });
  await expect(player.verdict).toHaveText("Avoid: your margin is -12.82%.");
});

test("Deepest World: a new skill's box has the keyboard", async ({ player, page }) => {
  await player.press("Deepest World", "Skills and monsters", "Add a skill");
  await expect(page.locator("[name^='skills.']:focus")).toBeVisible();
});

test("New World: taking suggested perks one after another replaces nothing", async ({ player, page }) => {
  await player.press("New World", "Perks and charms");
  for (const count of [1, 2]) {
    await page.locator(".answer:not([aria-busy]) > .answer .row-actions button").first().click();
    await expect(page.locator(".perks .remove")).toHaveCount(count);
  }
  await expect(player.text("This replaced your work")).toHaveCount(0);
});

test("a large calculator's menu of stats is searched, unless two of them have one label", async ({ player }) => {
  const names = Array.from({ length: 45 }, (_, at) => `stat${at}`);
  const formula = (label) => [...names.map((name, at) => `input ${name} = 10 "${label(at)}"`), `damage = ${names.join(" + ")}`].join("\n");
  await player.press("Your formula");
  await player.enter({ formula: formula((at) => (at === 37 ? "Frost power" : `Rune ${at}`)) });
  await expect(player.field("a.0.stat")).toHaveAttribute("data-choices");
  await pick(player, "a.0.stat", "frsot", "Frost power");
  expect(Object.keys((await player.call("current")).a)).toContain("stat37");
  await player.enter({ formula: formula(() => "Rune") });
  await expect(player.field("a.0.stat").locator("option")).toHaveCount(names.length);
});
