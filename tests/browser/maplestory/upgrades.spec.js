import { RESPONSES } from "../support/nexon.js";
import { expect, test } from "../support/player.js";

const HERO = { class: "hero", main_base: 5000, main_pct: 400, main_flat: 20000, secondary_base: 2500, secondary_pct: 120, secondary_flat: 400, att_base: 2400, att_pct: 90, damage_pct: 80, boss_pct: 340, crit_rate: 100, crit_damage: 85, ied: 94, target_pdr: 300 };
const CAPE = { slot: "cape", level: 200, stars: 17, flame: { str: 66, dex: 24, all_pct: 4 } };
const steps = (page) => page.getByRole("list", { name: "Next steps" });
const step = (page, text) => steps(page).getByRole("button", { name: text });

test("on a phone, an imported character is ranked, a step opened, a budget spent, and a result recorded and shared", async ({ player, page, reopen }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await player.press("Import my character instead");
  await page.getByLabel("Pick files").setInputFiles(Object.values(RESPONSES).map((response) => ({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(response)) })));
  await player.press("Import this character", "Next upgrade", "Yes, 100%");
  await expect(player.verdict).toContainText("Next: ");
  await expect(steps(page).getByText("if unlucky").first()).toBeVisible();

  await player.enter({ "market.budget": "20b" });
  await expect(page.getByRole("group", { name: "Purchases in order" })).toBeVisible();
  await expect(player.text("This order is greedy")).toBeVisible();
  await step(page, "Flame your weapon").click();
  await expect(player.text("The score to beat")).toBeVisible();
  await expect(player.text("Your 20B is enough at least 98% of the time.")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);

  await player.text("I did it").click();
  await player.enter({ "result.att": 92, "result.boss": 99 });
  await expect(player.text("No flame on this item gives more than Boss damage +14%.")).toBeVisible();
  await player.enter({ "result.boss": 12, "result.cost": "1.5b" });
  await player.press("Record it: update my stats");
  // The weapon's flame was 55 attack.
  const { inputs, equipment } = await player.call("current");
  expect(inputs).toMatchObject({ att_base: 1537, boss_pct: 262, market: [{ budget: 18.5e9 }] });
  expect(equipment[0].flame).toMatchObject({ att: 92, boss: 12 });
  await player.press("Undo");
  await expect(player.field("att_base")).toHaveValue("1,500");
  await player.press("Redo");
  await expect(player.verdict).toContainText("Next: ");
  await reopen();
});

test("an edit marks the ranking as busy until the new one comes", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: HERO, equipment: [CAPE], view: "upgrades" });
  // The figures of the case named "A ranking".
  await expect(step(page, "Flame your cape")).toContainText("+0.18%67.7M");
  const isMarked = await player.field("main_pct").evaluate(async (box) => {
    box.value = "100";
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    return document.querySelector("[aria-busy=true] ol") !== null;
  });
  expect(isMarked).toBe(true);
  await expect(player.verdict).toContainText("Next: flame your cape");
  await expect(step(page, "Flame your cape")).not.toContainText("67.7M");
});

test("the money map says where one step overtakes another", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: HERO, equipment: [CAPE], view: "upgrades" });
  await expect(player.verdict).toContainText("Next: ");
  await player.text("Money map").click();
  await player.enter({ "money.b": "Star your cape to 18" });
  // A flame gives 0.18% for 68M and the star 0.76% for 1,476M, so the star wins only where it is cheap and the flame dear.
  expect([await player.sideAt(0.3, 0.3), await player.sideAt(0.85, 0.82)]).toEqual(["blue", "amber"]);
  await expect(page.locator("canvas")).toHaveCount(1);
});

test("the calculators work without a character, and say what cannot be", async ({ player }) => {
  await player.press("Odds");
  await player.enter({ "calculator.level": 200, "calculator.start": 17, "calculator.goal": 22 });
  await player.text("Prices and events").click();
  await player.enter({ "market.protection": "none" });
  await expect(player.verdict).toHaveText("31.3B meso on average.");
  await expect(player.text("7.25 spares on average, whose price is not in this")).toBeVisible();
  await player.enter({ "calculator.level": 130 });
  await expect(player.verdict).toHaveText("An item of that level takes 20 stars at most.");
  await player.enter({ "calculator.question": "cubes", "calculator.slot": "emblem", "calculator.wanted_1": "boss", "calculator.amount_1": 30 });
  await expect(player.verdict).toHaveText("Impossible: no roll gives that.");
  await player.enter({ "market.red_price": 12 });
  await expect(player.field("market.red_price")).toHaveAttribute("aria-invalid", "true");
});
