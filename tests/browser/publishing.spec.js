// Charts for other people: exports, embeds and shared questions.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { amounts, clearSamples, percentOf, take } from "./support/compare.js";
import { Player, expect, test, words, wordsLike } from "./support/player.js";

/** Opens a page of another site that holds the player's embed code. The caller closes the server. */
async function openGuide(player, code) {
  const guide = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(code));
  await new Promise((resolve) => guide.listen(0, "127.0.0.1", resolve));
  await player.page.goto(`http://127.0.0.1:${guide.address().port}/`);
  return guide;
}

async function copyEmbedCode(player, title) {
  await player.text(words("map-title-and-embed")).click();
  await player.enter({ title });
  await player.press(words("publish-copy-embed"));
  await expect(player.text(words("notice-copied-embed"))).toBeVisible();
  return player.clipboard();
}

async function save(player, format) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(format)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

const typeThreeNumbers = async (frame) => {
  for (const [id, value] of Object.entries({ damage_pct: "60", boss_pct: "250", att_pct: "60" })) await frame.locator(`[name="${id}"]`).fill(value);
};

test("an embed fills its frame, takes the reader's numbers, and leaves their work alone", async ({ player, page, browser }) => {
  const code = await copyEmbedCode(player, 'A "guide"');
  await player.enter({ boss_pct: 111 });
  await expect.poll(() => page.evaluate(() => localStorage["breakeven.2.work.maplestory"])).toContain("111");
  const guide = await openGuide(player, code);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("heading")).toHaveText('A "guide"');
  const stored = () => frame.locator("body").evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  const before = await stored();
  expect(before).toContain("111");
  await expect(frame.locator("input, nav")).toHaveCount(0);
  expect((await frame.locator("canvas").boundingBox()).height).toBeGreaterThan(500);
  expect(await frame.locator("html").evaluate((html) => html.scrollHeight - innerHeight)).toBe(0);

  await frame.getByRole("button", { name: words("embed-type") }).click();
  await expect(frame.locator('[name="boss_pct"]')).toHaveValue("");
  await typeThreeNumbers(frame);
  // 30 / 410 against 9 / 160.
  await expect(frame.locator(".answer")).toContainText(take(30, "boss_pct"));
  expect(await stored()).toBe(before);

  const [full] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("link", { name: words("embed-use-saved") }).click()]);
  await expect(full.locator("[name=boss_pct]")).toHaveValue("111");
  await expect(full.locator(".link-banner")).toHaveCount(0);

  const reader = await browser.newPage();
  await reader.goto(page.url(), { waitUntil: "networkidle" });
  await expect(reader.frameLocator("iframe").locator("canvas")).toBeVisible();
  expect(await reader.frameLocator("iframe").locator("body").evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await reader.close();
  guide.close().closeAllConnections();
});

test("an embed for everyone has empty boxes, and marks the reader once they type", async ({ player, page }) => {
  await player.press(words("map-for-everyone"));
  const guide = await openGuide(player, await copyEmbedCode(player, "Boss or attack"));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator('[name="boss_pct"]')).toHaveValue("");
  await expect(frame.locator(".marker")).toHaveCount(0);
  await typeThreeNumbers(frame);
  await expect(frame.locator(".marker")).toHaveAccessibleName(new RegExp(`310%.*${percentOf(60, "att_pct")}`));
  await expect(frame.locator(".answer")).toContainText(take(30, "boss_pct"));
  guide.close().closeAllConnections();
});

test("one click asks a shared question of the reader's character, and Undo takes it back", async ({ player }) => {
  await player.enter({ boss_pct: 111 });
  await player.visit({ game: "maplestory", inputs: { boss_pct: 400 }, a: { boss_pct: 35 }, b: { att_pct: 12 } });
  await player.press(words("link-try"));
  expect(await player.call("current")).toMatchObject({ inputs: { boss_pct: 111 }, a: { boss_pct: 35 }, b: { att_pct: 12 } });
  await player.press(words("undo"));
  expect(await player.call("current")).toMatchObject({ inputs: { boss_pct: 111 }, a: { boss_pct: 30 } });
});

test("a file is named after its chart, and a CSV starts with the title and the assumed values", async ({ player }) => {
  await player.press(words("map-for-everyone"), words("maplestory-preset-stat-vs-crit-damage"), amounts(27, 8), words("maplestory-stage-late"));
  const { name, text } = await save(player, words("map-save-csv"));
  expect(name).toBe("maplestory-27-main-stat-vs-8-crit-damage-late-game.csv");
  const [title, assumed, gap, header] = text.split("\n");
  expect(title).toContain(words("comparison-of-two", { a: percentOf(27, "main_pct"), b: percentOf(8, "crit_damage") }));
  expect(assumed).toContain(words("caption-value", { label: words("maplestory-field-main_base"), value: "5,750" }));
  expect([gap, header.split(",")[0]]).toEqual(["", words("field-title-percent", { label: words("maplestory-field-main_pct") })]);
});

test("an export has the page's doubt about a number that is not given", async ({ player }) => {
  await clearSamples(player);
  await player.enter({ damage_pct: 60, boss_pct: 250 });
  const { text } = await save(player, words("map-save-svg"));
  expect(text).toMatch(new RegExp(`${words("map-marker-you")}: 310%[^<]*${percentOf(wordsLike("map-range", { low: 0, high: 250 }).source, "att_pct")}`));
  expect(text.replaceAll(/<[^>]*>/g, " ").replaceAll(/\s+/g, " ")).toMatch(wordsLike("caption-not-given"));
});

test("a picture goes to the clipboard, or the page says what to do instead", async ({ player, page }) => {
  await player.press(words("map-copy-picture"));
  await expect(player.text(words("notice-copied-picture"))).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  await page.evaluate(() => delete window.ClipboardItem);
  await player.press(words("map-copy-picture"));
  await expect(page.getByRole("alert").filter({ hasText: words("notice-picture-not-copied") })).toBeVisible();
});

test("a map for everyone shows to a reader whose own answer lacks something", async ({ player, browser }) => {
  await player.openGame("deepest_world");
  await player.press(words("map-for-everyone"));
  const page = await browser.newPage();
  const reader = await new Player(page).open(await player.copyLink());
  await expect(reader.verdict).toHaveText(wordsLike("assumption-enter"));
  await expect(page.locator("canvas")).toBeVisible();
  await page.close();
});

test("the chat text of a map for everyone has the typical player's gains, and not the author's", async ({ player }) => {
  await player.enter({ damage_pct: 80, boss_pct: 320, att_pct: 100 });
  await player.press(words("verdict-copy"));
  // 30 / 500.
  await expect.poll(player.clipboard).toContain("+6.00%");
  await player.press(words("map-for-everyone"), words("verdict-copy"));
  await expect.poll(player.clipboard).toMatch(wordsLike("caption-stage-winner", { stage: words("maplestory-stage-mid") }));
  expect(await player.clipboard()).not.toContain("+6.00%");
});
