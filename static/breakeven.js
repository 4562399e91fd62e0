// The API without the page, for Node and for game scripts. `breakeven.d.ts` has the types.
import init, * as engine from "./assets/engine.js";
import * as pictures from "./assets/read-picture.js";

const wasm = new URL("./assets/engine_bg.wasm", import.meta.url);
// A variable keeps bundlers from looking for Node's module when they build for a browser.
const nodeFiles = "node:fs/promises";
await init({ module_or_path: wasm.protocol === "file:" ? await (await import(nodeFiles)).readFile(wasm) : wasm });

const here = new URL("./", import.meta.url).href;

export const { calculate, compare, advise, boundary } = engine;
/** @param {unknown} request */
export const optimise = async (request) => engine.optimise(request);
/** @param {unknown} request */
export const readCharacter = async (request) => engine.readCharacter(request);
/** @param {unknown} request */
export const readPicture = (request) => pictures.readPicture(request, engine.checkPicture);
/** @param {unknown} request */
export const odds = async (request) => engine.odds(request);
/** @param {unknown} request */
export const upgrades = async (request) => engine.upgrades(request);
/** @param {unknown} request */
export const plan = async (request) => engine.plan(request);
/** @param {unknown} request */
export const readiness = async (request) => engine.readiness(request);
/** @param {unknown} scenario */
export const link = (scenario, page = here) => engine.link(scenario, page);
