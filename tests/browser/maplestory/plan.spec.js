// The plan for a budget or a boss, and the ranking of all options.
import { RESPONSES } from "../support/nexon.js";
import { expect, test, words, wordsLike } from "../support/player.js";
import { list, percent, visit } from "../support/upgrades.js";

const CAPE = { slot: "cape", level: 200, stars: 17, flame: { str: 66, dex: 24, all_pct: 4 } };

const slot = (id) => words("inline", { label: words(`maplestory-slot-${id}`) });
const flameStep = (id) => words("maplestory-purchase-flames", { item: slot(id) });
const flameIsNext = (id) => words("maplestory-plan-next", { step: words("maplestory-purchase-until-better", { step: flameStep(id) }) });
const ranked = (page, name) => list(page, "maplestory-plan-ranking").getByRole("button", { name });
const steps = (page) => page.locator(".plan-groups").getByRole("button", { expanded: false });
const figure = (page, id) => page.locator(".figures > *").filter({ hasText: words(id) });

test("on a phone, an imported character is ranked, a step opened, a budget spent, and a result recorded and shared", async ({ player, page, reopen }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  await player.go("character", "import");
  await page.getByLabel(words("maplestory-import-pick")).setInputFiles(Object.values(RESPONSES).map((response) => ({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(response)) })));
  await player.press(words("maplestory-import-accept"));
  await player.go("upgrade");
  await player.press(words("maplestory-crit-full"));
  await expect(player.verdict).toHaveText(wordsLike("maplestory-plan-next"));
  await expect(list(page, "maplestory-plan-ranking")).toContainText(wordsLike("maplestory-plan-luck"));

  await player.enter({ "market.budget": "20b" });
  await expect(player.verdict).toHaveText(wordsLike("maplestory-plan-headline", { budget: "20B" }), { timeout: 30_000 });
  await expect(steps(page).first()).toBeVisible();
  await player.press(words("maplestory-plan-show-ranking"));
  await ranked(page, flameStep("weapon")).click();
  await expect(player.text(wordsLike("maplestory-details-flame-score"))).toBeVisible();
  await expect(player.text(words("maplestory-cost-budget-chance", { budget: "20B", percent: 98 }))).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);

  await player.text(words("maplestory-upgrade-did-it")).click();
  await player.enter({ "result.att": 92, "result.boss": 99 });
  await expect(player.text(wordsLike("maplestory-flame-impossible"))).toContainText("+14%");
  await player.enter({ "result.boss": 12, "result.cost": "1.5b" });
  await player.press(words("maplestory-record-save"));
  // The weapon's flame was 55 attack.
  const { inputs, equipment } = await player.call("current");
  expect(inputs).toMatchObject({ att_base: 1537, boss_pct: 262, market: [{ budget: 18.5e9 }] });
  expect(equipment[0].flame).toMatchObject({ att: 92, boss: 12 });
  await page.keyboard.press("ControlOrMeta+z");
  expect((await player.call("current")).inputs.att_base).toBe(1500);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(player.verdict).toHaveText(wordsLike("maplestory-plan-headline", { budget: "18.5B" }), { timeout: 30_000 });
  await reopen();
});

test("a budget leads with its total gain, which its steps multiply to, and its box holds still", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(player, "upgrades", {}, [{ ...CAPE, stars: 12, star_limit: 15 }]);
  await expect(player.verdict).toHaveText(flameIsNext("cape"));
  const box = player.field("market.budget");
  const place = await box.boundingBox();
  await box.pressSequentially("3");
  await expect(player.verdict).toHaveText(words("maplestory-plan-nothing-fits", { budget: "3" }));
  await box.pressSequentially("b");
  await expect(player.verdict).toHaveText(wordsLike("maplestory-plan-headline", { budget: "3B" }));
  await expect(box).toBeFocused();
  expect(await box.boundingBox()).toEqual(place);
  await expect(page.getByRole("img", { name: wordsLike("maplestory-plan-chart") })).toBeVisible();

  await expect(steps(page)).toContainText([wordsLike("maplestory-goal-flame"), wordsLike("maplestory-goal-stars")]);
  const gains = (await steps(page).locator(".gain").allInnerTexts()).map(percent);
  expect(100 * (gains.reduce((total, gain) => total * (1 + gain / 100), 1) - 1)).toBeCloseTo(percent(await player.verdict.innerText()), 1);
  await player.field("market.safer").check();
  await expect(figure(page, "maplestory-plan-chance")).toContainText(/9\d%/);
  await player.press("1B");
  await expect(player.verdict).toHaveText(wordsLike("maplestory-plan-headline", { budget: "1B" }));
});

test("spares make stars cheaper, dear stars wait for an event, and an item that is to be replaced gets nothing", async ({ player, page }) => {
  await visit(player, "upgrades", { market: [{ budget: 1e10 }], income: [{ other_income: 1e9 }] }, [{ slot: "cape", level: 200, stars: 12, star_limit: 17 }]);
  await expect(steps(page)).toContainText([words("maplestory-step-uses-no-spare")]);
  await player.text(words("maplestory-plan-marks")).click();
  await player.enter({ "cape.spares": 2 });
  await expect(list(page, "maplestory-plan-wait")).toContainText(wordsLike("maplestory-step-uses-spares"));
  await expect(player.text(wordsLike("maplestory-plan-waiting-saves"))).toContainText(wordsLike("maplestory-plan-weeks"));
  await expect(player.field("cape.spares")).toBeFocused();
  await player.field("cape.replacing").click();
  await expect(player.verdict).toHaveText(wordsLike("maplestory-plan-nothing-fits"));
});

for (const width of [1366, 360]) {
  test(`at ${width} px, a boss that is not in reach gets a plan, whose first step is recorded and shared`, async ({ player, page, reopen }) => {
    await page.setViewportSize({ width, height: 740 });
    const gear = ["cape", "gloves", "shoes", "hat"].map((slot) => ({ slot, level: 160, stars: 10 }));
    await visit(player, "bosses", { level: 270, arcane_force: 1320, sacred_force: 100, target: "will", target_pdr: undefined, clear_test: [{ method: "analysis", boss: "will", damage: 8.9e12, minutes: 2 }] }, gear);
    await page.getByRole("listitem").getByRole("button", { name: "Will (Hard)" }).click();
    await page.getByRole("dialog").getByRole("button", { name: words("maplestory-clear-what-do-i-need", { boss: "Will (Hard)" }) }).click();
    await expect(player.verdict).toHaveText(wordsLike("assumption-enter"));
    await player.enter({ final_pct: 40 });
    await expect(player.verdict).toHaveText(wordsLike("maplestory-plan-boss-headline", { is_for_comfort: "false", boss: "Will (Hard)" }));
    const needed = percent(await player.verdict.innerText());
    await steps(page).first().click();
    await player.text(words("maplestory-upgrade-did-it")).click();
    await player.enter({ "result.cost": "900m" });
    await player.press(words("maplestory-record-save"));
    await expect.poll(async () => percent(await player.verdict.innerText())).toBeLessThan(needed);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    await reopen();
  });
}

test("with no gear, the plan invites to the ready-made sets", async ({ player }) => {
  await visit(player, "upgrades");
  await expect(player.text(words("maplestory-plan-invitation"))).toBeVisible();
  await player.press(words("maplestory-upgrade-pick-set"));
  expect((await player.call("current")).view).toBe("equipment");
});

test("an edit marks the ranking as busy until the new one comes", async ({ player, page }) => {
  await visit(player, "upgrades", {}, [CAPE]);
  await player.openStats();
  // The figures of the case named "A ranking".
  await expect(ranked(page, flameStep("cape"))).toContainText("+0.18% 67.7M");
  const isMarked = await player.field("main_pct").evaluate(async (box) => {
    box.value = "100";
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    return document.querySelector("[aria-busy=true] ol") !== null;
  });
  expect(isMarked).toBe(true);
  await expect(player.verdict).toHaveText(flameIsNext("cape"));
  await expect(ranked(page, flameStep("cape"))).not.toContainText("67.7M");
});

test("the money map says where one step overtakes another", async ({ player, page }) => {
  await visit(player, "upgrades", {}, [CAPE]);
  await player.text(words("maplestory-money-map-title")).click();
  await player.enter({ "money.b": words("maplestory-purchase-stars", { item: slot("cape"), stars: 18 }) });
  // A flame gives 0.18% for 68M and the star 0.76% for 1,476M, so the star wins only where it is cheap and the flame dear.
  expect([await player.sideAt(0.3, 0.3), await player.sideAt(0.85, 0.82)]).toEqual(["blue", "amber"]);
  await expect(page.locator("canvas")).toHaveCount(1);
});

test("a step that starts from a ready-made set's guess is marked, and cannot be recorded", async ({ player, page }) => {
  await visit(player, "equipment");
  await page.getByRole("button", { name: words("maplestory-ready-made-mid") }).click();
  await player.go("upgrade");
  const first = list(page, "maplestory-plan-ranking").getByRole("button").first();
  await expect(first).toContainText(words("maplestory-plan-sample"));
  await first.click();
  await expect(player.button(words("maplestory-upgrade-check-gear"))).toBeVisible();
  await expect(page.getByText(words("maplestory-upgrade-did-it"))).toHaveCount(0);
});
