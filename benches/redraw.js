// From an input event to the finished redraw of an 800 × 600 map, beside Plotly; and memory over many edits.
import { GAMES } from "./shared.js";

/**
 * A field that each game's map depends on, and a value near its example's.
 * @type {Record<string, [string, number]>}
 */
const EDITS = { maplestory: ["damage_pct", 85], blade_and_soul: ["attack_power", 700], new_world: ["strength", 300], neopets: ["strength", 230], deepest_world: ["max_hp", 900], custom: ["crit_damage", 150] };
const ROUNDS = 5;
/** The window in which the map is 800 × 600. */
const viewport = { width: 1536, height: 1100 };

/**
 * @param {import("./run.js").Open} open
 * @param {string} game
 */
async function openMap(open, game, deviceScaleFactor = 1) {
  const page = await open("dist/", { viewport, deviceScaleFactor });
  await page.getByRole("navigation", { name: "Games" }).getByRole("button").nth(GAMES.indexOf(game)).click();
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await page.waitForFunction(() => document.querySelector("canvas")?.width === 800 * devicePixelRatio);
  return page;
}

/**
 * The median of 30 edits, in milliseconds. `first` numbers them, so that no two are the same.
 * @type {(page: import("@playwright/test").Page, game: string, first: number) => Promise<number>}
 */
const timeOurs = (page, game, first) =>
  page.evaluate(async ({ field: [name, value], first }) => {
    const { median, edit } = await import(`${location.origin}/benches/shared.js`);
    return median((/** @type {number} */ run, /** @type {() => void} */ restart) => edit(name, value + 1 + ((first + run) % 50), restart));
  }, { field: EDITS[game], first });

/** @type {typeof timeOurs} */
const timePlotly = (page, game, first) =>
  page.evaluate(async ({ game, first }) => {
    const { median, lead, sample } = await import(`${location.origin}/benches/shared.js`);
    const react = async (/** @type {number} */ run) => {
      const values = sample(lead(game, ((first + run) % 50) / 100));
      const z = Array.from({ length: 200 }, (_, row) => values.subarray(row * 200, (row + 1) * 200));
      await /** @type {any} */ (window).Plotly.react("plot", [{ type: "contour", z }], { width: 800, height: 600 });
      return document.body.offsetHeight;
    };
    return median(react);
  }, { game, first });

/**
 * A shared machine's speed drifts, so the two sides take turns, and the round with the middle ratio is the result.
 * A round before them, while the browser is still optimising the code, is shown apart.
 * @param {import("./run.js").Open} open
 */
export async function redraw(open) {
  const rows = [];
  for (const ratio of [1, 2]) {
    for (const game of GAMES) {
      const [page, peer] = [await openMap(open, game, ratio), await open("benches/peers.html", { viewport, deviceScaleFactor: ratio })];
      const rounds = [];
      for (let round = 0; round <= ROUNDS; round++) {
        const [ours, plotly] = [await timeOurs(page, game, round * 35), await timePlotly(peer, game, round * 35)];
        rounds.push({ "ours ms": +ours.toFixed(1), "Plotly ms": +plotly.toFixed(1), times: +(plotly / ours).toFixed(1) });
      }
      await Promise.all([page.close(), peer.close()]);
      const warm = rounds.slice(1).sort((a, b) => a.times - b.times);
      rows.push({ game, "pixel ratio": ratio, ...warm[ROUNDS >> 1], range: `${warm[0].times} to ${warm[ROUNDS - 1].times}`, "first round": rounds[0].times });
    }
  }
  return rows;
}

/** @param {import("./run.js").Open} open */
export async function memory(open) {
  const page = await openMap(open, "maplestory");
  const session = await page.context().newCDPSession(page);
  const rows = [];
  for (let edits = 500; edits <= 2500; edits += 500) {
    const wasm = await page.evaluate(async () => {
      const { edit } = await import(`${location.origin}/benches/shared.js`);
      for (let run = 0; run < 500; run++) {
        // Two fields in turn, so that every edit is an undo step.
        await edit(run % 2 ? "damage_pct" : "crit_damage", 100 + (run % 97));
        await new Promise((resolve) => setTimeout(resolve));
      }
      const start = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]")).src;
      return (await (await import(new URL("app.js", start).href)).default()).memory.buffer.byteLength;
    });
    await session.send("HeapProfiler.collectGarbage");
    const [heap, dom] = [await session.send("Runtime.getHeapUsage"), await session.send("Memory.getDOMCounters")];
    rows.push({ edits, "wasm MB": +(wasm / 1e6).toFixed(2), "JavaScript MB": +(heap.usedSize / 1e6).toFixed(2), nodes: dom.nodes });
  }
  await page.close();
  return rows;
}
