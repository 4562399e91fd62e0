// Judging an answer over unknown fields, beside drawing the map that goes with it. Both run in the page's own code.
import { INPUTS } from "./character.js";
import { showBox } from "./controls.js";

const BOSS_OR_ATTACK = { game: "maplestory", a: { boss_pct: 30 }, b: { att_pct: 9 } };
const STAT_OR_CRIT = { game: "maplestory", a: { main_pct: 36 }, b: { crit_damage: 8 } };
const SIX_OPTIONS = { ...BOSS_OR_ATTACK, c: { crit_damage: 8 }, d: { ied: 35 }, e: { main_pct: 36 }, f: { damage_pct: 12, att_pct: 6 } };
const THREE_NUMBERS = { damage_pct: 80, boss_pct: 340, att_pct: 90 };
const TOTALS = { class: "hero", main_total: 56_000, secondary_total: 6000, crit_rate: 100, crit_damage: 85 };

/** Each has a request, and a field to type in that changes its map. */
const QUESTIONS = [
  { name: "Boss or attack, three numbers", field: "damage_pct", request: { ...BOSS_OR_ATTACK, inputs: THREE_NUMBERS } },
  { name: "The same without attack %", field: "damage_pct", request: { ...BOSS_OR_ATTACK, inputs: { damage_pct: 80, boss_pct: 340 } } },
  { name: "Stat or crit damage, from totals", field: "secondary_total", request: { ...STAT_OR_CRIT, inputs: TOTALS } },
  { name: "Six options, a whole character", field: "damage_pct", request: { ...SIX_OPTIONS, inputs: INPUTS } },
  { name: "Six options, three numbers", field: "damage_pct", request: { ...SIX_OPTIONS, inputs: THREE_NUMBERS } },
  {
    name: "New World, without attributes",
    field: "gear_score",
    request: { game: "new_world", inputs: { weapon: "bow", level: 70, gear_score: 700 }, a: { empower_pct: 5 }, b: { crit_damage_pct: 12 } },
  },
];

/**
 * Judging is what `advise` takes beyond `compare`. Drawing is what an edit takes with the map in view, beyond the same edit
 * with the map hidden.
 * @param {import("./run.js").Open} open
 */
export async function advise(open) {
  const rows = [];
  for (const { name, field, request } of QUESTIONS) {
    const page = await open("dist/", { viewport: { width: 1346, height: 1200 } });
    await page.goto(await page.evaluate((scenario) => /** @type {any} */ (window).breakeven.link(scenario), request));
    await page.locator(".link-banner").waitFor();
    await showBox(page, field);
    const times = await page.evaluate(async ({ field, request }) => {
      const { median, type } = await import(`${location.origin}/benches/shared.js`);
      const { advise, compare } = /** @type {any} */ (window).breakeven;
      const REPEATS = 10;
      /** @param {(request: unknown) => unknown} call */
      const timeCall = async (call) => (await median(() => Array.from({ length: REPEATS }, () => call(request)))) / REPEATS;
      const typed = /** @type {Record<string, unknown>} */ (request.inputs)[field];
      const timeEdit = () =>
        median(async (/** @type {number} */ run) => {
          type(field, Number(typed) + 1 + run);
          // The page renders in microtasks, which all run before this task.
          await new Promise((resolve) => /** @type {any} */ (window).scheduler.postTask(resolve, { priority: "user-blocking" }));
        });
      const [advising, comparing, withMap] = [await timeCall(advise), await timeCall(compare), await timeEdit()];
      /** @type {HTMLElement} */ (document.querySelector(".chart")).style.display = "none";
      return { advising, judging: advising - comparing, withMap, drawing: withMap - (await timeEdit()), winner: advise(request).winner };
    }, { field, request });
    await page.close();
    rows.push({
      question: name,
      winner: times.winner,
      "advise ms": +times.advising.toFixed(2),
      "judging ms": +times.judging.toFixed(2),
      "drawing the map ms": +times.drawing.toFixed(2),
      "whole edit ms": +times.withMap.toFixed(1),
    });
  }
  return rows;
}
