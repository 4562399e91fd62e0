// Gives every picture of a folder to the built site's `readPicture`, and prints the scores. `scripts/score-pictures` prepares
// what it needs. It fails if any value is wrong.
import { chromium } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { launchOptions } from "../chromium.js";
import { serve } from "../server.js";
import { compare, countValues } from "./compare.js";
import { VARIATIONS } from "./variations.js";

/** @typedef {import("./compare.js").Reading} Reading */

/**
 * An entry of expected.json. `-new` in a file's name marks one of the game's current layouts.
 * @typedef {Reading & { file: string, game: string, language: string }} Label
 */

/** @typedef {{ label: Label, score: import("./compare.js").Score, refusal?: string }} Result */

/** @param {Label} label */
const isReadable = (label) => label.language === "en" && label.kind !== null;

/** @type {Record<string, (label: Label) => boolean>} */
const GROUPS = {
  "current layouts": (label) => isReadable(label) && (/-new\b/.test(label.file) || label.kind === "stat_popout"),
  "all English": isReadable,
  "to be refused": (label) => !isReadable(label),
};

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} folder
 * @param {Label} label
 * @param {string} variation
 * @returns {Promise<Result>}
 */
async function scorePicture(page, folder, label, variation) {
  const base64 = await readFile(join(folder, label.file), "base64");
  /** @type {Reading & { details?: Reading["values"], warnings: string[] }} */
  const reading = await page.evaluate(
    async ({ game, base64, variation }) => {
      const { VARIATIONS, vary } = await import(new URL("variations.js", location.href).href);
      const picture = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
      const image = await vary(picture, VARIATIONS[variation]);
      const refused = (/** @type {Error} */ error) => ({ kind: null, values: {}, warnings: [error.message] });
      return Reflect.get(window, "breakeven").readPicture({ game, image }).catch(refused);
    },
    { game: label.game, base64, variation },
  );
  // Values such as Combat Power come apart from the others, and count only where they are labelled.
  const details = Object.entries(reading.details ?? {}).filter(([key]) => key in label.values);
  const score = compare(label, { kind: reading.kind, values: { ...Object.fromEntries(details), ...reading.values } });
  return { label, score, refusal: reading.kind ? undefined : reading.warnings.join(" ") };
}

/** @param {Result[]} results */
function totals(results) {
  const sum = (/** @type {(result: Result) => number} */ count) => results.reduce((total, result) => total + count(result), 0);
  const [values, right] = [sum(({ label }) => countValues(label)), sum(({ score }) => score.right)];
  return {
    pictures: results.length,
    refused: sum(({ refusal }) => Number(refusal !== undefined)),
    values,
    right,
    missed: sum(({ score }) => score.missed.length),
    wrong: sum(({ score }) => score.wrong.length),
    "% right": values && Math.floor((right / values) * 1000) / 10,
  };
}

/**
 * Wrong values are always listed, and with `details` so are gaps. Refusals are counted by cause.
 * @param {Result[]} results
 * @param {boolean} details
 */
function report(results, details) {
  const groups = Object.entries(GROUPS).map(([name, includes]) => [name, totals(results.filter(({ label }) => includes(label)))]);
  console.table(Object.fromEntries(groups));
  for (const { label, score } of results) {
    for (const fault of score.wrong) console.log(`WRONG ${label.file}: ${fault}`);
    if (details && score.missed.length) console.log(`Missed ${label.file}: ${score.missed.join(", ")}`);
  }
  for (const cause of new Set(results.flatMap(({ refusal }) => refusal ?? []))) {
    const files = results.filter(({ refusal }) => refusal === cause).map(({ label }) => label.file);
    console.log(`Refused ${files.length}: ${cause}${details ? ` (${files.join(", ")})` : ""}`);
  }
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { details: { type: "boolean" }, site: { type: "string" }, variation: { type: "string", multiple: true } },
});
const [folder] = positionals;
const variations = options.variation ?? Object.keys(VARIATIONS);
const unknown = variations.find((name) => !Object.hasOwn(VARIATIONS, name));
if (unknown) throw new Error(`There is no variation "${unknown}". Choose from ${Object.keys(VARIATIONS).join(", ")}.`);
/** @type {Label[]} */
const labels = JSON.parse(await readFile(join(folder, "expected.json"), "utf8"));

const beside = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));
const server = await serve(options.site ?? beside("../../dist"));
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });
await page.route("**/variations.js", (route) => route.fulfill({ path: beside("variations.js") }));
await page.goto(server.url);
await page.waitForFunction(() => "breakeven" in window);

for (const variation of variations) {
  const results = [];
  for (const label of labels) results.push(await scorePicture(page, folder, label, variation));
  console.log(`\n${variation}`);
  report(results, options.details ?? false);
  if (results.some(({ score }) => score.wrong.length)) process.exitCode = 1;
}
await browser.close();
server.close();
