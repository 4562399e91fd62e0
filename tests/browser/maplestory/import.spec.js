// Importing a character from files, and from Nexon with a key.
import { readFileSync } from "node:fs";
import { percent } from "../support/gear.js";
import { KEY, RESPONSES, mockNexon } from "../support/nexon.js";
import { expect, test, words, wordsLike } from "../support/player.js";

// A worker would stand between a test and the page that it routes.
test.use({ serviceWorkers: "block" });

const sample = (name) => readFileSync(`tests/cases/characters/${name}.json`, "utf8");
const file = (text, encoding) => ({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(text, encoding) });

async function fetchFromNexon(page, { name = "만든이", key = KEY } = {}) {
  await page.getByLabel(words("nexon-name")).fill(name);
  await page.getByLabel(words("nexon-key")).fill(key);
  await page.getByRole("button", { name: words("nexon-fetch") }).click();
}

async function openKeyPage(player) {
  const mock = await mockNexon(player.page);
  await player.open(mock.site);
  await player.go("character", "import");
  await player.page.getByRole("link", { name: words("maplestory-import-key-link") }).click();
  return mock;
}

test("a character is fetched, cubed, undone and shared, and the key goes nowhere else", async ({ player, page, reopen }) => {
  const mock = await openKeyPage(player);
  await expect(player.text(words("nexon-credit"))).toBeVisible();
  expect(mock.requests).toEqual([]);
  await fetchFromNexon(page);
  await expect(player.text(words("maplestory-import-range-exact", { in_game: 3_390_277 }))).toBeVisible({ timeout: 30_000 });
  await player.openStats();
  await expect(player.field("main_base")).toHaveValue("5,200");
  expect(mock.requests).toHaveLength(13);
  expect(Math.min(...mock.requests.slice(1).map(({ time }, at) => time - mock.requests[at].time))).toBeGreaterThan(240);
  expect(mock.requests.filter(({ url, headers }) => url.includes(KEY) || headers.cookie || headers.referer)).toEqual([]);

  await player.press(words("maplestory-import-accept"));
  await expect(player.output("upper_range")).toHaveText("3,390,277");
  await expect(player.text(words("maplestory-import-done"))).toBeVisible();
  await player.press(words("undo"));
  await expect(player.text(words("maplestory-import-done"))).toHaveCount(0);
  await expect(player.field("main_base")).toHaveValue("5,200");
  await player.press(words("redo"));
  await player.go("calculators");
  await expect(player.field("weapon_line_2")).toHaveValue(percent("boss", 30));
  await player.enter({ new_line_1: percent("att", 12), new_line_2: percent("att", 12), new_line_3: percent("boss", 40) });
  await expect(player.verdict).toHaveText(wordsLike("maplestory-exchange-take-lines", { has_gain: "true" }));
  await player.press(words("maplestory-exchange-took-lines"));
  const cubed = await player.call("current");
  expect(cubed.inputs).toMatchObject({ att_pct: 36, boss_pct: 260 });
  expect(cubed.equipment[0].potential).toEqual([["att_pct", 12], ["att_pct", 12], ["boss", 40]]);
  await player.press(words("undo"));
  expect((await player.call("current")).inputs).toMatchObject({ att_pct: 24, boss_pct: 250, ied: 90 });
  expect((await reopen()).length).toBeLessThan(1900);
  const kept = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state, window.breakeven.current()]));
  expect(kept).not.toMatch(new RegExp(`${KEY}|ocid|MadeUp|만든이|final_stat`));
});

test("each of Nexon's errors is explained, and changes nothing", async ({ player, page }) => {
  const mock = await openKeyPage(player);
  const problem = page.getByRole("alert");
  await fetchFromNexon(page, { key: "wrong" });
  await expect(problem).toContainText(words("nexon-bad-key"));
  await fetchFromNexon(page, { name: "Nobody" });
  await expect(problem).toContainText(words("nexon-not-found", { name: "Nobody" }));
  for (const [reply, id] of [
    [mock.error("01", 500), "server-fault"], [mock.error("02", 403), "not-permitted"], [mock.error("03"), "bad-ocid"],
    [mock.error("04"), "bad-parameter"], [mock.error("06"), "bad-path"], [mock.error("07", 429), "over-limit"],
    [mock.error("09"), "not-ready"], [mock.error("10"), "game-maintenance"], [mock.error("11", 503), "api-maintenance"], [mock.error("12"), "key-rejected"],
    [{ status: 502, body: "Bad gateway" }, "unknown-error"], [{ body: { character_level: null } }, "no-data"],
  ]) {
    mock.overrides["character/basic"] = reply;
    await fetchFromNexon(page);
    await expect(problem).toHaveText(words("nexon-failed", { reason: words(`nexon-${id}`, { detail: 502 }) }));
  }
  await page.getByRole("link", { name: words("nexon-back") }).click();
  await (await player.ready()).openStats();
  await expect(player.field("main_base")).toHaveValue("5,200");
});

test("an error on a response that is not essential costs only that response", async ({ player, page }) => {
  const mock = await openKeyPage(player);
  mock.overrides["user/union-raider"] = mock.error("01", 500);
  await fetchFromNexon(page);
  await expect(player.text(words("maplestory-import-missing-union_raider_stat"))).toBeVisible();
  await expect(player.button(words("maplestory-import-accept"))).toBeEnabled();
});

test("only the page that takes a key may reach Nexon", () => {
  const reach = (name) => readFileSync(`dist/${name}`, "utf8").match(/connect-src ([^;]*)/)[1];
  expect([reach("index.html"), reach("nexon.html")]).toEqual(["'self'", "https://open.api.nexon.com"]);
});

test("responses are picked in parts and in any encoding, and a percentage is corrected", async ({ player, page }) => {
  const [stat, ...others] = ["character/stat", ...Object.keys(RESPONSES)].map((path) => JSON.stringify(RESPONSES[path]));
  await player.go("character", "import");
  await page.getByLabel(words("maplestory-import-pick")).setInputFiles(file(`\uFEFF${stat}`, "utf16le"));
  await expect(player.text(words("maplestory-import-missing-item_equipment"))).toBeVisible();
  await page.getByLabel(words("maplestory-import-pick")).setInputFiles(others.reverse().map((text) => file(text)));
  await expect(player.text(words("maplestory-import-worked-out"))).toBeVisible();
  await player.enter({ "import.att_pct": 26 });
  await player.press(words("maplestory-import-accept"));
  await player.openStats();
  await expect(player.field("att_base")).toHaveValue("1,240");
  await player.text(words("maplestory-correct-title")).click();
  await player.enter({ percent: 24 });
  await player.press(words("maplestory-correct-apply"));
  await expect(player.field("att_base")).toHaveValue("1,500");
  await expect(player.output("upper_range")).toHaveText("3,390,277");
});

test("a pasted file that fails says why, and one that does not is read as the API reads it", async ({ player }) => {
  await player.go("character", "import");
  const before = await player.call("current");
  await player.enter({ character: sample("scouter").slice(0, 200) });
  await player.press(words("import-read-pasted"));
  await expect(player.text(words("maplestory-import-unchanged"))).toBeVisible();
  expect(await player.call("current")).toEqual(before);
  await player.enter({ character: sample("scouter") });
  await player.press(words("import-read-pasted"), words("maplestory-import-accept"));
  const { scenario, warnings } = await player.call("readCharacter", { files: [sample("scouter")] });
  expect(scenario.inputs).toMatchObject({ class: "bowmaster", main_base: 7054 });
  expect(scenario.inputs).toMatchObject((await player.call("current")).inputs);
  expect(warnings.join()).toContain(words("maplestory-import-forced-crit-rate"));
  await expect(player.call("readCharacter", { files: ["{}"] })).rejects.toThrow(words("maplestory-import-unrecognised"));
});
