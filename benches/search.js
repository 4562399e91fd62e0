// The proven top ten in the browser, from table text to result, beside SCIP's best build.
import { readFileSync } from "node:fs";
import { scip } from "./scip.js";
import { PROBLEMS, generated, given } from "./shapes.js";

const inputs = { attack_power: 700, crit_rating: 1000, crit_damage_rating: 800, accuracy: 600 };
const SETS = ["Profane", "Forgotten Brightstone", "Kaari", "Safiji", "Sacrifice"];
const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, "weapon", "ring", "earring", "necklace", "bracelet", "belt", "gloves", "soul badge", "mystic badge"];
const FORMULA = `input attack_power = 0
input crit_rating = 0 "Critical hit"
input crit_damage_rating = 0 "Critical damage"
input accuracy = 0
chance = 96.98979 * crit_rating / (crit_rating + 1124.069) / 100
multiplier = (125 + 290.8 * crit_damage_rating / (crit_damage_rating + 2102.36)) / 100
damage = attack_power * (chance * multiplier + (1 - chance))`;
const BONUSES = {
  Profane: { 3: { crit_rating: 85 } },
  "Forgotten Brightstone": { 3: { accuracy: 77 }, 5: { crit_rating: 177 } },
  Kaari: { 3: { crit_damage_rating: 76 } },
  Safiji: { 3: { accuracy: 73 } },
  Sacrifice: { 3: { crit_rating: 56 }, 8: { crit_damage_rating: 147 } },
};

const file = (/** @type {string} */ name) => readFileSync(`tests/cases/inventories/${name}.csv`, "utf8");
/** @type {(items: string, accuracy?: number) => object} */
const request = (items, accuracy = 700) => ({ game: "blade_and_soul", inputs, items, minimum: { accuracy }, top: 10 });

/**
 * Seeded random pieces. Shields have sets, and the other slots attack power.
 * @param {number} count
 * @param {number} slots
 */
function generate(count, slots) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  /** @type {(chance: number, low: number, high: number) => number | string} */
  const roll = (chance, low, high) => (random() < chance ? Math.round(low + random() * (high - low)) : "");
  const rows = Array.from({ length: count }, (_, row) => {
    const isShield = row % slots < 8;
    const offence = [roll(isShield ? 0 : 1, 10, 40), roll(0.3, 20, 85), roll(0.3, 20, 85), roll(0.3, 15, 80)];
    return [isShield ? SETS[Math.floor(random() * 5)] : "", SLOTS[row % slots], roll(1, 900, 5000), ...offence, roll(0.3, 10, 80), roll(0.3, 10, 80)];
  });
  return ["Set,Slot,HP,AP,Critical hit,Critical damage,Accuracy,Piercing,Block", ...rows].join("\n");
}

/**
 * The median of some runs in the page's worker.
 * @param {import("@playwright/test").Page} page
 * @param {object} request
 * @returns {Promise<{ ms: number, best: number }>}
 */
const time = (page, request, runs = 9, warmUps = 1) =>
  page.evaluate(async ({ request, runs, warmUps }) => {
    const { median } = await import(`${location.origin}/benches/shared.js`);
    let best = 0;
    const run = async () => (best = (await /** @type {any} */ (window).breakeven.optimise(request)).builds[0].value);
    return { ms: await median(run, runs, warmUps), best };
  }, { request, runs, warmUps });

/**
 * The wasm memory, in MB, of a new engine that has run these requests.
 * @param {import("./run.js").Open} open
 * @param {object[]} requests
 */
async function memoryAfter(open, requests) {
  const page = await open("dist/");
  const bytes = await page.evaluate(async (requests) => {
    const engine = await import(new URL("engine.js", /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]")).src).href);
    const { memory } = await engine.default();
    requests.forEach((request) => engine.optimise(request));
    return memory.buffer.byteLength;
  }, requests);
  await page.close();
  return Math.round(bytes / 1e6);
}

/**
 * Other games' gear: each test case, the slowest of some fresh inventories, and one of ten times the pieces.
 * @param {import("./run.js").Open} open
 */
export async function otherGames(open) {
  const SEEDS = [101, 102, 103, 104, 105];
  const page = await open("dist/");
  const peer = scip("genshin", given("genshin"), (await time(page, given("genshin"), 1)).best);
  const rows = [];
  for (const name of PROBLEMS) {
    const { ms } = await time(page, given(name), 3, 0);
    let slowest = 0;
    for (const seed of SEEDS) slowest = Math.max(slowest, (await time(page, generated(name, seed), 1, 0)).ms);
    const large = await time(page, generated(name, 1, 10), 1, 0);
    const times = Math.floor(peer.ms / Math.max(ms, slowest));
    rows.push({ work: name, "ours ms": Math.round(ms), "slowest fresh": Math.round(slowest), "times, at least": times, "ten times the pieces": Math.round(large.ms) });
  }
  await page.close();
  const megabytes = await memoryAfter(open, PROBLEMS.map((name) => generated(name, 1, 10)));
  return [...rows, { work: `(SCIP on genshin: ${Math.round(peer.ms)} ms, ${peer.proven ? "proven" : "stopped"})` }, { work: `(wasm memory after the largest: ${megabytes} MB)` }];
}

/** @param {import("./run.js").Open} open */
export async function search(open) {
  const page = await open("dist/");
  const rows = [];
  for (const [name, accuracy] of Object.entries({ "random-200": 700, "random-800": 700, "random-4000": 700, "trade-off-800": 900 })) {
    const asked = request(file(name), accuracy);
    const { ms, best } = await time(page, asked);
    const peer = scip("blade_and_soul", { ...asked, sets: BONUSES }, best);
    rows.push({ work: name, "ours ms": +ms.toFixed(1), "SCIP ms": Math.round(peer.ms), "SCIP proved it": peer.proven, times: Math.round(peer.ms / ms) });
  }
  const others = {
    "random-800, typed formula": { ...request(file("random-800")), game: "custom", formula: FORMULA, sets: BONUSES },
    "17 slots, 2,000 pieces": request(generate(2000, 17)),
    "4,000 generated": request(generate(4000, 8)),
    "40,000 generated": request(generate(40_000, 8)),
  };
  for (const [work, other] of Object.entries(others)) rows.push({ work, "ours ms": +(await time(page, other)).ms.toFixed(1) });
  await page.close();
  return [...rows, { work: `(wasm memory after it: ${await memoryAfter(open, [others["40,000 generated"]])} MB)` }];
}
