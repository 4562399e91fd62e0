import { NOTHING, flat, percent } from "../support/gear.js";
import { expect, test, words, wordsLike } from "../support/player.js";

const NIGHT_LORD = { class: "night_lord", main_base: 5000, main_pct: 400, main_flat: 20000, secondary_base: 2500, secondary_pct: 120, secondary_flat: 400, att_base: 2400, att_pct: 90, damage_pct: 80, boss_pct: 320, ied: 94, skill_ied: 0, crit_rate: 100, crit_damage: 85, target_pdr: 300 };
const WEAPON = { slot: "weapon", level: 200, tier: "legendary", potential: [["boss", 40], ["boss", 30], ["att_pct", 10]] };
const entries = (page) => page.getByRole("listbox").getByRole("option");
const cubing = (player) => player.visit({ game: "maplestory", inputs: NIGHT_LORD, equipment: [WEAPON], view: "cubing" });

/** Waits for the list, as a player's eyes would. */
async function search(player, name, typed) {
  await player.field(name).click();
  await expect(entries(player.page).first()).toBeVisible();
  await player.field(name).fill(typed);
}

test("a line is found by what players and the game call it, and never with another amount or stat", async ({ player, page }) => {
  await cubing(player);
  for (const [typed, line] of Object.entries({
    "boss 40": percent("boss", 40),
    "40% BOSS": percent("boss", 40),
    "bsos 35": percent("boss", 35),
    "Boss Monster Damage: +40%": percent("boss", 40),
    "boss 4": percent("boss", 4),
    "atack 13": percent("att", 13),
    "att 32": flat("att", 32),
    "att 32%": percent("att", 32),
    "Magic ATT +13%": percent("matt", 13),
    "Ignore Enemy Defense +35%": percent("ied", 35),
    "dmg 13": percent("damage", 13),
    "main stat 13": percent("luk", 13),
    "ＬＵＫ　１３％": percent("luk", 13),
    "int 13": percent("int", 13),
    "LUK per 9 Character Levels: +2": words("maplestory-gain-per-levels", { name: words("maplestory-attribute-luk"), value: 2, levels: 9 }),
    "Skill Cooldowns: -2 sec": words("maplestory-gain-cooldown", { name: words("maplestory-stat-name-cooldown"), value: 2 }),
    "ATT per 10 Character Levels: +1": words("maplestory-gain-per-levels", { name: words("maplestory-attribute-att"), value: 1, levels: 9 }),
    "LUK: +13": flat("luk", 13),
    "All Stats: +20": flat("all", 20),
    "hp 300": flat("hp", 300),
    "13 percent att": percent("att", 13),
    "Boss damage +35% (unlisted)": percent("boss", 35),
    "dse": NOTHING,
    "Enables the <Decent Sharp Eyes> skill": NOTHING,
    "DEF +12%": NOTHING,
    "10% chance to ignore 20% damage": NOTHING,
  })) {
    await search(player, "new_line_1", typed);
    await expect.soft(page.locator("#picker [aria-selected=true] b"), typed).toHaveText(line);
  }
});

test("Enter replaces no line with a guess, and after a pick, typing starts afresh", async ({ player, page }) => {
  await cubing(player);
  for (const [typed, advice] of Object.entries({ int: words("maplestory-line-needs-amount"), "fd 10": words("picker-no-match"), "12 att 9 att": words("maplestory-line-one-at-a-time"), "IED +1% (unlisted)boss 35": words("maplestory-line-one-at-a-time"), "boss 35 / att 10 / att 10": words("maplestory-line-one-at-a-time") })) {
    await search(player, "weapon_line_1", typed);
    await page.keyboard.press("Enter");
    await expect(entries(page).first()).toContainText(advice);
    expect((await player.call("current")).equipment[0].potential).toEqual(WEAPON.potential);
  }
  await search(player, "weapon_line_1", "ied 35");
  await page.keyboard.press("Enter");
  await expect(player.field("weapon_line_1")).toHaveValue(percent("ied", 35));
  await page.keyboard.type("boss 35\n");
  await expect(player.field("weapon_line_1")).toHaveValue(percent("boss", 35));
});

test("a list that does not fit under its box opens above it", async ({ player, page }) => {
  await cubing(player);
  await page.setViewportSize({ width: 360, height: 600 });
  await player.field("new_line_3").evaluate((box) => box.scrollIntoView({ block: "end" }));
  await player.field("new_line_3").click();
  await expect(page.getByRole("listbox")).toBeInViewport({ ratio: 0.99 });
});

test("on a phone, a cube's lines are picked, typed and left, and one that the tables lack counts as typed", async ({ player, page, reopen }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await cubing(player);
  await search(player, "new_line_1", "boss 45");
  await expect(entries(page).first()).toContainText(words("maplestory-line-own-entry"));
  const { x, width } = await page.getByRole("listbox").boundingBox();
  expect([x >= 0, x + width <= 360]).toEqual([true, true]);
  await page.keyboard.press("Tab");
  await expect(player.field("new_line_1")).toHaveValue(words("maplestory-line-box-unlisted", { line: percent("boss", 45) }));
  await expect(player.field("new_line_3")).toHaveAttribute("placeholder", words("maplestory-line-empty"));
  await search(player, "new_line_2", "att");
  await entries(page).filter({ hasText: new RegExp(`^${wordsLike("maplestory-gain-percent", { name: words("maplestory-attribute-att"), value: 10 }).source}`) }).click();
  await search(player, "new_line_3", "30 boss");
  await player.field("new_line_3").blur();
  await expect(player.field("new_line_3")).toHaveValue(percent("boss", 30));
  // 505 / 500 of the damage.
  await expect(player.verdict).toHaveText(words("maplestory-exchange-take-lines", { has_gain: "true", gain: "+1.00%" }));
  await reopen();
  await player.press(words("maplestory-exchange-took-lines"));
  const { inputs, equipment } = await player.call("current");
  expect(inputs.boss_pct).toBe(325);
  expect(equipment[0].potential).toEqual([["boss", 45], ["att_pct", 10], ["boss", 30]]);
});

test("a line's box says why it took nothing, marks a line of no use, and can be emptied", async ({ player, page }) => {
  await cubing(player);
  const line = player.field("weapon_line_1");
  for (const [typed, key, message] of [["boss 400", "Enter", words("maplestory-line-impossible", { line: percent("boss", 400) })], ["qqq", "Tab", words("maplestory-line-not-understood", { text: "qqq" })]]) {
    await search(player, "weapon_line_1", typed);
    await page.keyboard.press(key);
    await expect(player.text(message)).toBeVisible();
    await expect(line).toHaveValue(percent("boss", 40));
  }
  await search(player, "weapon_line_1", "ied 35");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(line).toHaveValue(percent("boss", 40));

  await search(player, "weapon_line_1", "matt 13");
  await page.keyboard.press("Enter");
  await expect(line).toHaveValue(words("maplestory-line-box-other-class", { line: percent("matt", 13) }));
  await player.enter({ weapon_line_1: "" });
  await expect(line).toHaveValue("");
  await player.press(words("undo"));
  await expect(line).not.toHaveValue("");
});

test("a line from a link of format 1 can be emptied", async ({ player }) => {
  await player.visit({ game: "maplestory", inputs: { ...NIGHT_LORD, weapon_line_1: "att_12" }, view: "cubing" });
  await expect(player.field("weapon_line_1")).toHaveValue(percent("att", 12));
  await player.enter({ weapon_line_1: "" });
  expect((await player.call("current")).inputs.weapon_line_1).toBeUndefined();
  await expect(player.field("weapon_line_1")).toHaveValue("");
});

test("the lines that a planned cube gave are recorded with the same picker", async ({ player, page }) => {
  const weapon = { ...WEAPON, tier: "unique", potential: [["att_pct", 10], ["other", 0], ["other", 0]] };
  await player.visit({ game: "maplestory", inputs: NIGHT_LORD, equipment: [weapon], view: "upgrades" });
  await page.getByRole("listitem").getByRole("button", { expanded: false }).first().click();
  await player.text(words("maplestory-upgrade-did-it")).click();
  for (const [at, typed] of ["boss 40", "att 13", "none"].entries()) {
    await search(player, `result.line_${at + 1}`, typed);
    await page.keyboard.press("Enter");
  }
  await expect(player.field("result.line_1")).toHaveValue(words("maplestory-line-box-other-tier", { line: percent("boss", 40) }));
  await player.enter({ "result.tier": words("maplestory-potential-tier-legendary") });
  await expect(player.field("result.line_1")).toHaveValue(percent("boss", 40));
  await player.press(words("maplestory-record-save"));
  expect((await player.call("current")).inputs).toMatchObject({ boss_pct: 360, att_pct: 93 });
});

test("every listed line, class and boss is the first match for its own name", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: { class: "xenon", region: "kms" }, view: "equipment" });
  await player.press(words("maplestory-slot-weapon"));
  await player.openStats();
  for (const name of ["weapon_line_2", "weapon.bonus_2", "class", "target"]) {
    await search(player, name, "");
    const { listed, found } = await player.field(name).evaluate(async (box) => {
      const listed = [...document.querySelectorAll("#picker b")].map((entry) => entry.textContent);
      const selected = () => document.querySelector("#picker [aria-selected=true] b")?.textContent;
      const found = [];
      for (const typed of listed) {
        box.value = typed.toLowerCase();
        box.dispatchEvent(new InputEvent("input", { bubbles: true }));
        // A busy page renders a few ticks later.
        for (let ticks = 0; ticks < 100 && selected() !== typed; ticks++) await new Promise((resolve) => setTimeout(resolve));
        found.push(selected());
      }
      return { listed, found };
    });
    expect(listed.length).toBeGreaterThan(50);
    expect(found).toEqual(listed);
    await page.keyboard.press("Escape");
  }
});
