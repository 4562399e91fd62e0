// All the main thread's time that one edit causes, on every screen of every game, beside the same for Plotly.
import { readFileSync } from "node:fs";
import { CHARACTER } from "./character.js";
import { press, showBox } from "./controls.js";

/** @typedef {import("@playwright/test").Page} Page */
/**
 * @typedef {object} Subject
 * @property {string} game As its button has it.
 * @property {string} field One that every tab depends on.
 * @property {number} near A value for it.
 * @property {string} [with] What the scenario has beyond the example.
 * @property {object} [scenario]
 * @property {string} [table] A file to import as the inventory.
 * @property {string} [destination] Without this, every one.
 */

const MAPLESTORY = { game: "MapleStory", field: "damage_pct", near: 85 };
const BLADE_AND_SOUL = { game: "Blade & Soul", field: "attack_power", near: 700 };
const SIX_OPTIONS = { a: { boss_pct: 30 }, b: { att_pct: 9 }, c: { crit_damage: 8 }, d: { ied: 35 }, e: { main_pct: 36 }, f: { damage_pct: 12, att_pct: 6 } };

/** @type {Subject[]} */
const SUBJECTS = [
  MAPLESTORY,
  BLADE_AND_SOUL,
  { game: "New World", field: "strength", near: 100 },
  { game: "Neopets", field: "strength", near: 230 },
  { game: "Deepest World", field: "max_hp", near: 900 },
  { game: "Your formula", field: "crit_damage", near: 150 },
  { ...MAPLESTORY, with: "24 items", scenario: CHARACTER },
  { ...MAPLESTORY, with: "six options", scenario: { ...CHARACTER, equipment: undefined, ...SIX_OPTIONS }, destination: "Compare" },
  { ...BLADE_AND_SOUL, with: "4,000 pieces", table: "tests/cases/inventories/random-4000.csv" },
];
const EDITS = 5;
/** Quick edits before those, while the browser is still optimising the code. */
const WARM_UPS = 20;
/** The window in which the map is 800 × 600. */
const viewport = { width: 1346, height: 1100 };

/** @param {number[]} values */
const middle = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Gives a function that runs some work, and returns its result with the main thread's time in milliseconds. That is less the
 * least that it takes to measure no work.
 * @param {Page} page
 */
async function stopwatch(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const total = async () => 1000 * Number((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value);
  const time = async (/** @type {() => Promise<number>} */ work) => {
    const before = await total();
    const shown = await work();
    return { busy: (await total()) - before, shown };
  };
  const doNothing = () => page.evaluate(async () => (await import(`${location.origin}/benches/shared.js`)).untilIdle(() => {}));
  const idle = [];
  for (let run = 0; run < EDITS; run++) idle.push((await time(doNothing)).busy);
  const overhead = Math.min(...idle);
  return async (/** @type {() => Promise<number>} */ work) => {
    const { busy, shown } = await time(work);
    return { busy: busy - overhead, shown };
  };
}

/**
 * @param {Page} page
 * @param {Subject} subject
 */
async function setUp(page, { game, scenario, table }) {
  await press(page, /^Game/);
  await press(page, game);
  if (scenario) {
    await page.goto(await page.evaluate((scenario) => /** @type {any} */ (window).breakeven.link(scenario), scenario));
    await press(page, "Save as a character");
  }
  if (table) {
    await page.getByLabel("Import a file").setInputFiles({ name: "items.csv", mimeType: "text/csv", buffer: readFileSync(table) });
    await press(page, "Replace my inventory");
  }
}

/**
 * Opens each of the subject's screens in turn, and gives its name.
 * @param {Page} page
 * @param {Subject} subject
 */
async function* screens(page, subject) {
  const open = async (/** @type {import("@playwright/test").Locator} */ button) => {
    await button.dispatchEvent("click");
    await page.evaluate(async () => (await import(`${location.origin}/benches/shared.js`)).untilIdle(() => {}));
    return button.innerText();
  };
  for (const destination of await page.getByRole("navigation", { name: "Tools" }).getByRole("button", { name: subject.destination }).all()) {
    const name = await open(destination);
    const tabs = await page.locator(".tabs > button").all();
    if (tabs.length === 0) yield name;
    for (const tab of tabs) yield `${name}: ${await open(tab)}`;
  }
}

/** @type {(page: Page, subject: Subject) => Promise<void>} */
const warmUp = (page, { field, near }) =>
  page.evaluate(async ({ field, near, count }) => {
    const { median, type, untilIdle } = await import(`${location.origin}/benches/shared.js`);
    await median((/** @type {number} */ run) => type(field, near + 10 + run), count, 0);
    await untilIdle(() => type(field, near));
  }, { field, near, count: WARM_UPS });

/** @type {(page: Page, field: string, value: number) => Promise<number>} */
const edit = (page, field, value) =>
  page.evaluate(async ({ field, value }) => {
    const { type, untilIdle } = await import(`${location.origin}/benches/shared.js`);
    return untilIdle(() => type(field, value));
  }, { field, value });

/**
 * Plotly is spared the sampling.
 * @type {(page: Page, shift: number) => Promise<() => Promise<number>>}
 */
async function readyToPlot(page, shift) {
  const rows = await page.evaluateHandle(async (shift) => {
    const { lead, sample } = await import(`${location.origin}/benches/shared.js`);
    const values = sample(lead(shift));
    return Array.from({ length: 200 }, (_, row) => values.subarray(row * 200, (row + 1) * 200));
  }, shift);
  return () =>
    page.evaluate(async (z) => {
      const { untilIdle } = await import(`${location.origin}/benches/shared.js`);
      const trace = { type: "contour", z, contours: { coloring: "heatmap" } };
      return untilIdle(() => /** @type {any} */ (window).Plotly.react("plot", [trace], { width: 800, height: 600 }));
    }, rows);
}

/**
 * A shared machine's speed drifts, so the two sides take turns. Each figure is a median.
 * @param {import("./run.js").Open} open
 * @param {number} deviceScaleFactor
 */
async function atRatio(open, deviceScaleFactor) {
  const peer = await open("benches/peers.html", { viewport, deviceScaleFactor });
  const timePeer = await stopwatch(peer);
  let plots = 0;
  const plot = async () => (await timePeer(await readyToPlot(peer, ++plots / 100))).busy;
  for (let run = 0; run < EDITS; run++) await plot();

  const rows = [];
  for (const subject of SUBJECTS) {
    const page = await open("dist/", { viewport, deviceScaleFactor });
    const time = await stopwatch(page);
    await setUp(page, subject);
    for await (const screen of screens(page, subject)) {
      await showBox(page, subject.field);
      await warmUp(page, subject);
      const edits = [];
      const peers = [];
      for (let run = 1; run <= EDITS; run++) {
        edits.push(await time(() => edit(page, subject.field, subject.near + run)));
        peers.push(await plot());
      }
      const { inputs } = await page.evaluate(() => /** @type {any} */ (window).breakeven.current());
      if (inputs[subject.field] !== subject.near + EDITS) throw new Error(`${screen} did not take the edits.`);
      const [ours, plotly] = [middle(edits.map(({ busy }) => busy)), middle(peers)];
      rows.push({
        game: [subject.game, subject.with].filter(Boolean).join(", "),
        screen,
        "pixel ratio": deviceScaleFactor,
        "ours ms": +ours.toFixed(1),
        "Plotly ms": Math.round(plotly),
        times: +(plotly / ours).toFixed(1),
        "on screen after ms": Math.round(middle(edits.map(({ shown }) => shown))),
      });
    }
    await page.close();
  }
  await peer.close();
  return rows;
}

export const redraw = [1, 2].map((ratio) => (/** @type {import("./run.js").Open} */ open) => atRatio(open, ratio));
