import { readFileSync } from "node:fs";
import { Player, expect, test, words, wordsLike } from "./support/player.js";

// A worker would stand between a test and the page that it routes.
test.use({ serviceWorkers: "block" });

const SAMPLE = readFileSync("tests/cases/spellblade.txt", "utf8");
const GEAR = "Slot,Set,Attack\nWeapon,,300\nShield,,100\nWeapon + Shield,Ember,350\nHelm,Ember,10\nHelm,,60\nRing,Ember,20\nRing,Ember,30\nRing,,90";

async function startCalculator(player) {
  await player.choose("game-menu", words("formula-new"));
  await expect(player.editor).toHaveAttribute("text", wordsLike("calculator-new-title", { number: 1 }));
}

async function share(author, formula) {
  await author.enter({ formula });
  await author.press(words("formula-copy-link"));
  await expect(author.text(words("notice-copied-link"))).toBeVisible();
  return author.clipboard();
}

test("an author shares a calculator, and a visitor fills it in, finds their best gear, and takes a new version", async ({ player: author, browser }) => {
  await startCalculator(author);
  const context = await browser.newContext();
  const visitor = await new Player(await context.newPage()).open(await share(author, SAMPLE));
  await expect(visitor.page.getByRole("heading", { name: "Spellblade" })).toBeVisible();
  await expect(visitor.text("Resistance above 75 is unconfirmed.")).toBeVisible();
  await expect(visitor.text(words("formula-is-unchecked"))).toBeVisible();
  await visitor.go("character");
  await expect(visitor.output("damage")).toHaveText(/^2,008\.8|^2,009/);
  await visitor.enter({ attack: 1000, crit: 50, level: 30, resistance: 0, element: "physical" });
  await visitor.go("gear");
  await visitor.upload(words("import-items-pick"), GEAR);
  await visitor.press(words("import-items-replace"));
  // Four pieces of Ember: (1,000 + 410 + 100) × 1.5 × 1.4.
  await visitor.text(words("results-details")).click();
  await expect(visitor.text(words("search-slot-covered"))).toBeVisible();
  expect((await visitor.call("optimise", await visitor.call("current"))).builds[0]).toEqual({ value: expect.closeTo(3171), items: [3, 4, 7, 6] });
  await expect(visitor.editor).toHaveCount(0);

  await visitor.page.goto(await share(author, SAMPLE.replaceAll("resistance", "defence").replace("Resistance %", "Defence %").replace("r / 200", "r / 300")));
  await expect(visitor.text(wordsLike("link-other-version"))).toBeVisible();
  await expect(visitor.text(wordsLike("ignored-number", { value: 0, title: "resistance" }))).toBeVisible();
  await visitor.press(words("link-keep-version"));
  await visitor.reload();
  expect(await visitor.call("current")).toMatchObject({ inputs: { attack: 1000, element: "physical" }, formula: expect.stringContaining("defence"), items: expect.stringContaining("Weapon + Shield") });
  await context.close();
});

test("the editor shows values, completes names and underlines an error, by keyboard", async ({ player, page }) => {
  await startCalculator(player);
  await player.enter({ formula: "input strength = 4\nhit = strength * 2\n" });
  await expect(page.locator(".cm-line").nth(1)).toHaveAttribute("data-value", "8");
  await page.keyboard.type("more = stre");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("stre");
  await expect(page.getByRole("option", { name: "strength" })).toBeVisible();
  await expect(async () => {
    await page.keyboard.press("ArrowDown");
    await expect(page.getByRole("option", { name: "strength", selected: true })).toBeVisible({ timeout: 200 });
  }).toPass();
  await page.keyboard.press("Enter");
  await expect(player.output("more")).toHaveText("4");
  await page.keyboard.press("Control+z");
  await expect(player.editor).not.toHaveJSProperty("value", "input strength = 4\nhit = strength * 2\nmore = strength");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(player.field("formula")).not.toBeFocused();
});

test("text that an input method is composing is left alone until it is done", async ({ player, page, context }) => {
  await startCalculator(player);
  await player.enter({ formula: "input 攻撃 = 4\nhit = 2 * " });
  const devtools = await context.newCDPSession(page);
  for (const text of ["こ", "こう", "こうげき"]) await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await devtools.send("Input.insertText", { text: "攻撃" });
  await expect(player.editor).toHaveJSProperty("value", "input 攻撃 = 4\nhit = 2 * 攻撃");
  await expect(player.output("hit")).toHaveText("8");
});

test("without the editor's code, a plain box takes the text", async ({ player, page }) => {
  await page.route("**/editor.js", (route) => route.abort());
  await player.openGame("custom");
  await player.go("formula");
  await player.enter({ formula: "hit = 6 * 7" });
  await expect(player.output("hit")).toHaveText("42");
});

test("a calculator goes to a text file and back, and an author's markup stays text", async ({ player, page }) => {
  const text = 'title "<b>Mine</b>"\nabout "<img src=x>"\nsection "<i>A</i>"\ninput a = 2 "<u>a</u>"\nhit = a * 3';
  await startCalculator(player);
  await player.enter({ formula: text });
  await expect(page.getByRole("heading", { name: "<b>Mine</b>" })).toBeVisible();
  await expect(page.locator("main").locator("img, i, u")).toHaveCount(0);
  expect((await player.download(words("formula-save-file"))).toString()).toBe(text);
  await player.upload(words("formula-open-file"), Buffer.from(`\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.getByRole("heading", { name: "Spellblade" })).toBeVisible();
  await player.choose("game-menu", "<b>Mine</b>");
  await expect(player.output("hit")).toHaveText("6");
});

test("each template opens with a map and proves its best gear, on a phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const name of ["Genshin Impact", "Epic Seven", "Diablo", "Final Fantasy XIV"]) {
    await player.choose("game-menu", `${name} starter`);
    await expect(player.text(words("formula-is-template"))).toBeVisible();
    await expect(player.text("Simplified and unconfirmed")).toBeVisible();
    await page.locator("canvas").scrollIntoViewIfNeeded();
    await expect(page.locator("canvas")).toHaveAttribute("data-paints");
    await player.go("gear");
    await expect(player.text(words("results-proven"))).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  }
});
