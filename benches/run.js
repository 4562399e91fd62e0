// Runs the benchmarks that are named, or all, and prints a table for each. `scripts/bench` prepares what it needs.
import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { launchOptions } from "../scripts/chromium.js";
import { serve } from "../scripts/server.js";
import { advise } from "./advise.js";
import { contour } from "./contour.js";
import { memory } from "./memory.js";
import { pictures } from "./pictures.js";
import { plan } from "./plan.js";
import { planner } from "./planner.js";
import { redraw } from "./redraw.js";
import { otherGames, search } from "./search.js";

/** @typedef {(path: string, options?: import("@playwright/test").BrowserContextOptions) => Promise<import("@playwright/test").Page>} Open */

const server = await serve(".");
const browser = await chromium.launch(launchOptions);

/** @type {Open} */
async function open(path, options) {
  const page = await browser.newPage({ serviceWorkers: "block", ...options });
  await page.goto(server.url + path);
  if (path === "dist/") await page.waitForFunction(() => "breakeven" in window);
  return page;
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
for (const [name, tables] of Object.entries({ redraw, advise: [advise], contour: [contour], search: [search, otherGames], planner: [planner], plan: [plan], pictures, memory: [memory] })) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  for (const table of tables) console.table(await table(open));
}
await browser.close();
server.close();
