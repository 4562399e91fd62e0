// Honest answers, more than two options, and publishing.
import { amounts, clearSamples, keepSamples, percentOf, take } from "./support/compare.js";
import { GAMES, expect, test, words, wordsLike } from "./support/player.js";
import { eachScreen } from "./support/screens.js";

const CHARACTER = { class: "hero", main_base: 4200, main_pct: 310, main_flat: 14_000, secondary_base: 1500, secondary_pct: 60, att_base: 1700, att_pct: 60, damage_pct: 60, boss_pct: 250, ied: 90, crit_rate: 95, crit_damage: 70 };

const label = (field) => words(`maplestory-field-${field}`);

/** Opens an exported picture as its reader would, and gives what `read` finds in it. */
async function readSvg(browser, svg, read, font) {
  const page = await browser.newPage();
  await page.goto(`data:image/svg+xml;base64,${svg.toString("base64")}`);
  if (font) await page.evaluate((font) => document.documentElement.setAttribute("font-family", font), font);
  const found = await page.evaluate(read);
  await page.close();
  return found;
}

test("from an empty profile to a published chart", async ({ player, page, browser }) => {
  await expect(page.locator(".verdict")).toContainText(words("verdict-samples"));
  await expect(player.field("boss_pct")).toHaveAccessibleDescription(words("sample-value"));
  await clearSamples(player);
  await expect(page.locator("input.example, select.example")).toHaveCount(0);
  await expect(player.verdict).toHaveText(wordsLike("ask-for"));
  await player.openStats();
  await player.enter(CHARACTER);
  // 30 / 410 against 9 / 160.
  await expect(player.verdict).toHaveText(take(30, "boss_pct"));
  await player.press(words("maplestory-preset-stat-vs-crit-damage"), amounts(21, 8), words("maplestory-variation-crit-rate-and-symbols"), words("map-for-everyone"));
  await expect(page.locator(".marker")).toHaveCount(0);
  await player.text(words("map-title-and-embed")).click();
  await player.enter({ "assumed.main_base": 5000, title: "Gloves <or> stat & more" });
  await expect(player.field("main_base")).toHaveValue("4,200");

  const svg = await readSvg(browser, await player.download(words("map-save-svg")), () => {
    const texts = (part) => [...document.querySelectorAll(`.${part} text`)].map((text) => text.textContent);
    const strokes = (part) => [...document.querySelectorAll(`.${part} polyline`)].map((line) => ["stroke", "stroke-dasharray"].map((name) => line.getAttribute(name)));
    return { title: texts("title"), legend: texts("legend"), remarks: texts("remarks").join(" "), chart: texts("chart"), keys: strokes("legend"), lines: strokes("chart") };
  });
  expect(svg.title).toEqual(["Gloves <or> stat & more"]);
  const variant = (rate, word) => `${words("maplestory-variant-crit-rate", { rate })}, ${words("inline", { label: words(`maplestory-variant-${word}-symbols`) })}`;
  const lines = ["with", "without"].flatMap((word) => [80, 90, 100].map((rate) => words("legend-extra-line", { label: variant(rate, word), is_coloured: String(rate === 100 && word === "with") })));
  const options = { A: percentOf(21, "main_pct"), B: percentOf(8, "crit_damage") };
  expect(svg.legend).toEqual([...Object.entries(options).map(([letter, name]) => words("region-named-option", { letter, name })), ...lines]);
  for (const part of [0, 1]) expect(new Set(svg.keys.map((key) => key[part])).size).toBe(6);
  expect(svg.lines).toEqual(expect.arrayContaining(svg.keys));
  expect(svg.remarks).toContain(`${label("main_base")}: 5,000; ${label("main_flat")}: 16,500`);
  for (const field of ["boss_pct", "att_pct"]) expect(svg.remarks).not.toContain(label(field));
  expect(svg.chart).not.toContain(words("map-marker-you"));
  expect((await player.download(words("map-save-png"))).subarray(1, 4).toString()).toBe("PNG");
  const header = String(await player.download(words("map-save-csv"))).split("\n")[3];
  const winner = words("export-winner-column");
  expect(header.split(",").slice(0, 5)).toEqual([
    ...["main_pct", "crit_damage"].map((field) => words("field-title-percent", { label: label(field) })),
    ...Object.entries(options).map(([letter, option]) => words("export-gain-column", { letter, option, output: words("maplestory-expected-boss-hit") })),
    winner,
  ]);
  expect(header.split(',"').at(-1)).toBe(`${words("export-variant-column", { title: winner, variant: variant(100, "without") })}"`);
});

test("no text of a picture is cut, whatever font its reader has", async ({ player, browser }) => {
  await player.visit({ game: "maplestory", inputs: CHARACTER, title: `${"W".repeat(120)} ${"보스".repeat(30)}`, a: { boss_pct: 30 }, b: { att_pct: 9 }, names: { a: "M".repeat(40) } });
  const svg = await player.download(words("map-save-svg"));
  const cutTexts = () => {
    const frame = document.documentElement.getBoundingClientRect();
    const isCut = ({ left, right, top, bottom }) => left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
    return [...document.querySelectorAll("text")].filter((text) => isCut(text.getBoundingClientRect())).map((text) => text.textContent);
  };
  for (const font of [undefined, "monospace", "serif"]) expect(await readSvg(browser, svg, cutTexts, font)).toEqual([]);
});

for (const game of GAMES) {
  test(`${game}: no tool gives a new character an unqualified verdict`, async ({ player, page }) => {
    await player.openGame(game);
    await clearSamples(player);
    const qualified = ["assumption-enter", "ask-for", "assumption-starter"].map((id) => wordsLike(id).source).join("|");
    let verdicts = 0;
    await eachScreen(page, async (screen) => {
      // A calculator needs no character, and the typed example's result is above zero whatever its inputs are.
      const { view } = await player.call("current");
      if (["cubing", "odds", "sign"].includes(view)) return;
      for (const verdict of await page.locator(".verdict").all()) {
        await expect.soft(verdict, screen).toHaveText(new RegExp(qualified));
        verdicts++;
      }
    });
    expect(verdicts).toBeGreaterThan(0);
  });
}

test("a verdict shows one caveat, and unfolds the others", async ({ player, page }) => {
  await player.enter({ damage_pct: 70, boss_pct: 280, att_pct: 66 });
  await player.press(words("compare-add-option"));
  const remarks = page.locator(".assumptions li");
  await expect(remarks).toHaveText([wordsLike("assumption-example")]);
  await player.press(words("verdict-more-remarks", { count: 1 }));
  await expect(remarks).toHaveCount(2);
  const folded = await remarks.last().innerText();
  await player.press(words("accept-example"));
  await expect(remarks).toHaveText([folded]);
});

test("a verdict that a missing value could turn says where it turns, until that is given", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: { ...CHARACTER, target: "lucid" }, a: { ied: 30 }, b: { boss_pct: 40 } });
  // With a share d of Lucid's defence left, IED gives 0.3 d / (1 − d). That is boss damage's 40 / 410 at d = 0.3 × 0.818.
  await expect(player.verdict).toHaveText(wordsLike("depends-on"));
  await expect(page.locator(".verdict")).toContainText(wordsLike("depends-options", { other: percentOf(40, "boss_pct"), condition: words("flip-past", { amount: percentOf(18.2, "skill_ied"), is_above: "true" }) }));
  await player.press(words("verdict-enter-it"));
  await expect(player.field("skill_ied")).toBeFocused();
  await player.enter({ skill_ied: 0 });
  await expect(player.verdict).toHaveText(take(30, "ied"));
});

test("a search claims no gain over what it has not been told of", async ({ player, page }) => {
  await player.visit({ game: "maplestory", view: "best_lines", inputs: { ...CHARACTER, crit_rate: 100, target: "lucid" } });
  await player.enter({ weapon_line_1: "boss 40" });
  await player.field("weapon_line_1").blur();
  await expect(page.getByRole("list", { name: wordsLike("maplestory-wse-goal-for") })).toHaveCount(0);
  await player.enter({ secondary_line_1: "att 12" });
  await player.enter({ emblem_line_1: "att 12" });
  await player.field("emblem_line_1").blur();
  await expect(player.verdict).toHaveText(wordsLike("maplestory-wse-headline"));
});

test("six named options get a ranking and a map of winners", async ({ player, page, reopen }) => {
  await player.openStats();
  await player.field("class_skills").click();
  await player.press(words("close"));
  await player.press(words("maplestory-preset-ied-vs-boss"), words("compare-add-option"), words("compare-add-option"), words("compare-add-option"), words("compare-add-option"));
  await expect(player.button(words("compare-add-option"))).toBeDisabled();
  await player.enter({ "c.name": "<i>Emblem</i>", "c.0.amount": 15 });
  await expect(player.verdict).toHaveText(words("verdict-take", { name: "<i>Emblem</i>" }));
  // 15 / 178, then IED, then 30 / 525.
  await expect(page.getByRole("list", { name: words("compare-ranking") }).getByRole("listitem")).toHaveText([/^C.*\+8\.43%/, /^A/, /^B.*\+5\.71%/, /^D/, /^E/, /^F/]);
  await expect(page.getByRole("list", { name: words("map-legend") })).toContainText(wordsLike("legend-region", { label: words("region-named-option", { letter: "F", name: "12% LUK" }), may_win: "false" }));
  expect([await player.sideAt(0.6, 0.8), await player.sideAt(0.18, 0.06)]).toEqual(["blue", "amber"]);
  await reopen();
  await player.press(words("maplestory-preset-boss-vs-attack"));
  await expect(player.button(words("maplestory-preset-boss-vs-attack"))).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("[data-gain]")).toHaveCount(2);
  await expect(player.text(words("notice-replaced"))).toBeVisible();
  await player.press(words("undo"));
  await expect(player.field("c.name")).toHaveValue("<i>Emblem</i>");
});

test("extra lines that coincide are said to", async ({ player }) => {
  await player.text(words("map-axes-and-lines")).click();
  await player.enter({ extra: "preset crit_rate" });
  await expect(player.text(words("map-extra-lines-overlap"))).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the number pad can make a negative amount", async ({ player, page }) => {
    // Only the box that has the focus shows this button.
    const sign = page.getByRole("button", { name: wordsLike("change-sign") });
    await expect(player.field("a.0.amount")).toHaveAttribute("inputmode", "decimal");
    await player.field("a.0.amount").tap();
    await sign.tap();
    await player.openStats();
    await player.field("final_pct").tap();
    await sign.tap();
    await expect(player.field("final_pct")).toBeFocused();
    expect(await player.call("current")).toMatchObject({ a: { boss_pct: -30 }, inputs: { final_pct: -40 } });
  });

  test("a finger drags the marker, and not the page", async ({ player, page, context }) => {
    await keepSamples(player);
    await page.locator(".marker").scrollIntoViewIfNeeded();
    const { x, y } = await page.locator(".marker").boundingBox();
    const top = () => page.evaluate(() => scrollY);
    const before = await top();
    const session = await context.newCDPSession(page);
    for (const [type, rise] of [["touchStart", 0], ["touchMove", 20], ["touchMove", 45], ["touchMove", 60], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: rise === undefined ? [] : [{ x: x + 25, y: y + 25 - rise }] });
    }
    await expect.poll(async () => (await player.call("current")).inputs.att_pct).toBeGreaterThan(100);
    expect((await player.call("current")).inputs.boss_pct).toBe(340);
    expect(await top()).toBe(before);
  });
});
