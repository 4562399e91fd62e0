import { readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test, words } from "./support/player.js";

function matches(actual, expected, tolerance) {
  if (typeof expected === "number") return typeof actual === "number" && Math.abs(actual - expected) <= tolerance.absolute + tolerance.relative * Math.abs(expected);
  if (expected === null || typeof expected !== "object") return actual === expected;
  if (Array.isArray(expected) && actual?.length !== expected.length) return false;
  return Object.keys(expected).every((key) => matches(actual?.[key], expected[key], tolerance));
}

function distance(point, lines, { x, y }) {
  const from = ([across, up]) => [(across - point[0]) / (x.to - x.from), (up - point[1]) / (y.to - y.from)];
  const toSegment = ([x0, y0], [x1, y1]) => {
    const along = Math.min(1, Math.max(0, -(x0 * (x1 - x0) + y0 * (y1 - y0)) / Math.hypot(x1 - x0, y1 - y0) ** 2));
    return Math.hypot(x0 + along * (x1 - x0), y0 + along * (y1 - y0));
  };
  return Math.min(...lines.flatMap((line) => line.slice(1).map((end, at) => toSegment(from(line[at]), from(end)))));
}

const read = (file) => readFileSync(`tests/cases/${file}`, "utf8");

async function checkCase(ask, { call, request_file: file, request: given, then, expect: wanted, tolerance: absolute = 0, relative = 0 }) {
  const { items_file: table, ...request } = given ?? JSON.parse(read(file));
  const { passes_through: points = [], best_at_least: least, cost_between: brackets = {}, options = [], no_option: unwanted, no_warning_has: unsaid = [], error_has: cause, ...expected } = wanted;
  const first = ask(call, table ? { ...request, items: read(table) } : request);
  const answer = then ? first.then(({ scenario }) => ask(then, scenario)) : first;
  if (cause) return expect(answer).rejects.toThrow(cause);
  const result = await answer;
  const values = result.builds?.map((build) => build.value);
  const actual = { ...result, ...result.scenario, values, line_count: result.lines?.length, complains: result.warnings?.length > 0 };
  expect(matches(actual, expected, { absolute, relative }), JSON.stringify({ actual, expected })).toBe(true);
  points.forEach((point) => expect(distance(point, result.lines, request)).toBeLessThanOrEqual(absolute));
  if (least) expect(values[0]).toBeGreaterThanOrEqual(least * (1 - relative));
  for (const [percent, [low, high]] of Object.entries(brackets)) {
    expect(result.cost_at[percent]).toBeGreaterThanOrEqual(0.99 * low);
    expect(result.cost_at[percent]).toBeLessThanOrEqual(1.01 * high);
  }
  if (unwanted) expect(result.options.filter((own) => matches(own, unwanted, { absolute, relative }))).toEqual([]);
  for (const words of unsaid) expect(result.warnings.join(" ")).not.toContain(words);
  const places = options.map((option) => result.options.findIndex((own) => matches(own, option, { absolute, relative })));
  expect(places).toEqual(places.filter((place) => place >= 0).sort((first, second) => first - second));
}

async function checkCases(file, ask) {
  const calls = JSON.parse(read(file)).filter((entry) => entry.call);
  for (const entry of calls) await test.step(entry.name, () => checkCase(ask, entry));
}

for (const file of readdirSync("tests/cases").filter((name) => name.endsWith(".json"))) {
  test(`the cases in ${file} pass through the page`, ({ player }) => checkCases(file, player.call));
}

test("the cases of upgrades and bosses pass through the module", async () => {
  const module = await import(pathToFileURL("dist/breakeven.js"));
  for (const file of ["maplestory_upgrades.json", "maplestory_bosses.json"]) await checkCases(file, (call, request) => module[call](request));
});

test("bad input throws an error that names it, and the next call works", async ({ player }) => {
  const game = "maplestory";
  const axis = (input, from, to) => ({ input, from, to });
  const map = { game, a: { boss_pct: 30 }, b: { att_pct: 9 }, inputs: { main_base: 9, att_base: 9 }, y: axis("att_pct", 0, 150) };
  const faults = [
    ["calculate", undefined, /game/],
    ["calculate", { game: "maple_story" }, /maplestory/],
    ["calculate", { game, inputs: { ied: NaN } }, /ied/],
    ["calculate", { game, inputs: { bos_pct: 1 } }, /boss_pct/],
    ["calculate", { game: "custom", formula: "a = 1\nb = a +" }, /line 2, column 8/],
    ["compare", { game, a: { ied: -100 }, b: {} }, /a\.ied/],
    ["boundary", { ...map, x: axis("boss_pct", 5, 5) }, /boss_pct/],
    ["boundary", { ...map, x: axis("att_pct", 0, 9) }, /same stat/],
    ["optimise", { game: "blade_and_soul", items: "Slot,HP\n1,x" }, /Row 1, column “HP”/],
    ["optimise", { game: "blade_and_soul", items: "Slot\n1", top: 101 }, /top/],
  ];
  for (const [call, request, message] of faults) await expect(player.call(call, request)).rejects.toThrow(message);
  expect(await player.call("boundary", { ...map, x: axis("boss_pct", 600, 0) })).toEqual(await player.call("boundary", { ...map, x: axis("boss_pct", 0, 600) }));
  expect((await player.call("optimise", { game: "blade_and_soul", items: "Slot,AP\n1,5\n1,7" })).builds[0]).toEqual({ value: 7, items: [2] });
  expect((await player.call("boundary", await player.call("current"))).lines).toHaveLength(1);
});

const picture = (name) => [...readFileSync(`tests/fixtures/pictures/${name}.png`)];

test("readPicture gives a made-up tooltip's sure values, on the page and through the module", async ({ player: { page } }) => {
  const [weapon, gloves] = await page.evaluate(async ([weapon, gloves]) => {
    const module = await import(new URL("breakeven.js", location.href).href);
    const request = (bytes) => ({ game: "maplestory", image: Uint8Array.from(bytes) });
    return [await window.breakeven.readPicture(request(weapon)), await module.readPicture(request(gloves))];
  }, ["tooltip-weapon", "tooltip-gloves-doubtful"].map(picture));
  expect(weapon).toEqual({
    kind: "item",
    values: { name: "Genesis Sword", level: 200, stars: 22, tier: "legendary", potential: [["att_pct", 13], ["boss", 30], ["att_pct", 13]], flame: { dex: 30, luk: 85, att: 210, boss: 10 } },
    details: { slot: "weapon" },
    doubtful: [],
    warnings: [],
    others: [],
  });
  expect(gloves).toMatchObject({ values: { potential: [null, ["str_pct", 10], ["all_pct", 7]] }, doubtful: expect.arrayContaining(["potential[0]"]) });
});

test("readPicture says why it refuses a picture or a request, and that Node is no browser", async ({ player: { page } }) => {
  const refusals = [
    ["maplestory", picture("tooltip-korean"), words("pictures-refused-not-english")],
    ["maplestory", [1, 2, 3], words("pictures-refused-not-a-picture")],
    ["maplestory", "tooltip.png", /image: /],
    ["neopets", picture("tooltip-weapon"), /maplestory and blade_and_soul/],
  ];
  for (const [game, image, cause] of refusals) {
    const answer = page.evaluate(([game, image]) => window.breakeven.readPicture({ game, image: Array.isArray(image) ? Uint8Array.from(image) : image }), [game, image]);
    await expect(answer).rejects.toThrow(cause);
  }
  const { readPicture } = await import(pathToFileURL("dist/breakeven.js"));
  await expect(readPicture({ game: "maplestory", image: Uint8Array.from(picture("tooltip-weapon")) })).rejects.toThrow(/needs a browser/);
});
