// The proven top ten in the browser, from table text to result, beside SCIP's best build.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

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

/** @param {import("./run.js").Open} open */
export async function search(open) {
  const page = await open("dist/");
  /** @type {(request: object) => Promise<{ ms: number, best: number }>} */
  const time = (request) =>
    page.evaluate(async (request) => {
      const { median } = await import(`${location.origin}/benches/shared.js`);
      let best = 0;
      return { ms: await median(async () => (best = (await /** @type {any} */ (window).breakeven.optimise(request)).builds[0].value), 9, 1), best };
    }, request);
  const rows = [];
  for (const [name, accuracy] of Object.entries({ "random-200": 700, "random-800": 700, "random-4000": 700, "trade-off-800": 900 })) {
    const { ms, best } = await time(request(file(name), accuracy));
    const input = JSON.stringify({ items: file(name), inputs, accuracy, sets: BONUSES });
    const scip = JSON.parse(execFileSync(process.env.PYTHON ?? "python3", ["benches/scip.py"], { input, encoding: "utf8" }));
    if (scip.proven && Math.abs(scip.value / best - 1) > 1e-4) throw new Error(`SCIP found ${scip.value} in ${name}, and we ${best}`);
    rows.push({ work: name, "ours ms": +ms.toFixed(1), "SCIP ms": Math.round(scip.ms), "SCIP proved it": scip.proven, times: Math.round(scip.ms / ms) });
  }
  const others = {
    "random-800, typed formula": { ...request(file("random-800")), game: "custom", formula: FORMULA, sets: BONUSES },
    "17 slots, 2,000 pieces": request(generate(2000, 17)),
    "4,000 generated": request(generate(4000, 8)),
    "40,000 generated": request(generate(40_000, 8)),
  };
  for (const [work, other] of Object.entries(others)) rows.push({ work, "ours ms": +(await time(other)).ms.toFixed(1) });
  const { ms, bytes } = await page.evaluate(async (largest) => {
    const { median } = await import(`${location.origin}/benches/shared.js`);
    const engine = await import(new URL("engine.js", /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]")).src).href);
    const { memory } = await engine.default();
    const stats = { main_base: 5200, main_pct: 420, secondary_base: 2400, att_base: 2100, att_pct: 78, damage_pct: 85, boss_pct: 340, ied: 90, crit_rate: 90, crit_damage: 92 };
    const inputs = { ...stats, class: "shadower", target: "lucid", level: 300 };
    const items = { id_steps: [], names: [], slots: [], sets: [], stats: [], notes: [], worn: [], locked: [], excluded: [] };
    // The worker's job is a stored document, with the tool whose search to run.
    const job = JSON.stringify({ game: "maplestory", inputs, swaps: {}, question: {}, sets: [], view: "hyper_stats", items });
    const ms = await median(() => engine.search(job, () => {}), 9, 1);
    engine.optimise(largest);
    return { ms, bytes: memory.buffer.byteLength };
  }, others["40,000 generated"]);
  await page.close();
  return [...rows, { work: `(wasm memory after it: ${Math.round(bytes / 1e6)} MB)` }, { work: "hyper stats at level 300", "ours ms": +ms.toFixed(1) }];
}
