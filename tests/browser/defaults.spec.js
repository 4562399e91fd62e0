// What the page does when the player has changed no setting: it asks, keeps and never guesses.
import { RESPONSES } from "./support/nexon.js";
import { Player, expect, test } from "./support/player.js";

const HERO = { class: "hero", level: 270, main_base: 5000, main_pct: 400, main_flat: 20000, secondary_base: 2500, secondary_pct: 120, secondary_flat: 400, final_pct: 0, skill_ied: 0, att_base: 2400, att_pct: 90, damage_pct: 80, boss_pct: 340, crit_rate: 100, crit_damage: 85, ied: 94, target_pdr: 300 };
const FORMULA = 'input attack = 100\ninput crit = 0 "Crit %"\nhit = attack * (1 + crit / 100)';
const GEAR = { game: "custom", formula: FORMULA, view: "gear", items: "Name,Slot,attack\nCap,Hat,1\nHood,Hat,2\nBand,Ring,3" };

async function importResponses(player, responses) {
  await player.press("Import");
  await player.upload("Pick files", JSON.stringify(Object.values(responses)));
}

test("crit rate below 100% is asked about before it is advised on", async ({ player }) => {
  await player.visit({ game: "maplestory", inputs: { ...HERO, crit_rate: 75, hyper_boss: 10 }, view: "hyper_stats" });
  await expect(player.verdict).toHaveText("Is your crit rate 100% in fights?");
  await player.press("Yes, 100%");
  await expect(player.field("fight_crit_rate")).toHaveValue("25");
  await expect(player.verdict).toContainText("Best");
});

test("a class that is not known is asked for", async ({ player }) => {
  await importResponses(player, JSON.parse(JSON.stringify(RESPONSES).replaceAll("나이트로드", "새 직업")));
  await expect(player.text("The class “새 직업” is not known.")).toBeVisible();
  await expect(player.button("Import this character")).toBeDisabled();
  await player.field("import.class").selectOption({ label: "Night Walker" });
  await player.press("Import this character");
  await expect(player.field("class")).toHaveValue("Night Walker");
});

test("a character in drop gear opens in the preset for bosses, and another can be picked", async ({ player }) => {
  const responses = structuredClone(RESPONSES);
  const items = responses["character/item-equipment"];
  items.item_equipment_preset_1 = structuredClone(items.item_equipment);
  items.item_equipment[2].potential_option_2 = "아이템 드롭률 +20%";
  items.preset_no = 2;
  await importResponses(player, responses);
  await expect(player.field("import.equipment").locator("option:checked")).toHaveText(/^Preset 1, \+\d\.\d% on bosses$/);
  await player.field("import.equipment").selectOption({ label: "Preset 2, worn now (drop or meso gear)" });
  await player.press("Import this character");
  await expect(player.field("main_pct")).toHaveValue("32");
});

test("new lines cannot be taken while the present ones are unknown", async ({ player }) => {
  await player.visit({ game: "maplestory", inputs: HERO, view: "cubing" });
  await player.enter({ new_line_1: "Attack +12%" });
  await expect(player.button("I took them: update my stats")).toBeDisabled();
  await player.enter({ weapon_line_1: "Attack +9%" });
  await player.press("I took them: update my stats");
  expect((await player.call("current")).inputs.att_pct).toBe(93);
});

test("cubing asks for the stat that decides, and records nothing on a guess", async ({ player }) => {
  const weapon = { slot: "weapon", level: 200, potential: [["boss", 30], ["other", 0], ["other", 0]] };
  await player.visit({ game: "maplestory", inputs: { class: "hero", damage_pct: 80, boss_pct: 320 }, equipment: [weapon], view: "cubing" });
  await player.enter({ new_line_1: "Attack +12%", new_line_2: "Nothing useful", new_line_3: "Nothing useful" });
  // 12 / (100 + attack) makes up for 30 / 470 at 88% attack.
  await expect(player.verdict).toHaveText("Above 88% attack, keep your lines.");
  await expect(player.button("I took them: update my stats")).toBeDisabled();
  await player.enter({ "att_pct.asked": 50 });
  await expect(player.verdict).toHaveText("Take the new lines.");
  await player.press("I took them: update my stats");
  expect((await player.call("current")).inputs).toMatchObject({ att_pct: 62, boss_pct: 290 });
});

test("a blank character's tools ask for a class, and show no figure", async ({ player, page }) => {
  await player.press("Cubing");
  await player.enter({ weapon_line_1: "Attack +9%", new_line_1: "Attack +12%" });
  await player.press("Enter my own");
  for (const tool of ["Cubing", "Best lines", "Hyper stats", "Next upgrade"]) {
    await player.press(tool);
    await expect(player.verdict).toHaveText("Pick your class to start.");
    await expect(page.locator(".tool")).not.toContainText(/\d/);
  }
  await player.enter({ "class.asked": "Adele" });
  await expect(player.verdict).toContainText("Enter ignore defence %");
});

test("a half-filled result outlasts a look at another tab", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: HERO, equipment: [{ slot: "cape", level: 200, flame: { str: 66 } }], view: "upgrades" });
  const openForm = async () => {
    const step = page.getByRole("button", { name: "Flame your cape" });
    if ((await step.getAttribute("aria-expanded")) !== "true") await step.click();
    await expect(player.text("I did it")).toBeVisible();
    if (!(await player.field("result.str").isVisible())) await player.text("I did it").click();
  };
  await openForm();
  await player.enter({ "result.str": 77 });
  await player.press("Compare", "Next upgrade");
  await openForm();
  await expect(player.field("result.str")).toHaveValue("77");
});

test("with a filter on, only the rows that are shown are removed", async ({ player }) => {
  await player.visit(GEAR);
  await player.enter({ filter: "hat" });
  await player.press("Remove the 2 shown");
  await player.enter({ filter: "" });
  await expect(player.text("Inventory: 1 piece")).toBeVisible();
  await expect(player.field("items.0.name")).toHaveValue("Band");
});

test("a column of fractions for a percentage is asked about", async ({ player, page }) => {
  await player.visit(GEAR);
  await player.upload("Import a file", "Slot,Crit\nHat,0.2");
  await expect(player.button("Add to it")).toHaveCount(0);
  await player.press("20%");
  await expect(page.locator(".preview")).toContainText("20% crit");
});

test("an edited link is offered again after its tab has closed", async ({ player, page, context, site }) => {
  await player.visit({ game: "maplestory", inputs: { boss_pct: 5 } });
  await player.enter({ boss_pct: 6 });
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("draft")));
  const later = await new Player(await context.newPage()).open(site);
  await page.close();
  await later.press("Open the copy");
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
  await player.press("New World");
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
  await expect(player.verdict).toContainText(`Attacks to kill: ${attacks}.`);
  await player.press("Copy for chat");
  await expect.poll(player.clipboard).toContain(`Attacks to kill: ${attacks}.`);
});

test("a weapon without figures stops no export, and its link opens", async ({ player, context, reopen }) => {
  await player.press("Neopets", "Compare", "For everyone");
  await player.enter({ weapon_2: "Thunder Sticks" });
  await expect(player.verdict).toHaveText("Enter the icons of Thunder Sticks.");
  const friend = await new Player(await context.newPage()).open(await player.copyLink());
  await expect(friend.verdict).toBeVisible();
  await player.press("Fight");
  await reopen();
});
