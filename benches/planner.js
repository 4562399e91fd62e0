// The upgrade planner beside simulations, on one thread of one page, and the time from an edit to its ranking on screen.
import { readFileSync } from "node:fs";
import { CHARACTER, INPUTS, ITEMS } from "./character.js";
import { press } from "./controls.js";

const SIMULATED = 100_000;
const STARS = { game: "maplestory", question: "star_force", level: 200, start: 17, goal: 22 };
const STATS = {
  str_flat: INPUTS.main_base, str_pct: INPUTS.main_pct, dex_flat: INPUTS.secondary_base, dex_pct: INPUTS.secondary_pct, all_flat: 0, all_pct: 0,
  att_flat: INPUTS.att_base, att_pct: INPUTS.att_pct, damage: INPUTS.damage_pct, boss: INPUTS.boss_pct, crit_rate: INPUTS.crit_rate,
  crit_damage: INPUTS.crit_damage, ied: INPUTS.ied,
};

/** @param {import("./run.js").Open} open */
export async function planner(open) {
  const page = await open("dist/");
  const table = readFileSync("src/games/maplestory/data/equipment/pools.csv", "utf8");
  const timed = await page.evaluate(async ({ stars, character, stats, items, table, count }) => {
    const { median } = await import(`${location.origin}/benches/shared.js`);
    const { meanGains, starPercentiles } = await import(`${location.origin}/benches/dice.js`);
    const engine = await import(new URL("engine.js", /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]")).src).href);
    await engine.default();
    const disagreement = starPercentiles(count)[0] / engine.odds(stars).cost_at[50] - 1;
    if (Math.abs(disagreement) > 0.03) throw new Error(`The simulated median is off by ${disagreement}`);
    return [
      { work: "percentiles of 17 to 22 stars", ours: await median(() => engine.odds(stars)), peer: await median(() => starPercentiles(count), 5, 2) },
      { work: `ranking of ${items.length} items`, ours: await median(() => engine.upgrades(character)), peer: await median(() => meanGains(stats, items, table, count), 5, 2) },
    ];
  }, { stars: STARS, character: CHARACTER, stats: STATS, items: ITEMS, table, count: SIMULATED });

  await page.goto(await page.evaluate((scenario) => /** @type {any} */ (window).breakeven.link(scenario), { ...CHARACTER, view: "upgrades" }));
  await page.locator("#screen .answer ol").first().waitFor();
  await press(page, "My stats");
  await page.getByRole("complementary").waitFor();
  const untilShown = await page.evaluate(async () => {
    const { median, type } = await import(`${location.origin}/benches/shared.js`);
    const list = /** @type {Element} */ (document.querySelector("#screen .answer:has(ol)"));
    return median((/** @type {number} */ run) => {
      type("boss_pct", 300 + run);
      return new Promise((resolve) => new MutationObserver(() => !list.ariaBusy && resolve(0)).observe(list, { attributes: true }));
    }, 15, 2);
  });
  await page.close();
  return [
    ...timed.map(({ work, ours, peer }) => ({ work, "ours ms": +ours.toFixed(1), "simulation ms": Math.round(peer), times: Math.round(peer / ours) })),
    { work: "from an edit to its ranking on screen", "ours ms": Math.round(untilShown) },
  ];
}
