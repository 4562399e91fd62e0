// The plan for a budget: the choice among its goals beside SCIP, its gain beside the greedy plan's, and its time on the page.
import { CHARACTER, INPUTS } from "./character.js";
import { scip } from "./scip.js";

const BUDGETS = [2e9, 15e9, 60e9];
const SEEDS = [1, 2];

/**
 * The benchmarks' character, with seeded random tiers, stars, spares and flames.
 * @param {number} seed
 */
function randomCharacter(seed) {
  let state = seed * 7919;
  const below = (/** @type {number} */ count) => (state = (state * 48271) % 2147483647) % count;
  const equipment = CHARACTER.equipment.map((item) => {
    const rank = below(3);
    return {
      ...item,
      ...(item.potential && { tier: ["epic", "unique", "legendary"][rank], potential: [[item.potential[0][0], 6 + 3 * rank], [item.potential[0][0], 3 + 3 * rank], ["other", 0]] }),
      ...(item.stars && { stars: 10 + below(9), spares: below(3) }),
      ...(item.flame && { flame: { str: 20 + below(60) } }),
    };
  });
  return { ...CHARACTER, equipment };
}

/** @param {import("./run.js").Open} open */
export async function plan(open) {
  const page = await open("dist/");
  const characters = { "24 legendary items": CHARACTER, ...Object.fromEntries(SEEDS.map((seed) => [`24 random items, seed ${seed}`, randomCharacter(seed)])) };
  const rows = [];
  for (const [work, character] of Object.entries(characters)) {
    for (const budget of BUDGETS) {
      const ours = await page.evaluate(async ({ character, budget }) => {
        const { median } = await import(`${location.origin}/benches/shared.js`);
        const kernels = await import(`${location.origin}/target/kernels/simd/engine.js`);
        const { memory } = await kernels.default();
        const whole = await median(() => kernels.plan({ ...character, budget }), 5, 1);
        return { ...JSON.parse(kernels.time_choice(JSON.stringify(character), budget)), whole, bytes: memory.buffer.byteLength };
      }, { character, budget });
      const ms = ours.times.sort((/** @type {number} */ first, /** @type {number} */ second) => first - second)[ours.times.length >> 1];
      const peer = scip("maplestory_plan", { inputs: INPUTS, groups: ours.groups, budget }, 1 + ours.gain / 100);
      rows.push({
        work, billions: budget / 1e9, goals: ours.groups.flat().length, "choice ms": +ms.toFixed(1), "SCIP ms": Math.round(peer.ms), times: Math.round(peer.ms / ms),
        "gain %": +ours.gain.toFixed(2), "greedy %": +ours.greedy_gain.toFixed(2), "whole ms": Math.round(ours.whole), MB: Math.round(ours.bytes / 1e6),
      });
    }
  }
  const untilShown = await timeOnPage(page);
  await page.close();
  return [...rows, { work: "from an edit to the plan on screen", billions: 15, "whole ms": Math.round(untilShown) }];
}

/** @param {import("@playwright/test").Page} page */
async function timeOnPage(page) {
  const scenario = { ...CHARACTER, inputs: { ...INPUTS, market: [{ budget: 15e9 }] }, view: "upgrades" };
  await page.goto(await page.evaluate((scenario) => /** @type {any} */ (window).breakeven.link(scenario), scenario));
  await page.locator(".plan-groups").first().waitFor();
  return page.evaluate(async () => {
    const { type } = await import(`${location.origin}/benches/shared.js`);
    const answer = /** @type {Element} */ (document.querySelector(".plan-verdict .answer"));
    const times = [];
    for (let run = 0; run < 9; run++) {
      // Free gains are asked for beside the plan, and a player's next edit comes after both.
      await new Promise((resolve) => setTimeout(resolve, 600));
      const start = performance.now();
      type("market.budget", 15e9 + 1e8 * (run + 1));
      await new Promise((resolve) => new MutationObserver(() => !answer.ariaBusy && resolve(0)).observe(answer, { attributes: true }));
      times.push(performance.now() - start);
    }
    return times.sort((first, second) => first - second)[4];
  });
}
