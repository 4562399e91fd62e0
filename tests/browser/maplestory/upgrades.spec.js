// Free gains and WSE goals.
import { expect, test, words, wordsLike } from "../support/player.js";
import { list, percent, visit } from "../support/upgrades.js";

const moves = (page) => list(page, "maplestory-free-moves").locator("> li");
const part = (page, id) => page.getByRole("heading").getByRole("button", { name: new RegExp(`^${words(`maplestory-tool-${id}`)}`) });

async function bossHit(player) {
  await player.openStats();
  return Number((await player.output("boss_hit").innerText()).replaceAll(",", ""));
}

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
