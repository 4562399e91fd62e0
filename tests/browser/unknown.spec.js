// An empty box is unknown, not zero: the page asks only for what changes an answer, and never guesses the rest.
import { GAMES, expect, test } from "./support/player.js";

const askedNames = (page) => page.locator(".tool .asked [name]").evaluateAll((boxes) => boxes.map((box) => box.name.replace(".asked", "")));
const gain = (page, letter) => page.locator(`[data-gain="${letter}"]`);

for (const start of ["the example", "a blank character"]) {
  test(`three numbers give the verdict and the map, from ${start}`, async ({ player, page }) => {
    if (start === "a blank character") await player.press("Start my own character");
    expect(await askedNames(page)).toEqual(["damage_pct", "boss_pct", "att_pct", "class"]);
    // 30 / 500 against 9 / 200.
    await player.enter({ "damage_pct.asked": 80, "boss_pct.asked": 320, "att_pct.asked": 100 });
    await expect(player.verdict).toHaveText("Take 30% boss damage.");
    await expect(gain(page, "A")).toHaveText("+6.00%");
    await expect(gain(page, "B")).toHaveText("+4.50%");
    await expect(page.locator(".assumptions li")).toHaveCount(0);
    expect([await player.sideAt(0.3, 0.1), await player.sideAt(0.75, 0.8)]).toEqual(["blue", "amber"]);
    await player.enter({ "att_pct.asked": 20 });
    await expect(player.verdict).toHaveText("Take 9% attack.");
  });
}

test("without attack %, the page gives the value at which the answer turns", async ({ player, page }) => {
  await player.enter({ "damage_pct.asked": 80, "boss_pct.asked": 320 });
  await expect(player.verdict).toHaveText("Above 50% attack, take 30% boss damage.");
  await expect(gain(page, "B")).toHaveText("+2.57% to +9.00%");
  await player.press("Enter it");
  await expect(player.field("att_pct.asked")).toBeFocused();
  await player.press("Copy for chat");
  await expect.poll(player.clipboard).toContain("Above 50% attack");
});

test("a class refines the answer with its skills", async ({ player, page }) => {
  await player.press("Start my own character");
  await player.enter({ "damage_pct.asked": 80, "boss_pct.asked": 320, "att_pct.asked": 60 });
  await expect(player.verdict).toHaveText("Take 30% boss damage.");
  await expect(page.locator(".assumptions")).toContainText("Pick your class");
  // Ark's skills add 150% damage: 30 / 650 against 9 / 160.
  await player.enter({ "class.asked": "Ark" });
  await expect(player.verdict).toHaveText("Take 9% attack.");
});

test("totals that leave the answer open still give the likely winner", async ({ player, page }) => {
  await player.press("Start my own character", "Stat vs crit damage", "21 / 8");
  await player.enter({ "class.asked": "Hero", "level.asked": 255, "crit_rate.asked": 100, "crit_damage.asked": 70 });
  await player.enter({ "main_total.asked": 28_000, "secondary_total.asked": 3500 });
  await expect(page.locator(".verdict")).toContainText("Most likely, take 8% crit damage.");
});

test("a box that a tool asks for stays while it is typed in", async ({ player, page }) => {
  await player.press("Accept the example's values", "Damage map");
  await player.enter({ final_pct: "" });
  await player.field("final_pct.asked").click();
  await page.keyboard.type("45");
  await expect(player.field("final_pct")).toHaveValue("45");
});

/** The text of the open tool and of the results beside it, once no answer is on its way. */
async function settled(page) {
  await expect(page.locator(".tool :is([aria-busy], progress, .is-old)")).toHaveCount(0);
  await expect(page.locator(".tool")).not.toContainText(/Working it out…|Searching…|Loading/);
  return page.evaluate(() => {
    const text = (selector) => [...document.querySelectorAll(selector)].map((part) => part.textContent).join("\n");
    return {
      answer: text(".tool :is(.verdict h2, table, ol, [data-gain])"),
      verdict: text(".tool .verdict"),
      figures: [...document.querySelectorAll(".results :is([data-output], .worth tr)")].map((figure) => figure.textContent),
    };
  });
}

const rangeCount = (text) => text.match(/\d[%MBT]? to [+-]?\d|% or more|up to [+-]\d/g)?.length ?? 0;

/** The form's number boxes that hold a value, and whose placeholder shows that they are unknown once empty. */
async function unknowableFields(player, page) {
  const filled = await page.locator("#form .number input").evaluateAll((boxes) => boxes.filter((box) => box.value && !box.name.includes(".")).map((box) => [box.name, box.value]));
  const fields = [];
  for (const [name, value] of filled) {
    await type(player, name, "");
    if ((await player.field(name).getAttribute("placeholder")) === "?") fields.push([name, value]);
    await type(player, name, value);
  }
  return fields;
}

/** Types into a box even if its section is folded. */
const type = (player, name, value) =>
  player.field(name).evaluate((box, value) => {
    box.value = value;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    box.dispatchEvent(new Event("change", { bubbles: true }));
  }, value);

for (const game of GAMES.filter((game) => game !== "Your formula")) {
  test(`${game}: with any one field emptied, each tool's answer is unchanged, is a range, or asks for it`, async ({ player, page }) => {
    test.setTimeout(600_000);
    await player.press(game, "Accept the example's values");
    const fields = await unknowableFields(player, page);
    expect(fields.length).toBeGreaterThan(2);
    for (const tab of await page.getByRole("navigation", { name: "Tools" }).getByRole("button").all()) {
      await tab.click();
      const whole = await settled(page);
      for (const [name, value] of fields) {
        await type(player, name, "");
        const now = await settled(page);
        const where = `${await tab.innerText()} without ${name}`;
        const isAsked = (await player.field(`${name}.asked`).count()) > 0 && now.verdict !== whole.verdict;
        const isRange = rangeCount(now.answer) > rangeCount(whole.answer);
        if (!isAsked && !isRange) expect.soft(now.answer, where).toBe(whole.answer);
        const changed = now.figures.filter((figure) => !whole.figures.includes(figure));
        expect.soft(changed.filter((figure) => !rangeCount(figure) && !/Needs |About |–/.test(figure)), where).toEqual([]);
        await type(player, name, value);
      }
    }
  });
}

test("a typed formula's input that is emptied shows its default, and each tool that depends on it says so", async ({ player, page }) => {
  const formula = 'input attack = 100 from 0 to 500\ninput crit = 20 "Crit" from 0 to 100\nlead = attack * (1 + crit / 100) - 150';
  const items = "Name,Slot,attack,crit\nCap,Hat,10,0\nHood,Hat,0,10";
  await player.visit({ game: "custom", formula, items, inputs: { attack: 200, crit: 50 }, a: { attack: 10 }, b: { crit: 10 } });
  await player.enter({ attack: "" });
  await expect(player.field("attack")).toHaveAttribute("placeholder", "100");
  for (const tab of await page.getByRole("navigation", { name: "Tools" }).getByRole("button").all()) {
    await tab.click();
    await expect(page.locator(".tool .verdict")).toContainText(/(Above [\d.]+|depends on|Assumed until you change it: 100) attack/);
  }
});
