// The Upgrade destination: the plan, free gains and WSE goals.
import { RESPONSES } from "../support/nexon.js";
import { expect, test, words, wordsLike } from "../support/player.js";

const HERO = { class: "hero", main_base: 5000, main_pct: 400, main_flat: 20000, secondary_base: 2500, secondary_pct: 120, secondary_flat: 400, att_base: 2400, att_pct: 90, damage_pct: 80, boss_pct: 340, crit_rate: 100, crit_damage: 85, ied: 94, target_pdr: 300 };
const CAPE = { slot: "cape", level: 200, stars: 17, flame: { str: 66, dex: 24, all_pct: 4 } };

const slot = (id) => words("inline", { label: words(`maplestory-slot-${id}`) });
const flameStep = (id) => words("maplestory-purchase-flames", { item: slot(id) });
const flameIsNext = (id) => words("maplestory-plan-next", { step: words("maplestory-purchase-until-better", { step: flameStep(id) }) });
const list = (page, id) => page.getByRole("list", { name: words(id), exact: true });
const ranked = (page, name) => list(page, "maplestory-plan-ranking").getByRole("button", { name });
const purchases = (page) => list(page, "maplestory-plan-in-order").locator("> li");
const moves = (page) => list(page, "maplestory-free-moves").locator("> li");
const part = (page, id) => page.getByRole("heading").getByRole("button", { name: new RegExp(`^${words(`maplestory-tool-${id}`)}`) });
const percent = (text) => Number(text.match(/[+-][\d.]+(?=%)/)[0]);
const visit = (player, view, inputs, equipment) => player.visit({ game: "maplestory", view, inputs: { ...HERO, ...inputs }, equipment });

async function bossHit(player) {
  await player.openStats();
  return Number((await player.output("boss_hit").innerText()).replaceAll(",", ""));
}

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
  await expect(purchases(page).first()).toBeVisible();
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
  await visit(player, "upgrades", {}, [{ ...CAPE, spare_price: 0 }]);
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

  const gains = (await purchases(page).locator(".gain").allInnerTexts()).map(percent);
  expect(100 * (gains.reduce((total, gain) => total * (1 + gain / 100), 1) - 1)).toBeCloseTo(percent(await player.verdict.innerText()), 1);
  await expect(purchases(page).filter({ hasText: wordsLike("maplestory-purchase-stars") }).first().locator(".badge.stars")).toBeVisible();
  await expect(purchases(page).first().locator(".badge.flames")).toBeVisible();
  // The second flame starts from the first one's result, so only the first can be recorded.
  const second = purchases(page).filter({ hasText: flameStep("cape") }).nth(1);
  await expect(second).toContainText(words("maplestory-plan-after-step", { number: 1 }));
  await expect(second.getByRole("button")).toHaveCount(0);
  await player.press("1B");
  await expect(player.verdict).toHaveText(wordsLike("maplestory-plan-headline", { budget: "1B" }));
});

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

test("the example's free gains are made one by one and all at once, and give the total that was promised", async ({ player, page }) => {
  await player.go("upgrade", "free_gains");
  await expect(player.verdict).toHaveText(wordsLike("maplestory-free-total", { count: 3 }));
  const promised = percent(await player.verdict.innerText());
  const before = await bossHit(player);
  await moves(page).first().getByRole("button").click();
  await expect(player.verdict).toHaveText(wordsLike("maplestory-free-total", { count: 2 }));
  await player.press(words("maplestory-free-did-all"));
  await expect(player.verdict).toHaveText(wordsLike("maplestory-free-already-best"));
  // The game's rounding to whole points of attack moves the hit by up to 0.03%.
  expect(Math.abs(100 * ((await bossHit(player)) / before - 1) - promised)).toBeLessThan(0.05);
});

test("empty parts invite, and one that is filled in is enough", async ({ player, page }) => {
  await visit(player, "free_gains");
  await expect(player.text(words("maplestory-free-invitation"))).toBeVisible();
  await part(page, "legion").click();
  const box = player.field("legion_secondary");
  const place = await box.boundingBox();
  await box.pressSequentially("15");
  await expect(moves(page)).toContainText([wordsLike("maplestory-free-move", { amount: words("maplestory-legion-cell-count", { cells: 15 }) })]);
  await expect(box).toBeFocused();
  expect(await box.boundingBox()).toEqual(place);
  await expect(part(page, "hyper_stats")).toContainText(words("maplestory-free-status-empty"));

  await part(page, "hyper_stats").click();
  await player.press(words("maplestory-free-none-yet"));
  await expect(player.text(words("maplestory-hyper-no-points"))).toBeVisible();
  await expect(moves(page)).toHaveCount(1);
  await player.enter({ level: 200 });
  await expect(moves(page)).toHaveCount(2);
});

for (const [view, box] of [["hyper_stats", "hyper_boss"], ["legion", "legion_boss"], ["hexa", "hexa_core_1.main_level"]]) {
  test(`a link to ${view} opens free gains with its levels and its top setups`, async ({ player, page }) => {
    await visit(player, view, { hyper_points: 160, hyper_boss: 10, legion_boss: 20, hexa_core_1: [{ main_stat: "damage", main_level: 5 }] });
    await expect(player.verdict).toHaveText(wordsLike("maplestory-free-total", { count: 3 }));
    await expect(player.field(box)).toBeVisible();
    await page.locator(".ranked-results > li > details > summary").nth(1).click();
    await player.press(words("maplestory-upgrade-have-these"));
    await expect(player.text(words("maplestory-runner-up", { rank: 2, changes: 0 }))).toBeVisible();
  });
}

test("free gains give no figure from samples, once some numbers are the player's", async ({ player, page }) => {
  await player.enter({ boss_pct: 320 });
  await player.go("upgrade", "free_gains");
  await part(page, "hyper_stats").click();
  await player.enter({ hyper_points: 600, hyper_boss: 15 });
  await expect(player.verdict).toHaveText(wordsLike("maplestory-upgrade-needs"));
  await expect(moves(page)).toHaveCount(0);
  await player.press(words("verdict-enter-it"));
  await expect(page.getByRole("complementary").locator("input.example:focus")).toBeVisible();
});

test("WSE goals lead with the gain, list nine lines, and keep a locked one", async ({ player, page }) => {
  const junk = (slot) => ({ slot, level: 200, potential: [["damage", 13], ["other", 0], ["other", 0]] });
  await visit(player, "best_lines", {}, ["weapon", "secondary", "emblem"].map(junk));
  await expect(player.verdict).toHaveText(wordsLike("maplestory-wse-headline"));
  const lines = page.getByRole("list", { name: wordsLike("maplestory-wse-goal-for") }).getByRole("listitem");
  await expect(lines).toHaveCount(9);
  const held = lines.filter({ hasText: words("maplestory-wse-line-held") });
  await expect(held).toHaveCount(0);
  await player.field("weapon_lock_1").check();
  await expect(held).toHaveCount(1);
  await player.press(words("maplestory-upgrade-have-these"));
  await expect(player.verdict).toHaveText(words("maplestory-wse-already-best"));
});

test("WSE goals invite a player with no lines, who can say that they have none", async ({ player }) => {
  await visit(player, "best_lines");
  await expect(player.text(words("maplestory-wse-invitation"))).toBeVisible();
  await player.press(words("maplestory-wse-no-lines"));
  await expect(player.verdict).toHaveText(wordsLike("maplestory-wse-headline"));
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

test("on a phone, a level's box holds still while the moves above it change", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(player, "free_gains");
  await part(page, "legion").click();
  const box = player.field("legion_main");
  await box.focus();
  const place = await box.boundingBox();
  await page.keyboard.type("15");
  await expect(moves(page)).toHaveCount(1);
  expect((await box.boundingBox()).y).toBeCloseTo(place.y, -0.5);
});
