// From an input event to the finished redraw of an 800 × 600 map, beside Plotly; and memory over many edits.
import { GAMES } from "./shared.js";

/** A field that each game's map depends on, and a value near its example's. */
const EDITS = { maplestory: ["damage_pct", 85], blade_and_soul: ["attack_power", 700], new_world: ["strength", 300], neopets: ["strength", 230], deepest_world: ["max_hp", 900], custom: ["crit_damage", 150] };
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

/** @param {import("./run.js").Open} open */
export async function redraw(open) {
  const rows = [];
  for (const ratio of [1, 2]) {
    for (const [game, field] of Object.entries(EDITS)) {
      const page = await openMap(open, game, ratio);
      const ours = await page.evaluate(async ([name, value]) => {
        const { median, edit } = await import(`${location.origin}/benches/shared.js`);
        return median((/** @type {number} */ run) => edit(name, Number(value) + 1 + run));
      }, field);
      await page.close();
      const peer = await open("benches/peers.html", { viewport, deviceScaleFactor: ratio });
      const plotly = await peer.evaluate(async (game) => {
        const { median, lead, sample } = await import(`${location.origin}/benches/shared.js`);
        return median(async (/** @type {number} */ run) => {
          const values = sample(lead(game, run / 100));
          const z = Array.from({ length: 200 }, (_, row) => values.subarray(row * 200, (row + 1) * 200));
          await /** @type {any} */ (window).Plotly.react("plot", [{ type: "contour", z }], { width: 800, height: 600 });
          return document.body.offsetHeight;
        });
      }, game);
      await peer.close();
      rows.push({ game, "pixel ratio": ratio, "ours ms": +ours.toFixed(1), "Plotly ms": +plotly.toFixed(1), times: +(plotly / ours).toFixed(1) });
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
