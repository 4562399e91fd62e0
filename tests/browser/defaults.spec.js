// What the page does when the player has changed no setting: it asks, keeps and never guesses.
import { percent } from "./support/gear.js";
import { RESPONSES } from "./support/nexon.js";
import { Player, expect, test, words, wordsLike } from "./support/player.js";

const HERO = { class: "hero", level: 270, main_base: 5000, main_pct: 400, main_flat: 20000, secondary_base: 2500, secondary_pct: 120, secondary_flat: 400, final_pct: 0, skill_ied: 0, att_base: 2400, att_pct: 90, damage_pct: 80, boss_pct: 340, crit_rate: 100, crit_damage: 85, ied: 94, target_pdr: 300 };
const FORMULA = 'input attack = 100\ninput crit = 0 "Crit %"\nhit = attack * (1 + crit / 100)';
const GEAR = { game: "custom", formula: FORMULA, view: "gear", items: "Name,Slot,attack\nCap,Hat,1\nHood,Hat,2\nBand,Ring,3" };

async function importResponses(player, responses) {
  await player.go("character", "import");
  await player.upload(words("maplestory-import-pick"), JSON.stringify(Object.values(responses)));
}

test("crit rate below 100% is asked about before it is advised on", async ({ player }) => {
  await player.visit({ game: "maplestory", inputs: { ...HERO, crit_rate: 75, hyper_boss: 10 }, view: "hyper_stats" });
  await expect(player.verdict).toHaveText(words("maplestory-crit-question"));
  await player.press(words("maplestory-crit-full"));
  await player.openStats();
  await expect(player.field("fight_crit_rate")).toHaveValue("25");
  await expect(player.verdict).toHaveText(wordsLike("maplestory-free-total", { count: 1 }));
});

test("a class that is not known is asked for", async ({ player }) => {
  await importResponses(player, JSON.parse(JSON.stringify(RESPONSES).replaceAll("나이트로드", "새 직업")));
  await expect(player.text(words("maplestory-import-class-unknown", { name: "새 직업" }))).toBeVisible();
  await expect(player.button(words("maplestory-import-accept"))).toBeDisabled();
  await player.field("import.class").selectOption({ label: "Night Walker" });
  await player.press(words("maplestory-import-accept"), words("maplestory-import-see"));
  await expect(player.field("class")).toHaveValue("Night Walker");
});

test("a character in drop gear opens in the preset for bosses, and another can be picked", async ({ player }) => {
  const responses = structuredClone(RESPONSES);
  const items = responses["character/item-equipment"];
  items.item_equipment_preset_1 = structuredClone(items.item_equipment);
  items.item_equipment[2].potential_option_2 = "아이템 드롭률 +20%";
  items.preset_no = 2;
  await importResponses(player, responses);
  await expect(player.field("import.equipment").locator("option:checked")).toHaveText(wordsLike("maplestory-import-preset-gain", { number: 1, is_loss: "false" }));
  await player.field("import.equipment").selectOption({ label: words("maplestory-import-preset-farming", { preset: words("maplestory-import-preset-worn", { number: 2 }) }) });
  await player.press(words("maplestory-import-accept"), words("maplestory-import-see"));
  await expect(player.field("main_pct")).toHaveValue("32");
});

test("new lines cannot be taken while the present ones are unknown", async ({ player }) => {
  await player.visit({ game: "maplestory", inputs: HERO, view: "cubing" });
  await player.enter({ new_line_1: percent("att", 12) });
  await expect(player.button(words("maplestory-exchange-took-lines"))).toBeDisabled();
  await player.enter({ weapon_line_1: percent("att", 9) });
  await player.press(words("maplestory-exchange-took-lines"));
  expect((await player.call("current")).inputs.att_pct).toBe(93);
});

test("cubing asks for the stat that decides, and records nothing on a guess", async ({ player }) => {
  const weapon = { slot: "weapon", level: 200, potential: [["boss", 30], ["other", 0], ["other", 0]] };
  await player.visit({ game: "maplestory", inputs: { class: "hero", damage_pct: 80, boss_pct: 320 }, equipment: [weapon], view: "cubing" });
  await player.enter({ new_line_1: percent("att", 12), new_line_2: words("maplestory-nothing-useful"), new_line_3: words("maplestory-nothing-useful") });
  // 12 / (100 + attack) makes up for 30 / 470 at 88% attack.
  await expect(player.verdict).toHaveText(words("turn-above", { amount: words("field-amount-percent", { amount: 88, label: words("maplestory-attribute-att") }), verdict: words("maplestory-exchange-keep-lines", { has_gain: "false" }) }));
  await expect(player.button(words("maplestory-exchange-took-lines"))).toBeDisabled();
  await player.enter({ att_pct: 50 });
  await expect(player.verdict).toHaveText(wordsLike("maplestory-exchange-take-lines", { has_gain: "true" }));
  await player.press(words("maplestory-exchange-took-lines"));
  expect((await player.call("current")).inputs).toMatchObject({ att_pct: 62, boss_pct: 290 });
});

test("a blank character's tools ask for a class, and show no figure", async ({ player, page }) => {
  await player.go("character");
  await player.press(words("samples-start-own"));
  for (const place of [["upgrade", "best_lines"], ["upgrade", "free_gains"], ["upgrade", "upgrades"], ["character", "buffs"]]) {
    await player.go(...place);
    await expect(player.text(words("maplestory-pick-class"))).toBeVisible();
    await expect(page.locator(".tool")).not.toContainText(/\d/);
  }
  await player.enter({ class: "Adele" });
  await expect(player.verdict).toHaveText(wordsLike("maplestory-buffs-need"));
});

test("a half-filled result outlasts a look at another tab", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: HERO, equipment: [{ slot: "cape", level: 200, flame: { str: 66 } }], view: "upgrades" });
  const openForm = async () => {
    const step = page.getByRole("button", { name: words("maplestory-purchase-flames", { item: words("inline", { label: words("maplestory-slot-cape") }) }) });
    if ((await step.getAttribute("aria-expanded")) !== "true") await step.click();
    await expect(player.text(words("maplestory-upgrade-did-it"))).toBeVisible();
    if (!(await player.field("result.str").isVisible())) await player.text(words("maplestory-upgrade-did-it")).click();
  };
  await openForm();
  await player.enter({ "result.str": 77 });
  await player.go("compare");
  await player.go("upgrade");
  await openForm();
  await expect(player.field("result.str")).toHaveValue("77");
});

test("with a filter on, only the rows that are shown are removed", async ({ player }) => {
  await player.visit(GEAR);
  await player.enter({ filter: "hat" });
  await player.press(words("inventory-menu"), words("inventory-remove-shown", { count: 2 }));
  await player.enter({ filter: "" });
  await expect(player.page.getByRole("listbox", { name: words("inventory-list") }).getByRole("option")).toHaveText([/Band/]);
});

test("a column of fractions for a percentage is asked about", async ({ player, page }) => {
  await player.visit(GEAR);
  await player.upload(words("import-items-pick"), "Slot,Crit\nHat,0.2");
  await expect(player.button(words("import-items-add"))).toHaveCount(0);
  await player.press(words("import-items-as-fractions"));
  await expect(page.locator(".preview")).toContainText(words("field-amount-percent", { amount: 20, label: "Crit" }));
});

test("an edited link is offered again after its tab has closed", async ({ player, page, context, site }) => {
  await player.visit({ game: "maplestory", inputs: { boss_pct: 5 } });
  await player.enter({ boss_pct: 6 });
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("draft")));
  const later = await new Player(await context.newPage()).open(site);
  await page.close();
  await later.page.getByRole("banner").getByRole("button", { name: new RegExp(`^${words("character-menu")}`) }).click();
  await later.page.getByRole("button", { name: wordsLike("draft-named") }).click();
  await expect(later.field("boss_pct")).toHaveValue("6");
});

test("work that could not be saved asks before its tab closes, and saved work does not", async ({ player, page }) => {
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await player.enter({ boss_pct: 111 });
  expect(await asks()).toBe(false);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await player.enter({ boss_pct: 222 });
  expect(await asks()).toBe(true);
});

test("Enter takes no name that has little to do with what was typed", async ({ player, page }) => {
  await player.openGame("new_world");
  await player.field("boss").fill("Ser Loth");
  await expect(page.getByRole("option", { name: "Greater Lotus Ameretat" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(player.field("boss")).toHaveValue("Ser Loth");
});

test("whole attacks lead for an ability of several parts, in chat text too", async ({ player }) => {
  const bonuses = { ammo_pct: 20, empower_pct: 0, crit_chance_pct: 0, crit_damage_pct: 0, positional_pct: 0 };
  const inputs = { ...bonuses, weapon: "bow", level: 70, gear_score: 800, strength: 5, dexterity: 350, ability: "Explosive Arrow", boss: "Isabella" };
  const { attacks_to_kill: attacks } = (await player.call("calculate", { game: "new_world", inputs })).outputs;
  await player.visit({ game: "new_world", inputs, view: "hits" });
  await expect(player.page.locator(".verdict")).toContainText(words("new_world-hits-attacks-to-kill", { count: attacks }));
  await player.press(words("verdict-copy"));
  await expect.poll(player.clipboard).toContain(words("new_world-hits-attacks-to-kill", { count: attacks }));
});

test("a weapon without figures stops no export, and its link opens", async ({ player, context, reopen }) => {
  await player.openGame("neopets");
  await player.go("compare");
  await player.press(words("map-for-everyone"));
  await player.openStats();
  await player.enter({ weapon_2: "Thunder Sticks" });
  await expect(player.verdict).toHaveText(words("assumption-enter", { names: words("neopets-need-icons", { name: "Thunder Sticks" }) }));
  const friend = await new Player(await context.newPage()).open(await player.copyLink());
  await expect(friend.verdict).toBeVisible();
  await player.go("fight");
  await reopen();
});
