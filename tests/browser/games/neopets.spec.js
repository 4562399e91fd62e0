import { bar, inline, pick, startBlank, typeWithoutMoving, unfold } from "../support/games.js";
import { expect, test, words, wordsLike } from "../support/player.js";

const odds = (win) => words("neopets-odds", { win });
const twoWeapons = (first, second) => words("neopets-move-two-weapons", { first, second });

test("a newcomer gets from the example to their own odds on the first screen of a phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await player.openGame("neopets");
  await expect(player.verdict).toHaveText(wordsLike("neopets-odds"));
  await expect(player.field("hit_points")).toBeInViewport();
  await typeWithoutMoving(player, { hit_points: 50, strength: 13, defence: 13, level: 5, foe_hit_points: 20, foe_strength: 13, foe_defence: 13 });
  await player.enter({ weapon_1: "fire 10", weapon_2: "air 10", foe_weapon_1: "dark 5", foe_weapon_2: "light 5" });
  await expect(player.verdict).toHaveText(odds("100%"));
  // No sample is left that these odds use, so the verdict names none.
  await expect(page.getByRole("status").filter({ has: page.getByRole("heading") })).toHaveText(odds("100%") + words("neopets-mean-length", { turns: 1 }));
});

test("on a phone, a challenger's stats are guessed in one tap, and the answer stays in sight while they are typed", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await player.openGame("neopets");
  await pick(player, "challenger", "chia clown", "Chia Clown");
  await player.press(words("neopets-use-classic-stats"));
  await expect(player.field("foe_strength")).toHaveValue("10");
  await player.field("foe_hit_points").evaluate((box) => box.scrollIntoView({ block: "center" }));
  await player.enter({ foe_hit_points: 12 });
  await expect(player.verdict).not.toBeInViewport();
  const pinned = () => page.locator(".pinned-answer").evaluate((line) => getComputedStyle(line, "::before").content);
  await expect(async () => expect(await pinned()).toContain(await player.verdict.innerText())).toPass();
  await player.field("foe_hit_points").blur();
  expect(await pinned()).toBe("none");
});

test("a fight, the best move, training and a link", async ({ player, page, reopen }) => {
  await startBlank(player, "neopets");
  await expect(player.verdict).toHaveText(wordsLike("assumption-enter"));
  await expect(player.verdict).toContainText(inline("neopets-field-foe_hit_points"));
  await expect(page.locator("canvas, meter")).toHaveCount(0);
  await player.enter({ hit_points: 40, foe_hit_points: 40, strength: 19, foe_strength: 13, weapon_1: "Scuzzy's Comb", foe_weapon_1: "fire 10", defence: 0, foe_defence: 0 });
  await expect(player.verdict).toHaveText(odds("0%"));
  await expect(bar(player, words("neopets-ending-draw"))).toContainText("100%");
  await unfold(player, words("neopets-first-turn", { side: "foe" }));
  await expect(page.getByRole("row", { name: words("neopets-icon-fire") }).getByRole("cell").first()).toHaveText("10");

  await player.go("fight", "moves");
  await player.enter({ weapon_2: "Sparkshooter", weapon_3: "Scarab Ring" });
  const best = twoWeapons("Scuzzy's Comb", "Scarab Ring");
  await expect(player.verdict).toHaveText(words("neopets-best-move", { names: best, ends_in_exclamation: "false" }));
  await player.enter({ weapon_4: "Sparkshooter", weapon_2: "" });
  await player.go("upgrade");
  await expect(bar(player, words("neopets-train", { stat: words("neopets-field-strength"), to: 20 }))).toContainText(words("neopets-train-points-to-boost", { points: 1, boost: 1.25 }));
  const axis = (input) => ({ input, from: 0, to: 800 });
  const { lines } = await player.call("boundary", { game: "neopets", inputs: (await player.call("current")).inputs, output: "turns_to_spare", x: axis("strength"), y: axis("defence") });
  expect(new Set(lines.flat().map(([strength]) => strength))).toEqual(new Set([35]));
  await reopen();

  await player.go("fight", "moves");
  await player.press(words("neopets-moves-use-named", { change: best }));
  await expect(player.field("weapon_2")).toHaveValue("Scarab Ring");
  await expect(bar(player, best)).toContainText(words("neopets-moves-in-use"));
});

test("a foe's unknown defence makes the plan's odds a range, until it is typed", async ({ player }) => {
  const inputs = { strength: 13, hit_points: 30, weapon_1: "fire 10", foe_strength: 13, foe_hit_points: 20, foe_weapon_1: "air 5; block fire 2" };
  await player.visit({ game: "neopets", view: "plan", inputs });
  await expect(player.verdict).toHaveText(words("depends-on", { names: inline("neopets-field-foe_defence") }));
  await expect(player.text(words("neopets-plan-wins", { chance: words("estimate-range", { low: "0%", high: "100%" }) }))).toBeVisible();
  await player.enter({ foe_defence: 13 });
  await expect(player.verdict).toHaveText(words("neopets-plan-wins", { chance: "100%" }));
});

test("a pasted set against a challenger, its plan, and what to buy", async ({ player, page, reopen }) => {
  await startBlank(player, "neopets");
  await player.go("fight", "plan");
  await unfold(player, words("neopets-paste-title"));
  await player.enter({ level: 50, hit_points: 60, strength: 40, defence: 30, weapon_list: "1. scarab ring\n2. Ramtors Spelbook\n3. Leaded Elemental Vial\n4. Downsize!" });
  await expect(player.text(words("neopets-paste-corrected", { name: "Ramtor's Spellbook", typed: "Ramtors Spelbook" }))).toBeVisible();
  await player.press(words("neopets-paste-use"));
  await pick(player, "ability", "icicle", "An Icicle");
  await pick(player, "challenger", "jetsam", "Jetsam Ace");
  await player.enter({ difficulty: "hard" });
  await expect(player.field("foe_hit_points")).toHaveValue("106");
  await expect(player.verdict).toHaveText(words("assumption-enter", { names: words("neopets-need-foe-weapons") }));
  await player.enter({ foe_strength: 40, foe_defence: 30, foe_weapon_1: "Turned Tooth" });
  await expect(player.verdict).toHaveText(wordsLike("neopets-plan-wins"));
  await expect(page.getByRole("listitem").filter({ hasText: "Leaded Elemental Vial" }).first()).toBeVisible();
  await expect(player.text(words("neopets-warning-current-challenger", { name: "Jetsam Ace" }))).toBeVisible();
  await reopen();
  await player.go("upgrade");
  await pick(player, "weapon_to_buy", "attack pea", "Attack Pea");
  await expect(bar(player, words("neopets-buy", { name: "Attack Pea" }))).toContainText("100%");
});

test("a pasted list waits through a visit to another tool, and a listed weapon's icons can be edited", async ({ player }) => {
  await player.openGame("neopets");
  await player.go("fight", "moves");
  await unfold(player, words("neopets-paste-title"));
  await player.enter({ weapon_list: "Attack Fork" });
  await player.go("compare");
  await player.go("fight", "moves");
  await unfold(player, words("neopets-paste-title"));
  await expect(player.field("weapon_list")).toHaveValue("Attack Fork");
  await unfold(player, words("neopets-card-icons"));
  await player.press(words("neopets-edit-icons-named", { name: "Turned Tooth" }));
  await expect(player.field("weapon_1")).toHaveValue("Turned Tooth: earth 8-12, physical 5-10");
});

test("a shared question, asked with the reader's numbers, brings its foe", async ({ player }) => {
  await startBlank(player, "neopets");
  await player.enter({ hit_points: 30, strength: 13, weapon_1: "fire 10", foe_hit_points: 900, foe_strength: 13, foe_weapon_1: "dark 50" });
  await expect(player.verdict).toHaveText(odds("0%"));
  await player.visit({ game: "neopets", view: "fight", inputs: { hit_points: 5, strength: 13, weapon_1: "fire 1", foe_hit_points: 20, foe_strength: 13, foe_weapon_1: "air 5" } });
  await player.press(words("link-try"));
  await expect(player.field("foe_weapon_1")).toHaveValue("air 5");
  await expect(player.verdict).toHaveText(odds("100%"));
});
