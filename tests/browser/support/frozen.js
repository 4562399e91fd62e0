// What the tests of each release's frozen files share.
import { GAMES, Player, expect, words, wordsLike } from "./player.js";
import { chooseCharacter } from "./roster.js";

export const NAMES = Object.fromEntries(GAMES.map((game) => [game, words(`${game}-name`)]));
const TOLERANCE = 1e-9;

const isObject = (value) => typeof value === "object" && value !== null;
export const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** `actual` with each number that is close enough replaced by the expected one, so that a failure shows only real differences. */
export function snapped(actual, expected) {
  if (typeof actual === "number" && typeof expected === "number") return Math.abs(actual - expected) <= TOLERANCE * Math.abs(expected) ? expected : actual;
  if (!isObject(actual) || !isObject(expected)) return actual;
  const member = (value, key) => snapped(value, expected[key]);
  return Array.isArray(actual) ? actual.map(member) : mapValues(actual, member);
}

/** Results may gain keys. */
export const expectResult = (actual, expected) => expect(snapped(actual, expected)).toMatchObject(expected);

/** A table's columns, and each row's filled cells by column, so that quoting and the order of columns do not count. */
export function parseTable(text) {
  const rows = [[]];
  for (const [, quoted, plain, end] of text.trimEnd().matchAll(/(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r?\n|$)/g)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? plain);
    if (end === "") break;
    if (end !== ",") rows.push([]);
  }
  const [header, ...pieces] = rows;
  const filled = (cells) => Object.fromEntries(cells.map((cell, at) => [header[at], cell]).filter(([, cell]) => cell !== ""));
  // A column of marks with nothing in it says nothing.
  const columns = header.filter((name) => !["Worn", "Locked", "Excluded"].includes(name)).sort();
  return { columns, pieces: pieces.map(filled) };
}

export const alerts = (player) => player.page.getByRole("alert").filter({ hasText: /\S/ });
export const copyNotice = (player) => player.page.getByText(words("link-shared"));

/** A draft's own error is the one thing that the page may complain of. */
export async function expectNoAlert(player, current) {
  const others = alerts(player).filter({ hasNotText: words("stale-formula") }).filter({ hasNotText: wordsLike("syntax-error") });
  await expect(current.formula_draft ? others : alerts(player)).toHaveCount(0);
}

/** A switch of character keeps the tool that is open, so the scenario's own tool does not count then. */
export const inAnyTool = (scenario) => Object.fromEntries(Object.entries(scenario).filter(([key]) => key !== "view"));

/** Goes to a game, or to the calculator that has the scenario's formula, and then to the character of that name. */
export async function openCharacter(player, scenario, name) {
  const title = scenario.formula?.match(/^title "(.*)"/m)?.[1];
  if (scenario.game !== "custom") await player.openGame(scenario.game);
  else await openCalculator(player, title ?? NAMES.custom);
  await chooseCharacter(player, name);
}

export const calculatorList = (player) => player.page.locator("section", { has: player.page.getByRole("heading", { name: words("formula-mine") }) }).getByRole("listitem");

async function openCalculator(player, title) {
  await player.openGame("custom");
  await player.go("formula");
  const row = calculatorList(player).filter({ hasText: title }).first();
  await expect(row).toBeVisible();
  // The calculator on screen has no button.
  if (await row.getByRole("button").count()) await row.getByRole("button").first().click();
}

export async function importInventory(player, file) {
  await player.openGame("blade_and_soul");
  await player.go("gear");
  await player.upload(words("import-items-pick"), file);
  await player.press(words("import-items-replace"));
}

/** Loads the page anew, as a click on a link in chat does. */
export async function follow(player, url) {
  await player.page.goto("about:blank");
  await player.open(url);
}

/** Runs `check` in a new profile that holds only `storage`. */
export async function withStorage(browser, site, storage, check) {
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({ storageState: { cookies: [], origins: [{ origin: new URL(site).origin, localStorage }] } });
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().message));
  try {
    await check(await new Player(await context.newPage()).open(site));
    expect(faults).toEqual([]);
  } finally {
    await context.close();
  }
}

/** Gives the tab the address, history state and session storage that a release left in it, and reloads it. */
export async function reloadTab(player, site, tab) {
  // An empty page at the app's address stands in for the release.
  await player.page.route(site, (route) => route.fulfill({ contentType: "text/html", body: "" }), { times: 1 });
  await player.page.goto(site);
  await player.page.evaluate((tab) => {
    history.replaceState(tab.history, "", `#${tab.fragment}`);
    Object.assign(sessionStorage, tab.session);
    Object.assign(localStorage, tab.storage);
  }, tab);
  await player.reload();
}

/**
 * `actual` without the second form of MapleStory's potential lines, where the frozen scenario lacks it.
 * `current()` gives an item that has only lines both as a record and as inputs such as `weapon_line_1`.
 */
export function withoutLineCopies(actual, expected) {
  if (!actual.inputs || !expected.inputs) return actual;
  const isLine = (key) => /^(weapon|secondary|emblem|gloves|armour|new)_line_\d$/.test(key);
  const hasLines = (prefix) => Object.keys(expected.inputs).some((key) => isLine(key) && key.startsWith(`${prefix}_`));
  const isCopy = (key) => !(key in expected.inputs) && (key === "cube_offer" ? hasLines("new") : isLine(key) && !hasLines(key.split("_")[0]));
  const scenario = { ...actual, inputs: Object.fromEntries(Object.entries(actual.inputs).filter(([key]) => !isCopy(key))) };
  if (!expected.equipment && scenario.equipment?.every((item) => hasLines(item.slot))) delete scenario.equipment;
  return scenario;
}
