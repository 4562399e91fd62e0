// What the second release wrote still opens whole. Its markup, advice and wording may change, so nothing here holds them.
import { readFileSync } from "node:fs";
import { NAMES, calculatorList, copyNotice, expectNoAlert, expectResult, follow, importInventory, inAnyTool, mapValues, openCharacter, parseTable, reloadTab, snapped, withStorage, withoutLineCopies } from "../support/frozen.js";
import { Player, expect, test, words } from "../support/player.js";
import { backup, importCharacters } from "../support/roster.js";

const file = (name) => readFileSync(`tests/fixtures/release-2/${name}`);
const [PAGES, LINKS, BUILDS, PROFILE, TABS, REPLACED] = ["pages", "links", "builds", "storage", "tab", "replaced"].map((name) => JSON.parse(file(`${name}.json`)));
const named = (name) => PAGES.find((entry) => entry.name === name);
const isCalculator = (entry) => entry.game === "custom";
const BUILT = BUILDS.builds.map((build) => named(build.name));
const WORK = PROFILE.work.map(named);
/** Between them, these entries have swaps and every standing of provenance. */
const TRACED = ["MapleStory: lines taken, and another cube's offer", "Blade & Soul: the example's items and limits"].map(named);
const SOON = { intervals: [20, 50, 100] };

const only = (object, keys) => Object.fromEntries(Object.entries(object).filter(([key]) => keys.includes(key)));
const texts = (current) => [current.formula, current.formula_draft];
const parsed = (scenario) => mapValues(scenario, (value, key) => (key === "items" ? parseTable(value) : value));

/** `actual` without the keys that it has gained, whether at the top or in an item. Every other difference stays. */
function withoutAdditions(actual, expected) {
  const known = (items, frozen) => items.map((item, at) => (frozen[at] ? only(item, Object.keys(frozen[at])) : item));
  const scenario = only(actual, Object.keys(expected));
  if (scenario.equipment) scenario.equipment = known(scenario.equipment, expected.equipment);
  if (scenario.inputs?.swap_item) scenario.inputs = { ...scenario.inputs, swap_item: known(scenario.inputs.swap_item, expected.inputs.swap_item ?? []) };
  if (scenario.items) {
    const { columns, pieces } = scenario.items;
    const frozen = [...expected.items.columns, "Worn", "Locked", "Excluded"];
    scenario.items = { columns: columns.filter((name) => frozen.includes(name)), pieces: pieces.map((piece) => only(piece, frozen)) };
  }
  return scenario;
}

async function expectScenario(player, scenario) {
  const expected = parsed(scenario);
  await expect.poll(async () => snapped(withoutAdditions(withoutLineCopies(parsed(await player.call("current")), expected), expected), expected), SOON).toEqual(expected);
}

async function expectOutputs(player, outputs) {
  // The release counted only an ability's first hit in this output, which CHANGELOG.md lists as corrected.
  const kept = only(outputs, Object.keys(outputs).filter((id) => id !== "pair_mean_hit" || !outputs.whole_attack));
  expectResult((await player.call("calculate", await player.call("current"))).outputs, kept);
}

/** Checks the page against what the release had on screen. Values that are set aside stay in storage, and travel nowhere. */
async function expectPage(player, { current, outputs, only_text: isOnlyText }, { setsAside = false } = {}) {
  if (isOnlyText) {
    await expect.poll(async () => texts(await player.call("current")), SOON).toContain(current.formula);
  } else {
    await expectScenario(player, current);
    await expectOutputs(player, outputs);
    await expectNoAlert(player, current);
    if (!setsAside) await expect(player.page.getByText(words("unused-parts"))).toHaveCount(0);
  }
  await expect(player.page.getByText(words("unreadable-entry"))).toHaveCount(0);
}

const withoutTool = (entry) => ({ ...entry, current: inAnyTool(entry.current) });

async function expectWork(player, entries) {
  for (const entry of entries.filter((entry) => !isCalculator(entry))) {
    await player.openGame(entry.game);
    await test.step(entry.name, () => expectPage(player, entry));
  }
  await player.openGame("custom");
  await player.go("formula");
  const calculators = entries.filter(isCalculator);
  const rows = calculatorList(player);
  await expect(rows).toHaveCount(calculators.length);
  const opened = [];
  for (const row of await rows.all()) {
    // The calculator on screen has no button.
    const open = row.getByRole("button");
    if (await open.count()) await open.first().click();
    await player.go("formula");
    await expect(open).toHaveCount(0);
    const current = await player.call("current");
    const entry = calculators.find((entry) => texts(current).includes(entry.current.formula));
    expect(entry, current.formula).toBeDefined();
    await test.step(entry.name, () => expectPage(player, withoutTool(entry)));
    opened.push(entry.name);
  }
  expect(opened.sort()).toEqual(calculators.map((entry) => entry.name).sort());
}

/** Each build is now a character, with the name of its entry in `pages.json`. */
async function expectBuilds(player) {
  for (const entry of BUILT) {
    await openCharacter(player, entry.current, entry.name);
    await test.step(entry.name, () => expectPage(player, withoutTool(entry)));
  }
}

/** Loads the page in a profile that holds only `storage`. Emptying this one is much quicker than starting another. */
async function startWith(player, site, storage) {
  // A file of the site that runs no script gives a way to its storage.
  await player.page.goto(`${site}icon.svg`);
  await player.page.evaluate((storage) => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, storage);
  }, storage);
  await player.open(site);
}

/** The scenario of the one piece of work that an entry's storage has. */
const stored = ({ storage }) => JSON.parse(storage[Object.keys(storage).findLast((key) => key.startsWith("breakeven.2.work."))]).builds[0].scenario;

/** `current()` leaves out swaps and provenance, so they are read from a backup, which ends with what is on screen. */
async function expectSwapsAndProvenance(player, entry) {
  const { scenario } = (await backup(player)).builds.at(-1);
  const { swaps, provenance } = stored(entry);
  expect(scenario.swaps).toEqual(swaps);
  expect(scenario.provenance).toEqual(expect.arrayContaining(provenance));
}

// Offline use has its own tests, and a worker would stand between a test and the page that it routes.
test.use({ serviceWorkers: "block" });

for (const [game, title] of Object.entries(NAMES)) {
  const entries = PAGES.filter((entry) => entry.game === game);

  test(`${title}: the second release's links and saved work open whole`, async ({ player, page, site }) => {
    for (const entry of entries) {
      await test.step(`${entry.name}, from its link`, async () => {
        await page.goto(`${site}#${entry.fragment}`);
        await expectPage(player, entry);
        await expect(copyNotice(player)).toBeVisible();
        if (TRACED.includes(entry)) await expectSwapsAndProvenance(player, entry);
      });
    }
    for (const entry of entries) {
      await test.step(`${entry.name}, from storage`, async () => {
        await startWith(player, site, entry.storage);
        await expectPage(player, entry, { setsAside: entry.sets_aside });
        await expect(copyNotice(player)).toHaveCount(0);
        if (TRACED.includes(entry)) await expectSwapsAndProvenance(player, entry);
      });
    }
  });
}

test("a value that the second release set aside counts again when the formula has a place for it", async ({ browser, site }) => {
  const entry = PAGES.find((entry) => entry.sets_aside);
  await withStorage(browser, site, entry.storage, async (player) => {
    await player.go("formula");
    await player.enter({ formula: entry.current.formula.replace("to 20", "to 100") });
    await expectScenario(player, only(stored(entry), ["inputs"]));
  });
});

test("the second release's embedded chart opens alone", async ({ player, page, site }) => {
  const { fragment, current, outputs } = LINKS.find((link) => link.kind === "embed");
  await follow(player, `${site}#${fragment}`);
  await expect(page.locator("canvas")).toBeVisible();
  await expect(page.getByRole("navigation", { name: words("navigation-tools") })).toHaveCount(0);
  await expectScenario(player, current);
  await expectOutputs(player, outputs);
  await expectNoAlert(player, current);
});

test("the second release's link to a calculator without its author's numbers opens whole", async ({ player, site }) => {
  const link = LINKS.find((link) => link.kind === "calculator");
  await follow(player, `${site}#${link.fragment}`);
  await expectPage(player, link);
});

test("the second release's file of builds imports whole", async ({ player }) => {
  await importCharacters(player, file("builds.json"));
  await expectBuilds(player);
});

test("the second release's backup brings back its work, its calculators and its builds", async ({ player }) => {
  await importCharacters(player, file("backup.json"));
  await expectWork(player, WORK.map(withoutTool));
  await expectBuilds(player);
});

test("a profile from the second release has its work, its calculators and its builds", async ({ browser, site }) => {
  await withStorage(browser, site, PROFILE.storage, async (player) => {
    await expectPage(player, WORK.at(-1));
    await expectWork(player, WORK);
    await expectBuilds(player);
  });
});

test("the second release's exported inventory imports whole", async ({ player }) => {
  await importInventory(player, file("inventory.csv"));
  await expectScenario(player, only(PAGES.findLast((entry) => entry.game === "blade_and_soul").current, ["items"]));
});

test("the second release's text file opens as its calculator", async ({ player }) => {
  await player.openGame("custom");
  await player.go("formula");
  await player.upload(words("formula-open-file"), file("calculator.txt"));
  await expectPage(player, LINKS.find((link) => link.kind === "calculator"));
});

test("work that a button replaced in the second release comes back", async ({ browser, site }) => {
  await withStorage(browser, site, REPLACED.storage, async (player) => {
    await expectPage(player, REPLACED.present);
    await player.go("character");
    await player.press(words("restore-newest"));
    await expectPage(player, REPLACED.replaced);
  });
});

for (const [whose, tab] of Object.entries(TABS)) {
  test(`a tab left open in the second release reloads as it was: ${whose}`, async ({ page, site }) => {
    const player = new Player(page);
    await reloadTab(player, site, tab);
    await expectPage(player, tab);
    await expect(copyNotice(player)).toHaveCount(whose === "visiting" ? 1 : 0);
    if (whose === "visiting") {
      await player.openGame(TABS.own.game);
      await expectPage(player, TABS.own);
    }
    if (tab.build) {
      await openCharacter(player, tab.build.current, tab.build.name);
      await expectPage(player, withoutTool(tab.build));
    }
  });
}
