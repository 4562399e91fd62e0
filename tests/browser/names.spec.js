// Finding weapons, classes, bosses and items by name, with the picker.
import { pick } from "./support/games.js";
import { expect, test, words, wordsLike } from "./support/player.js";

const CUSTOM_TARGET = words("maplestory-custom-target");
const CUSTOM_CLASS = words("maplestory-custom-class");

test("the picker forgives slips, works by keyboard and by touch, and keeps an entry of one's own", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await player.openGame("neopets");
  const options = page.getByRole("listbox").getByRole("option");
  await pick(player, "weapon_1", "atack frok", "Attack Fork");
  await expect(options).toHaveCount(0);

  await player.field("weapon_2").fill("THUNDER st");
  await expect(options.first()).toContainText(words("neopets-caveat-no-figures"));
  const { x, width } = await page.getByRole("listbox").boundingBox();
  expect([x >= 0, x + width <= 360]).toEqual([true, true]);
  await options.first().click();
  await expect(player.verdict).toHaveText(words("assumption-enter", { names: words("neopets-need-icons", { name: "Thunder Sticks" }) }));
  await expect(page.locator("[aria-busy]")).toHaveCount(0);

  await player.field("weapon_2").fill("fire 10");
  await expect(options.filter({ hasText: words("picker-own") })).toContainText("fire 10");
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
  await player.openStats();
  await pick(player, "class", "bishpo", "Bishop");
  await player.field("target").fill("extreme lotus");
  await expect(options.first()).toContainText([words("maplestory-picker-level", { level: 285 }), words("maplestory-picker-defence", { defence: 380 })].join(words("separator-dot")));
  await page.keyboard.press("Tab");
  expect(await inputs()).toMatchObject({ class: "bishop", target: "lotus_extreme" });

  await player.field("target").fill("qqqq");
  await expect(options.first()).toContainText(words("picker-no-match"));
  await expect(options.nth(1)).toContainText(CUSTOM_TARGET);
  await page.keyboard.press("Tab");
  await expect(player.field("target")).toHaveValue("Lotus (Extreme)");
  await player.field("class").fill("hero");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(player.field("class")).toHaveValue("Bishop");
  await player.press(words("undo"));
  await expect(player.field("target")).toHaveValue("Lucid (Hard)");
  await pick(player, "target", "custom", CUSTOM_TARGET);
  await expect(player.field("target_pdr")).toBeVisible();

  await player.go("character", "equipment");
  await player.field("weapon.name").fill("genesis");
  await expect(options.first()).toContainText(`Genesis weapon${words("maplestory-picker-level", { level: 200 })}`);
  await expect(options.first()).toContainText(words("maplestory-weapon-attack-usual"));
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
  await player.openStats();
  for (const [name, typed, trust] of [
    ["class", "mihile", "class-doubt-one_source_multiplier"],
    ["class", "xenon", "class-doubt-unchecked_formula"],
    ["target", "easy will", "boss-doubt-force_500"],
    ["target", "gollux", "boss-doubt-one_source"],
  ]) {
    await player.field(name).fill(typed);
    await expect(options.first()).toContainText(words(`maplestory-${trust}`));
    await expect(options.first()).toBeInViewport();
    await expect(options.last()).toContainText(words(`maplestory-custom-${name}`));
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
  await expect(player.field("class")).toHaveValue(CUSTOM_CLASS);
  await player.field("class_stats").selectOption("INT, LUK");
  await expect(player.text(words("maplestory-multiplier-assumed", { multiplier: 1.3 }))).toBeVisible();
  await player.enter({ class_multiplier: "1.6", class_mastery: "80" });
  await expect(player.text(wordsLike("maplestory-multiplier-assumed"))).toHaveCount(0);

  await player.go("character", "equipment");
  await player.field("weapon.name").fill("arcane staff");
  await expect(options.first()).toContainText("Arcane Umbra weapon");
  await expect(options.first()).toContainText(words("maplestory-weapon-attack-asked"));
  await page.keyboard.press("Enter");
  await page.getByRole("toolbar").getByRole("button", { name: words("maplestory-slot-weapon") }).first().click();
  await page.getByRole("table").getByText(words("maplestory-gear-more")).click();
  await player.enter({ "weapon.base_matt": "353" });
  await expect(player.text(words("maplestory-gear-use-listed"))).toHaveCount(0);
  await pick(player, "class", "bishop", "Bishop");
  await pick(player, "class", "custom", CUSTOM_CLASS);
  await expect(player.field("class_multiplier")).toHaveValue("1.6");

  await player.go("bosses");
  await player.press(words("maplestory-clear-add-test"));
  await player.field("clear_test.boss").fill("a new boss");
  await options.filter({ hasText: CUSTOM_TARGET }).click();
  await expect(player.field("clear_test.dummy_level")).toBeVisible();
});

test("a game's tables are there for a script at once, and offline", async ({ player, page }) => {
  const { outputs } = await player.call("calculate", { game: "neopets", inputs: { strength: 13, weapon_1: "Attack Fork" } });
  expect(outputs.damage_dealt).toBeCloseTo(4.667);

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await player.reload();
  await player.openGame("new_world");
  await pick(player, "boss", "typhon", "Typhon");
});

test("a large calculator's menu of stats is searched, unless two of them have one label", async ({ player }) => {
  const names = Array.from({ length: 45 }, (_, at) => `stat${at}`);
  const formula = (label) => [...names.map((name, at) => `input ${name} = 10 "${label(at)}"`), `damage = ${names.join(" + ")}`].join("\n");
  await player.visit({ game: "custom", view: "compare", formula: formula((at) => (at === 37 ? "Frost power" : `Rune ${at}`)) });
  await expect(player.field("a.0.stat")).toHaveAttribute("data-choices");
  await pick(player, "a.0.stat", "frsot", "Frost power");
  expect(Object.keys((await player.call("current")).a)).toContain("stat37");
  await player.go("formula");
  await player.enter({ formula: formula(() => "Rune") });
  await player.go("compare");
  await expect(player.field("a.0.stat").locator("option")).toHaveCount(names.length);
});
