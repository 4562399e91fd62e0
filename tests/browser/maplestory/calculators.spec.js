// The calculators for cubes, star force, flames and symbols, which need no character.
import { percent } from "../support/gear.js";
import { expect, test, words, wordsLike } from "../support/player.js";

const KINDS = ["cubes", "star_force", "flames", "symbols"];
const tab = (page, kind) => page.getByRole("navigation", { name: words("maplestory-destination-calculators") }).getByRole("button", { name: words(`maplestory-choice-question-${kind}`) });
const answer = (page) => page.getByRole("heading", { name: wordsLike("maplestory-odds-answer") });

test("each calculator opens on a worked example from an empty profile, and stores none of it", async ({ player, page }) => {
  await player.go("character");
  await player.press(words("samples-start-own"));
  await player.go("calculators");
  await expect(player.text(words("maplestory-cubing-pick-class"))).toBeVisible();
  for (const kind of KINDS) {
    await tab(page, kind).click();
    await expect(tab(page, kind)).toHaveAttribute("aria-current");
    await expect(answer(page)).toBeVisible();
    await expect(player.text(words("maplestory-odds-example"))).toBeVisible();
  }
  expect((await player.call("current")).inputs.calculator).toEqual([{ question: "symbols" }]);

  await tab(page, "cubes").click();
  await player.enter({ class: "Hero" });
  await expect(player.field("new_line_1")).toBeVisible();
});

test("star force says what its cost is for, in chat too, and says what cannot be", async ({ player, page }) => {
  await player.go("calculators");
  await tab(page, "star_force").click();
  await player.enter({ "calculator.level": 200, "calculator.start": 17, "calculator.goal": 22 });
  await expect(page.getByRole("main").getByText(words("maplestory-odds-example"))).toHaveCount(0);
  await expect(player.text(words("maplestory-stars-other-way", { is_protected: "false", cost: "31.3B", booms: 7.25 }))).toBeVisible();
  await player.enter({ "market.protection": "none" });
  const goal = words("maplestory-odds-goal-stars", { start: 17, goal: 22 });
  const headline = words("maplestory-odds-answer", { goal, cost: words("maplestory-cost-mean", { cost: "31.3B" }) });
  await expect(player.verdict).toHaveText(headline);
  await expect(player.text(words("maplestory-stars-spares-unpriced", { spares: 7.25 }))).toBeVisible();
  await player.press(words("verdict-copy"));
  await expect.poll(player.clipboard).toContain(headline);

  await player.enter({ "calculator.level": 130 });
  await expect(player.verdict).toHaveText(words("maplestory-goal-past-star-cap", { most: 20 }));
  await tab(page, "cubes").click();
  await player.enter({ "calculator.slot": "emblem", "calculator.wanted_1": "boss", "calculator.amount_1": 30 });
  await expect(answer(page)).toContainText(words("maplestory-odds-impossible"));
  await player.text(wordsLike("maplestory-market-title")).click();
  await player.enter({ "market.red_price": 12 });
  await expect(player.field("market.red_price")).toHaveAttribute("aria-invalid", "true");
});

test("a link to the odds of any kind opens that calculator with its numbers", async ({ player, page }) => {
  const links = {
    cubes: [{ level: 150, slot: "hat", wanted_1: "cooldown", amount_1: 2 }, words("maplestory-odds-goal-cooldown", { seconds: 2 })],
    star_force: [{ level: 160, start: 12, goal: 17 }, words("maplestory-odds-goal-stars", { start: 12, goal: 17 })],
    flames: [{ level: 160, score: 95 }, words("maplestory-odds-goal-flame", { score: 95 })],
    symbols: [{ area: "arcana", symbol_start: 4, symbol_goal: 20 }, words("maplestory-odds-goal-symbol", { area: "Arcana", start: 4, goal: 20 })],
  };
  for (const [question, [cells, goal]] of Object.entries(links)) {
    await player.visit({ game: "maplestory", inputs: { calculator: [{ question, ...cells }] }, view: "odds" });
    await expect(tab(page, question)).toHaveAttribute("aria-current");
    await expect(player.verdict).toContainText(goal);
  }
});

test("on a phone, a box stays put under the answer while it is typed in", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await player.go("calculators");
  for (const kind of ["cubes", "star_force", "flames"]) {
    await tab(page, kind).click();
    await expect(answer(page)).toBeVisible();
    const level = player.field("calculator.level");
    const top = () => level.evaluate((box) => box.getBoundingClientRect().top + scrollY);
    const before = await top();
    for (const typed of ["1", "160"]) {
      await player.enter({ "calculator.level": typed });
      await expect(level).toBeFocused();
      expect(await top(), `${kind} at level ${typed}`).toBe(before);
    }
  }
});

test("lines that are worse are cleared for the next roll with one press", async ({ player }) => {
  await player.go("calculators");
  await player.enter({ new_line_1: percent("boss", 30) });
  await player.press(words("maplestory-exchange-next-roll"));
  await expect(player.field("new_line_1")).toHaveValue("");
  await expect(player.field("weapon_line_1")).toHaveValue(percent("att", 13));
});
