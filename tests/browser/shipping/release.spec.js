// What the first release wrote and answered still holds. Its markup does not, so nothing here selects by class.
import { readFileSync } from "node:fs";
import { NAMES, alerts, copyNotice, expectNoAlert, expectResult, follow, importInventory, inAnyTool, mapValues, openCharacter, parseTable, reloadTab, snapped, withStorage, withoutLineCopies } from "../support/frozen.js";
import { Player, expect, test, words, wordsLike } from "../support/player.js";
import { importCharacters } from "../support/roster.js";

const file = (name) => readFileSync(`tests/fixtures/release-1/${name}`);
const [PAGES, BUILDS, STORAGE, TABS, DAMAGED, CALLS] = ["pages", "builds", "storage", "tab", "damaged", "api"].map((name) => JSON.parse(file(`${name}.json`)));
/** What now stands for each verdict of the release that neither names an option nor starts with a figure that is still shown. */
const REWORDED = {
  "Take the new lines.": wordsLike("maplestory-exchange-take-lines", { has_gain: "true" }),
  "Which gem against which family?": words("new_world-gems-keep", { gem: "Ruby" }),
  "Use Épée à moi + Fan of Swords.": words("neopets-best-move", { names: "Épée à moi + Fan of Swords", ends_in_exclamation: "false" }),
  // The training screen now says how to improve on that win.
  "You win at mean damage.": words("neopets-change-wins-sooner", { change: words("neopets-train", { stat: words("neopets-field-strength"), to: 300 }), turns: 1 }),
  "They are equal for you.": words("verdict-equal"),
  "Below zero.": words("custom-below-zero"),
  // The character has no level or force, which the release took for the least.
  "Expected boss hit: 230,512,171": words("estimate-range", { low: "231M", high: "328M" }),
};

const parsed = (scenario) => mapValues(scenario, (value, key) => (key === "items" ? parseTable(value) : value));

/** Compares the scenario on screen: all of it, or only `keys`. */
async function expectScenario(player, scenario, keys) {
  const part = (whole) => parsed(Object.fromEntries(Object.entries(whole).filter(([key]) => keys?.includes(key) ?? true)));
  const expected = part(scenario);
  await expect.poll(async () => snapped(withoutLineCopies(part(await player.call("current")), expected), expected), { intervals: [20, 50, 100] }).toEqual(expected);
}

const figures = (text) => (text.match(/\d[\d,]*(\.\d+)?/g) ?? []).map((number) => Number(number.replaceAll(",", "")));

/** The same option wins, or the answer has the release's result or its gain, to the four digits that every release shows. */
async function expectVerdict(player, frozen) {
  const verdict = player.page.getByRole("main").getByRole("status").filter({ has: player.page.getByRole("heading") }).first();
  const [, name] = frozen.match(/^Take (.*)\.$/) ?? [];
  const text = REWORDED[frozen] ?? (name && words("verdict-take", { name }));
  if (text) return expect(verdict).toContainText(text, { timeout: 15_000 });
  const isFrozen = (shown) => figures(frozen).slice(0, frozen.startsWith("Best") ? 2 : 1).some((figure) => Math.abs(shown / figure - 1) < 5e-4);
  await expect.poll(async () => figures(await verdict.innerText()).some(isFrozen), { timeout: 15_000, message: frozen }).toBe(true);
}

/** Checks the page against an entry of `pages.json`. */
async function expectPage(player, { current, verdict, outputs }) {
  await expectScenario(player, current);
  expectResult((await player.call("calculate", await player.call("current"))).outputs, outputs);
  // A search now asks first whether a crit rate below 100% is really that low.
  const asksAboutCrit = ["best_lines", "hyper_stats"].includes(current.view) && current.inputs.crit_rate < 100;
  if (asksAboutCrit) await player.press(words("maplestory-crit-not-full", { buffed: current.inputs.crit_rate }));
  // The release stored no attribute that was at its least, so the page cannot tell those from empty ones.
  if (current.view === "attributes") await player.enter({ strength: 5, focus: 5 });
  if (verdict) await expectVerdict(player, verdict);
  await expectNoAlert(player, current);
  if (current.formula) {
    await player.go("formula");
    await expect(player.editor).toHaveJSProperty("value", current.formula_draft ?? current.formula);
  }
}

/** Each build is now a character, with the name of the entry in `pages.json` that it was saved from. */
async function expectBuilds(player) {
  for (const { name } of BUILDS.builds) {
    await test.step(name, async () => {
      const { current, outputs } = PAGES.find((entry) => entry.name === name);
      await openCharacter(player, current, name);
      await expectScenario(player, current, Object.keys(inAnyTool(current)));
      expectResult((await player.call("calculate", await player.call("current"))).outputs, outputs);
    });
  }
}

// Offline use has its own tests, and a worker would stand between a test and the page that it routes.
test.use({ serviceWorkers: "block" });

for (const [game, title] of Object.entries(NAMES)) {
  const entries = PAGES.filter((entry) => entry.game === game);

  test(`${title}: the first release's links open whole`, async ({ player, site }) => {
    for (const entry of entries) {
      await test.step(entry.name, async () => {
        await follow(player, `${site}#${entry.fragment}`);
        await expectPage(player, entry);
        await expect(copyNotice(player)).toBeVisible();
      });
    }
  });

  test(`${title}: the first release's saved work opens whole`, async ({ browser, site }) => {
    for (const entry of entries) {
      await test.step(entry.name, () => withStorage(browser, site, entry.storage, async (player) => {
        await expectPage(player, entry);
        await expect(copyNotice(player)).toHaveCount(0);
      }));
    }
  });
}

test("links and a backup in format 2 open whole", async ({ player, site }) => {
  const { links, backup } = JSON.parse(readFileSync("tests/fixtures/format-2.json"));
  await importCharacters(player, JSON.stringify(backup));
  for (const { current } of links) {
    // The calculator is the backup's one build.
    await (current.game === "custom" ? openCharacter(player, current, backup.builds.find((build) => build.name).name) : player.openGame(current.game));
    await expectScenario(player, current, ["inputs", "equipment", "formula", "items"]);
  }
  for (const { fragment, current } of links) {
    await follow(player, site + fragment);
    // The release widened these axes to show a pet whose empty stats it took for 0.
    const keys = Object.keys(current).filter((key) => current.game !== "neopets" || !["x", "y"].includes(key));
    await expectScenario(player, current, keys);
  }
});

test("the first release's file of builds imports whole", async ({ player }) => {
  await importCharacters(player, file("builds.json"));
  await expectBuilds(player);
});

test("the first release's exported inventory imports whole", async ({ player }) => {
  await importInventory(player, file("inventory.csv"));
  await expectScenario(player, PAGES.findLast((entry) => entry.game === "blade_and_soul").current, ["items"]);
});

test("a profile from the first release has its work on every game, and its builds", async ({ browser, site }) => {
  await withStorage(browser, site, STORAGE, async (player) => {
    await expectScenario(player, PAGES.at(-1).current);
    for (const game of Object.keys(NAMES)) {
      await player.openGame(game);
      await expectPage(player, PAGES.findLast((entry) => entry.game === game));
    }
    await expectBuilds(player);
  });
});

for (const [whose, tab] of Object.entries(TABS)) {
  test(`a tab left open in the first release reloads as it was: ${whose}`, async ({ page, site }) => {
    const player = new Player(page);
    await reloadTab(player, site, tab);
    await expectScenario(player, tab.current);
    await expect(copyNotice(player)).toHaveCount(whose === "visiting" ? 1 : 0);
    await expect(alerts(player)).toHaveCount(0);
  });
}

for (const { name, storage, fragment, current } of DAMAGED) {
  test(`work that the first release could not reopen opens: ${name}`, async ({ browser, site }) => {
    // Not `output`, which may name one that the inputs no longer give.
    const work = ["game", "inputs", "items", "minimum"];
    await withStorage(browser, site, storage, (player) => expectScenario(player, current, work));
    await withStorage(browser, site, {}, async (player) => {
      await follow(player, `${site}#${fragment}`);
      await expectScenario(player, current, work);
    });
  });
}

/** How far the vertices of `lines` get from the `others`, as a share of the axes. */
function farthest(lines, others, { x, y }) {
  const scaled = ([across, up]) => [across / (x.to - x.from), up / (y.to - y.from)];
  const segments = others.flatMap((line) => line.slice(1).map((to, at) => [scaled(line[at]), scaled(to)]));
  const distance = ([px, py], [[ax, ay], [bx, by]]) => {
    const along = ((px - ax) * (bx - ax) + (py - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
    const share = Math.min(Math.max(along, 0), 1);
    return Math.hypot(px - ax - share * (bx - ax), py - ay - share * (by - ay));
  };
  return Math.max(0, ...lines.flat().map(scaled).map((point) => Math.min(...segments.map((segment) => distance(point, segment)))));
}

test("boundary gives the first release's lines, though by other vertices", async ({ player }) => {
  // Each was within 1/10,000 of the true line.
  const APART = 2e-4;
  for (const { name, request, result } of CALLS.filter((entry) => entry.call === "boundary" && !entry.refused)) {
    const { lines } = await player.call("boundary", request);
    expect.soft(lines.length, name).toBe(result.lines.length);
    expect.soft(farthest(lines, result.lines, request), name).toBeLessThan(APART);
    expect.soft(farthest(result.lines, lines, request), name).toBeLessThan(APART);
  }
});

for (const call of ["calculate", "compare", "optimise"]) {
  test(`${call} answers as the first release did`, async ({ player }) => {
    for (const { name, request, result } of CALLS.filter((entry) => entry.call === call && !entry.refused)) {
      // The wording of warnings may change, and there may be more of them.
      const { warnings = [], ...figures } = result;
      const answer = await player.call(call, request);
      await test.step(name, () => expectResult(answer, figures));
      expect(answer.warnings?.length ?? 0, name).toBeGreaterThanOrEqual(warnings.length);
    }
  });
}

test("link gives links to what the first release's opened", async ({ player, page, site }) => {
  for (const { name, request, result, opens } of CALLS.filter((entry) => entry.call === "link" && !entry.refused)) {
    await test.step(name, async () => {
      const shown = [];
      for (const link of [site + new URL(result).hash, await player.call("link", request)]) {
        // Another scenario in between, so that a link which does nothing cannot pass.
        await page.goto(await player.call("link", { game: "deepest_world", inputs: { max_hp: 1 } }));
        await expectScenario(player, { inputs: { max_hp: 1 } }, ["inputs"]);
        await page.goto(link);
        await expectScenario(player, opens, Object.keys(opens));
        shown.push(parsed(await player.call("current")));
      }
      // Options that come without axes now get those that decide them.
      const axes = request.a && !request.x ? { x: shown[1].x, y: shown[1].y } : {};
      expect(shown[1]).toEqual({ ...shown[0], ...axes });
    });
  }
});

/** The cause that each of these is refused with now. Any other has the release's very message. */
const REWORDED_ERRORS = {
  "no request": "`game`",
  "no game": "`game`",
  "an unknown key": "Unknown field `input`",
  "null for a field": "inputs.ied: Must be a number",
  "null for a list": "inputs.effects: Must be",
  "a change to a choice": "a.class: Class is not a number",
  "null for an amount": "a.ied: Must be a number",
  "one axis": "Give two axes",
  "an axis of no length": "An axis must end above where it starts",
  "one stat on both axes": "move the same stat",
  "an unknown key in an axis": "Unknown field `step`",
  "a top of 101": "top: Must be a number from 1 to 100",
  "a top of 2.5": "top: Must be a whole number",
  "a set of 0 pieces": "sets.Mine: Must be a number from 1 to 32",
  "null for a limit": "minimum.accuracy: ",
  "five uptimes": "Only four buffs can have an uptime",
  "a weapon that cannot be read": "inputs.weapon_1: “plasma” isn't an icon type",
  "worn pieces that give more than the inputs hold": "too little to include your worn pieces",
};

test("what the first release refused is still refused, for the same cause", async ({ player }) => {
  for (const { name, call, request, refused } of CALLS.filter((entry) => entry.refused)) {
    await expect.soft(player.call(call, request), name).rejects.toThrow(REWORDED_ERRORS[name] ?? refused);
  }
});
