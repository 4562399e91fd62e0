import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { KEY, RESPONSES, mockNexon } from "../support/nexon.js";
import { Player, expect, test } from "../support/player.js";

// A worker would stand between a test and the page that it routes.
test.use({ serviceWorkers: "block" });

const sample = (name) => readFileSync(`tests/cases/characters/${name}.json`, "utf8");
const file = (text, encoding) => ({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(text, encoding) });
const BISHOP = { class: "bishop", class_skills: true, level: 278, arcane_force: 1350, sacred_force: 340, main_base: 5679, main_pct: 499, main_flat: 21380, secondary_base: 3095, secondary_pct: 136, secondary_flat: 30, att_base: 2767, att_pct: 66, final_pct: 341.78, damage_pct: 102, boss_pct: 356, ied: 91.8, crit_rate: 100, crit_damage: 127, target: "will" };

async function fetchFromNexon(page, { name = "만든이", key = KEY } = {}) {
  await page.getByLabel("Character's name").fill(name);
  await page.getByLabel("Your API key").fill(key);
  await page.getByRole("button", { name: "Fetch" }).click();
}

async function openKeyPage(player) {
  const mock = await mockNexon(player.page);
  await player.open(mock.site);
  await player.press("Import my character instead");
  await player.page.getByRole("link", { name: "fetch it with my own API key" }).click();
  return mock;
}

test("a character is fetched, cubed, undone and shared, and the key goes nowhere else", async ({ player, page, reopen }) => {
  const mock = await openKeyPage(player);
  await expect(player.text("Data based on NEXON Open API")).toBeVisible();
  expect(mock.requests).toEqual([]);
  await fetchFromNexon(page);
  await expect(player.text("the game's own damage range, 3,390,277")).toBeVisible({ timeout: 15_000 });
  await expect(player.field("main_base")).toHaveValue("5,200");
  expect(mock.requests).toHaveLength(12);
  expect(Math.min(...mock.requests.slice(1).map(({ time }, at) => time - mock.requests[at].time))).toBeGreaterThan(240);
  expect(mock.requests.filter(({ url, headers }) => url.includes(KEY) || headers.cookie || headers.referer)).toEqual([]);

  await player.press("Import this character");
  await expect(player.output("upper_range")).toHaveText("3,390,277");
  await expect(player.text("Imported.")).toBeVisible();
  await player.press("Undo");
  await expect(player.text("Imported.")).toHaveCount(0);
  await expect(player.field("main_base")).toHaveValue("5,200");
  await player.press("Redo", "Cubing");
  await expect(player.field("weapon_line_2")).toHaveValue("Boss damage +30%");
  await player.enter({ new_line_1: "Attack +12%", new_line_2: "Attack +12%", new_line_3: "Boss damage +40%" });
  await expect(player.verdict).toHaveText("Take the new lines.");
  await player.press("I took them: update my stats");
  const cubed = await player.call("current");
  expect(cubed.inputs).toMatchObject({ att_pct: 36, boss_pct: 260 });
  expect(cubed.equipment[0].potential).toEqual([["att_pct", 12], ["att_pct", 12], ["boss", 40]]);
  await player.press("Undo");
  expect((await player.call("current")).inputs).toMatchObject({ att_pct: 24, boss_pct: 250, ied: 90 });
  expect((await reopen()).length).toBeLessThan(1900);
  const kept = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state, window.breakeven.current()]));
  expect(kept).not.toMatch(new RegExp(`${KEY}|ocid|MadeUp|만든이|final_stat`));
});

test("each of Nexon's errors is explained, and changes nothing", async ({ player, page }) => {
  const mock = await openKeyPage(player);
  const problem = page.getByRole("alert");
  await fetchFromNexon(page, { key: "wrong" });
  await expect(problem).toContainText("key is not valid");
  await fetchFromNexon(page, { name: "Nobody" });
  await expect(problem).toContainText("No character named “Nobody”");
  for (const [reply, words] of [
    [mock.error("01", 500), "server has a fault"], [mock.error("02", 403), "not permitted"], [mock.error("03"), "no longer knows"],
    [mock.error("04"), "as invalid"], [mock.error("06"), "does not offer"], [mock.error("07", 429), "over its limit"],
    [mock.error("09"), "not ready"], [mock.error("10"), "game is under"], [mock.error("11", 503), "API is under"], [mock.error("12"), "rejected the key"],
    [{ status: 502, body: "Bad gateway" }, "status 502"], [{ body: { character_level: null } }, "no data for this character"],
  ]) {
    mock.overrides["character/basic"] = reply;
    await fetchFromNexon(page);
    await expect(problem).toContainText(words);
  }
  await page.getByRole("link", { name: "Back to the calculator" }).click();
  await expect(player.field("main_base")).toHaveValue("5,200");
});

test("an error on a response that is not essential costs only that response", async ({ player, page }) => {
  const mock = await openKeyPage(player);
  mock.overrides["user/union-raider"] = mock.error("01", 500);
  await fetchFromNexon(page);
  await expect(player.text("Missing: user/union-raider")).toBeVisible();
  await expect(player.button("Import this character")).toBeEnabled();
});

test("only the page that takes a key may reach Nexon", () => {
  const reach = (name) => readFileSync(`dist/${name}`, "utf8").match(/connect-src ([^;]*)/)[1];
  expect([reach("index.html"), reach("nexon.html")]).toEqual(["'self'", "https://open.api.nexon.com"]);
});

test("responses are picked in parts and in any encoding, and a percentage is corrected", async ({ player, page }) => {
  const [stat, ...others] = ["character/stat", ...Object.keys(RESPONSES)].map((path) => JSON.stringify(RESPONSES[path]));
  await player.press("Import");
  await page.getByLabel("Pick files").setInputFiles(file(`\uFEFF${stat}`, "utf16le"));
  await expect(player.text("Missing: character/item-equipment")).toBeVisible();
  await page.getByLabel("Pick files").setInputFiles(others.reverse().map((text) => file(text)));
  await expect(player.text("Worked out from your gear")).toBeVisible();
  await player.enter({ "import.att_pct": 26 });
  await player.press("Import this character");
  await expect(player.field("att_base")).toHaveValue("1,240");
  await player.text("Correct a % Value").click();
  await player.enter({ percent: 24 });
  await player.press("Correct it");
  await expect(player.field("att_base")).toHaveValue("1,500");
  await expect(player.output("upper_range")).toHaveText("3,390,277");
});

test("a pasted file that fails says why, and one that does not is read as the API reads it", async ({ player }) => {
  await player.press("Import");
  const before = await player.call("current");
  await player.enter({ character: sample("scouter").slice(0, 200) });
  await player.press("Read the pasted text");
  await expect(player.text("Nothing was changed")).toBeVisible();
  expect(await player.call("current")).toEqual(before);
  await player.enter({ character: sample("scouter") });
  await player.press("Read the pasted text", "Import this character");
  const { scenario, warnings } = await player.call("readCharacter", { files: [sample("scouter")] });
  expect(scenario.inputs).toMatchObject({ class: "bowmaster", main_base: 7054 });
  expect(scenario.inputs).toMatchObject((await player.call("current")).inputs);
  expect(warnings.join()).toContain("crit rate under 100");
  await expect(player.call("readCharacter", { files: ["{}"] })).rejects.toThrow("not a MapleScouter");
});

test("a blank character has no class, and nothing that follows from one", async ({ player, page }) => {
  await player.press("Start my own character");
  await expect(player.field("class")).toHaveValue("");
  await expect(player.field("class")).toHaveAttribute("placeholder", "Pick your class");
  await expect(page.locator(".grid.three")).toContainText(/Main stat.*Secondary stat.*Attack/);
  await expect(player.text("This counts once you pick your class.")).toBeVisible();
  await expect(page.locator(".warning:not(:empty)")).toHaveCount(0);
  await player.enter({ class: "Hero" });
  await expect(page.locator(".grid.three")).toContainText(/STR.*DEX.*Attack/);
  await expect(player.text("This counts once you pick your class.")).toHaveCount(0);
});

test("totals have boxes of their own, and those typed as base values are moved there", async ({ player, page }) => {
  await player.press("Start my own character");
  await player.enter({ class: "Night Lord", main_base: 50_000, secondary_base: 6000, att_base: 5100, damage_pct: 0, final_pct: 0 });
  await expect(player.field("main_total")).toBeHidden();
  await player.press("Yes, move to totals");
  await expect(player.field("main_total")).toHaveValue("50,000");
  await expect(player.field("main_base")).toHaveValue("");
  await expect(page.locator(".offer")).toHaveCount(0);
  // 1.75 × (4 × 50,000 + 6,000) × 5,100 / 100
  await expect(player.output("upper_range")).toHaveText("18,385,500");
  await player.enter({ att_base: 3000, att_pct: 60 });
  await expect(player.text("its tooltip's numbers give 4,800")).toBeVisible();
  await player.enter({ main_total: "", secondary_total: "", att_total: "" });
  await expect(player.field("att_total")).toBeVisible();
});

test("an item is described by keyboard, weighed against another, and swapped", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: BISHOP, view: "equipment", equipment: ["top", "bottom"].map((slot) => ({ slot, level: 150, name: `CRA ${slot}` })) });
  await page.getByRole("group", { name: "Slots" }).getByRole("button", { name: "Hat" }).press("Enter");
  await expect(player.field("hat.name")).toBeFocused();
  await page.keyboard.type("CRA hat");
  for (const key of ["Tab", "Tab", "1", "7"]) await page.keyboard.press(key);
  await expect(player.field("hat.stars_int")).toHaveAttribute("placeholder", "62");
  await expect(player.field("main_base")).toHaveValue("5,679");
  await player.press("What if I swap this?");
  await player.enter({ "swap_item.name": "Eternal hat", "swap_item.stars": 17 });
  await expect(player.text("CRA set, from 3 to 2 pieces: you lose Magic attack +50.")).toBeVisible();
  await player.press("Swap to this: update my stats");
  // 80 and 74 from stars, in place of 40 and 62.
  await expect(player.field("main_base")).toHaveValue("5,731");
  await expect(player.field("hat.name")).toHaveValue("Eternal hat");
  await player.press("See it on the map");
  await expect(page.locator("canvas")).toBeVisible();
});

test("a full character's link is offered shorter, and says what that leaves out", async ({ player, page, browser }) => {
  const slots = "weapon secondary emblem hat top bottom shoes gloves cape shoulder belt earrings face eye pendant pendant ring ring ring ring heart".split(" ");
  const item = (slot, at) => ({ slot, level: 140 + at, name: createHash("sha256").update(`${at}`).digest("hex"), stars: at, potential: [["int_pct", at], ["luk_pct", at + 3]], base: { int: at * 7, matt: at * 3 }, flame: { int: 200 - at * 3, luk: at * 5 } });
  await player.visit({ game: "maplestory", inputs: BISHOP, equipment: slots.map(item) });
  await player.press("Copy link", "Copy a short one, with the totals but without the equipment");
  await expect(player.text("Link copied.")).toBeVisible();
  const link = await player.clipboard();
  expect(link.length).toBeLessThan(1900);
  const friend = await new Player(await browser.newPage()).open(link);
  await expect(friend.output("boss_hit")).toHaveText(await page.locator('[data-output="boss_hit"]').innerText());
  await friend.page.close();
});

test("class skills change the Bishop's winner", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: BISHOP, a: { ied: 40 }, b: { boss_pct: 40 } });
  await expect(page.locator("[data-gain]")).toHaveText(["+5.10%", "+6.06%"]);
  await player.field("class_skills").click();
  await expect(page.locator("[data-gain]")).toHaveText(["+13.05%", "+7.17%"]);
});

test("a buff counts once, whichever way it is ticked", async ({ player }) => {
  await player.visit({ game: "maplestory", inputs: BISHOP, view: "buffs" });
  await player.text("Guild and common skills").click();
  await player.field("boss_slayers_15.on_top").click();
  // 30 on 660.2.
  await expect(player.verdict).toHaveText("Your buffs change a fight's damage by +4.54%.");
  await player.field("boss_slayers_15.in_stats").click();
  await expect(player.field("boss_slayers_15.on_top")).not.toBeChecked();
  await expect(player.verdict).toHaveText("No buff counts beyond your stats.");
});

test("the legion board and a HEXA core are searched and taken", async ({ player }) => {
  await player.visit({ game: "maplestory", inputs: BISHOP });
  const core = { main_stat: "ied", main_level: 8, second_stat: "damage", second_level: 7, third_stat: "boss", third_level: 5 };
  const hexa = Object.fromEntries(Object.entries(core).map(([column, value]) => [`hexa_core_1.${column}`, value]));
  for (const [tool, inputs] of [["Legion", { legion_crit_rate: 20, legion_cells: 120 }], ["HEXA", hexa]]) {
    await player.press(tool);
    await player.enter(inputs);
    await player.press("I have these now");
    await expect(player.verdict).toHaveText("What you have is already the best.");
  }
});

test("one Battle Analysis gives every boss, and a comparison in minutes", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: BISHOP, a: { ied: 40 }, b: { boss_pct: 40 }, view: "bosses" });
  await player.enter({ "clear_test.boss": "will", "clear_test.damage": "40t", "clear_test.minutes": 2 });
  await expect(page.getByRole("group", { name: "Bosses" }).locator("tbody tr")).toHaveCount(68);
  await player.press("Seren (Hard)");
  await expect(player.verdict).toHaveText("Seren (Hard): not yet. It takes 3.5% more damage.");
  await player.enter({ "time_limits.seren_hard": 62 });
  await expect(player.verdict).toHaveText("Seren (Hard): you must keep up 50% of your test damage for the whole fight.");
  await player.press("Compare");
  // Against 380% defence A gives 6.69% and B 6.06%, which take 1.9 and 1.8 off 31.0.
  await expect(player.text("Seren (Hard) takes 31.0 minutes: A saves 1.9, B saves 1.8.")).toBeVisible();
});

test("a tool that cannot be fetched says so, and can be tried again", async ({ player, page }) => {
  await page.route("**/split_maplestory.wasm", (route) => route.abort(), { times: 1 });
  await player.press("Cubing");
  await expect(player.text("could not be fetched")).toBeVisible();
  await player.press("Try again");
  await expect(player.field("cubed_item")).toBeVisible();
});
