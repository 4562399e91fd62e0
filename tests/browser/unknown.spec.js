// An empty box is unknown, not zero: the page asks only for what changes an answer, and never guesses the rest.
import { amounts, clearSamples, keepSamples, percentOf, take } from "./support/compare.js";
import { GAMES, expect, test, words, wordsLike } from "./support/player.js";
import { eachScreen, settle } from "./support/screens.js";

const askedNames = (page) => page.locator(".tool .asked [name]").evaluateAll((boxes) => boxes.map((box) => box.name));
const gain = (page, letter) => page.locator(`[data-gain="${letter}"]`);

for (const start of ["the example", "a blank character"]) {
  test(`three numbers give the verdict and the map, from ${start}`, async ({ player, page }) => {
    if (start === "a blank character") await clearSamples(player);
    expect(await askedNames(page)).toEqual(["damage_pct", "boss_pct", "att_pct", "class"]);
    // 30 / 500 against 9 / 200.
    await player.enter({ damage_pct: 80, boss_pct: 320, att_pct: 100 });
    await expect(player.verdict).toHaveText(take(30, "boss_pct"));
    await expect(gain(page, "A")).toHaveText("+6.00%");
    await expect(gain(page, "B")).toHaveText("+4.50%");
    await expect(page.locator(".assumptions li")).toHaveCount(0);
    expect([await player.sideAt(0.3, 0.1), await player.sideAt(0.75, 0.8)]).toEqual(["blue", "amber"]);
    await player.enter({ att_pct: 20 });
    await expect(player.verdict).toHaveText(take(9, "att_pct"));
  });
}

test("without attack %, the page gives the value at which the answer turns", async ({ player, page }) => {
  const turn = words("turn-above", { amount: percentOf(50, "att_pct"), verdict: take(30, "boss_pct") });
  await player.enter({ damage_pct: 80, boss_pct: 320 });
  await expect(player.verdict).toHaveText(turn);
  await expect(gain(page, "B")).toHaveText(words("estimate-range", { low: "+2.57%", high: "+9.00%" }));
  await expect(player.text(words("map-hint-uncertain"))).toBeVisible();
  await player.press(words("verdict-enter-it"));
  await expect(player.field("att_pct")).toBeFocused();
  await player.press(words("verdict-copy"));
  await expect.poll(player.clipboard).toContain(turn);
});

test("a class refines the answer with its skills", async ({ player, page }) => {
  await clearSamples(player);
  await player.enter({ damage_pct: 80, boss_pct: 320, att_pct: 60 });
  await expect(player.verdict).toHaveText(take(30, "boss_pct"));
  await expect(page.locator(".assumptions")).toContainText(words("maplestory-class-may-decide"));
  // Ark's skills add 150% damage: 30 / 650 against 9 / 160.
  await player.enter({ class: "Ark" });
  await expect(player.verdict).toHaveText(take(9, "att_pct"));
});

test("totals that leave the answer open still give the likely winner", async ({ player, page }) => {
  await clearSamples(player);
  await player.press(words("maplestory-preset-stat-vs-crit-damage"), amounts(21, 8));
  await player.enter({ class: "Hero", level: 255, crit_rate: 100, crit_damage: 70 });
  await player.enter({ main_total: 28_000, secondary_total: 3500 });
  await expect(page.locator(".verdict")).toContainText(words("ask-likely", { verdict: take(8, "crit_damage") }));
});

test("a box that a tool asks for stays in its place while it is typed in", async ({ player, page }) => {
  await keepSamples(player);
  await player.go("compare", "map");
  await player.openStats();
  await player.enter({ final_pct: "" });
  await player.press(words("close"));
  await expect(page.getByRole("heading", { name: wordsLike("asked-one") })).toBeVisible();
  await player.field("final_pct").click();
  const place = await player.field("final_pct").boundingBox();
  await page.keyboard.type("45");
  await expect(player.field("final_pct")).toHaveValue("45");
  await expect(page.getByRole("heading", { name: words("asked-filled") })).toBeVisible();
  expect(await player.field("final_pct").boundingBox()).toEqual(place);
});

/** The text of the open tool and of the results beside it, once no answer is on its way. */
async function settled(page) {
  await settle(page);
  return page.evaluate(() => {
    const text = (selector) => [...document.querySelectorAll(selector)].map((part) => part.textContent).join("\n");
    return {
      answer: text(".tool :is(.verdict h2, table:not(.worth), ol, [data-gain])"),
      verdict: text(".tool .verdict"),
      figures: [...document.querySelectorAll("[data-output], .worth tr")].map((figure) => figure.textContent),
    };
  });
}

const NUMBER = String.raw`[+-]?[\d.,]+[%A-Z]?`;
const RANGE = new RegExp(["estimate-range", "estimate-at-least", "estimate-at-most"].map((id) => wordsLike(id).source.replaceAll(".+", NUMBER)).join("|"), "g");
const rangeCount = (text) => text.match(RANGE)?.length ?? 0;
const isInDoubt = (figure) => rangeCount(figure) > 0 || ["estimate-needs", "estimate-about", "no-value"].some((id) => wordsLike(id).test(figure));

/** The form's number boxes that hold a value, and whose placeholder shows that they are unknown once empty. */
async function unknowableFields(player, page) {
  const filled = await page.locator(".drawer .number input").evaluateAll((boxes) => boxes.filter((box) => box.value && !box.name.includes(".")).map((box) => [box.name, box.value]));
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

for (const game of GAMES.filter((game) => game !== "custom")) {
  test(`${game}: with any one field emptied, each tool's answer is unchanged, is a range, or asks for it`, async ({ player, page }) => {
    await player.openGame(game);
    await keepSamples(player);
    await player.openStats();
    const fields = await unknowableFields(player, page);
    expect(fields.length).toBeGreaterThan(2);
    const check = async (screen) => {
      // The full form has no drawer, and no answer but the figures that every other screen's drawer shows.
      if ((await player.call("current")).view === "character") return;
      const whole = await settled(page);
      for (const [name, value] of fields) {
        await type(player, name, "");
        const now = await settled(page);
        const where = `${screen} without ${name}`;
        const hasBox = (await page.locator(`.tool [name="${name}"]`).count()) > 0;
        const label = words("inline", { label: await player.field(name).getAttribute("aria-label") });
        const isAsked = now.verdict !== whole.verdict && (hasBox || now.answer.replace(/\s/g, " ").includes(label));
        const isRange = rangeCount(now.answer) > rangeCount(whole.answer);
        if (!isAsked && !isRange) expect.soft(now.answer, where).toBe(whole.answer);
        const changed = now.figures.filter((figure) => !whole.figures.includes(figure));
        expect.soft(changed.filter((figure) => !isInDoubt(figure)), where).toEqual([]);
        await type(player, name, value);
      }
    };
    await eachScreen(page, check, 90_000);
  });
}

test("a typed formula's input that is emptied shows its default, and each tool that depends on it says so", async ({ player, page }) => {
  const formula = 'input attack = 100 from 0 to 500\ninput crit = 20 "Crit" from 0 to 100\nlead = attack * (1 + crit / 100) - 150';
  const items = "Name,Slot,attack,crit\nCap,Hat,10,0\nHood,Hat,0,10";
  await player.visit({ game: "custom", formula, items, inputs: { attack: 200, crit: 50 }, a: { attack: 10 }, b: { crit: 10 } });
  await player.openStats();
  await player.enter({ attack: "" });
  await expect(player.field("attack")).toHaveAttribute("placeholder", "100");
  const saysSo = new RegExp(["turn-above", "depends-on", "depends-on-samples", "assumption-starter"].map((id) => wordsLike(id).source).join("|"));
  for (const [destination, mode] of [["compare"], ["compare", "map"], ["compare", "sign"], ["gear"]]) {
    await player.go(destination, mode);
    await expect(page.locator(".tool .verdict")).toContainText(saysSo);
    await expect(page.locator(".tool .verdict")).toContainText("attack");
  }
});
