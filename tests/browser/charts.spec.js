// Honest answers, more than two options, and publishing.
import { GAMES, expect, test } from "./support/player.js";

const CHARACTER = { class: "hero", main_base: 4200, main_pct: 310, main_flat: 14_000, secondary_base: 1500, secondary_pct: 60, att_base: 1700, att_pct: 60, damage_pct: 60, boss_pct: 250, ied: 90, crit_rate: 95, crit_damage: 70 };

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
  await expect(page.locator(".verdict")).toContainText("for an example character");
  await expect(player.field("boss_pct")).toHaveAccessibleDescription(/example/);
  await player.press("Start my own character");
  await expect(page.locator("input.example, select.example")).toHaveCount(0);
  await expect(player.verdict).toHaveText("Add boss damage % to find out.");
  await player.enter(CHARACTER);
  // 30 / 410 against 9 / 160.
  await expect(player.verdict).toHaveText("Take 30% boss damage.");
  await player.press("Stat vs crit damage", "21 / 8", "Crit rates and symbols", "For everyone");
  await expect(page.locator(".marker")).toHaveCount(0);
  await player.text("Title and embedding").click();
  await player.enter({ "assumed.main_base": 5000, title: "Gloves <or> stat & more" });
  await expect(player.field("main_base")).toHaveValue("4,200");

  const svg = await readSvg(browser, await player.download("SVG"), () => {
    const texts = (part) => [...document.querySelectorAll(`.${part} text`)].map((text) => text.textContent);
    const strokes = (part) => [...document.querySelectorAll(`.${part} polyline`)].map((line) => ["stroke", "stroke-dasharray"].map((name) => line.getAttribute(name)));
    return { title: texts("title"), legend: texts("legend"), remarks: texts("remarks").join(" "), chart: texts("chart"), keys: strokes("legend"), lines: strokes("chart") };
  });
  expect(svg.title).toEqual(["Gloves <or> stat & more"]);
  const lines = ["with", "without"].flatMap((word) => [80, 90, 100].map((rate) => `${rate}% crit rate, ${word} symbols`));
  lines[2] += " (the colours are for this line)";
  expect(svg.legend).toEqual(["A: 21% main stat wins", "B: 8% crit damage wins", ...lines]);
  for (const part of [0, 1]) expect(new Set(svg.keys.map((key) => key[part])).size).toBe(6);
  expect(svg.lines).toEqual(expect.arrayContaining(svg.keys));
  expect(svg.remarks).toContain("Base main stat: 5,000; Flat main stat: 16,500");
  expect(svg.remarks).not.toMatch(/Boss|Attack/);
  expect(svg.chart).not.toContain("You");
  expect((await player.download("PNG")).subarray(1, 4).toString()).toBe("PNG");
  expect(String(await player.download("CSV"))).toMatch(/Main stat %,Crit damage %,A: 21% main stat \(gain in expected boss hit %\),B: 8% crit damage .*,Winner,.*,"Winner at 100% crit rate, without symbols"\n/);
});

test("no text of a picture is cut, whatever font its reader has", async ({ player, browser }) => {
  await player.visit({ game: "maplestory", inputs: CHARACTER, title: `${"W".repeat(120)} ${"보스".repeat(30)}`, a: { boss_pct: 30 }, b: { att_pct: 9 }, names: { a: "M".repeat(40) } });
  const svg = await player.download("SVG");
  const cutTexts = () => {
    const frame = document.documentElement.getBoundingClientRect();
    const isCut = ({ left, right, top, bottom }) => left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
    return [...document.querySelectorAll("text")].filter((text) => isCut(text.getBoundingClientRect())).map((text) => text.textContent);
  };
  for (const font of [undefined, "monospace", "serif"]) expect(await readSvg(browser, svg, cutTexts, font)).toEqual([]);
});

for (const game of GAMES) {
  test(`${game}: no tool gives a new character an unqualified verdict`, async ({ player, page }) => {
    await player.press(game, "Start my own character");
    let verdicts = 0;
    for (const tool of await page.getByRole("navigation", { name: "Tools" }).getByRole("button").all()) {
      await tool.click();
      await expect(page.getByText("Loading…")).toHaveCount(0);
      await expect(page.locator("progress")).toHaveCount(0);
      for (const verdict of await page.locator(".verdict").all()) {
        // The typed example's result is above zero whatever its inputs are.
        await expect(verdict, await tool.innerText()).toHaveText(/^(Add|Enter|Pick) |^Fill in: |^Above zero|Assumed until you change it: /);
        verdicts++;
      }
    }
    expect(verdicts).toBeGreaterThan(1);
  });
}

test("a verdict that a missing value could turn says where it turns, until that is given", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: { ...CHARACTER, target: "lucid" }, a: { ied: 30 }, b: { boss_pct: 40 } });
  // With a share d of Lucid's defence left, IED gives 0.3 d / (1 − d). That is boss damage's 40 / 410 at d = 0.3 × 0.818.
  await expect(player.verdict).toHaveText("It depends on IED from skills %.");
  await expect(page.locator(".verdict")).toContainText("above 18.2% IED from skills, the winner is 40% boss damage");
  await player.press("Enter it");
  await expect(player.field("skill_ied")).toBeFocused();
  await player.enter({ skill_ied: 0 });
  await expect(player.verdict).toHaveText("Take 30% ignore defence.");
});

test("searches claim no gain over what they have not been told of", async ({ player, page }) => {
  await player.press("Best lines");
  await player.enter({ weapon_line_1: "Boss damage +40%" });
  await expect(player.verdict).toHaveText("Enter your secondary's lines and your emblem's lines.");
  await expect(page.locator(".found")).toHaveCount(0);
  for (const item of ["weapon", "secondary", "emblem"]) {
    for (const line of [1, 2, 3]) await player.enter({ [`${item}_line_${line}`]: "Attack +13%" });
  }
  await player.enter({ att_pct: 120, boss_pct: 900, ied: 99 });
  await player.press("Accept the example's values");
  await expect(player.verdict).toHaveText(/^Keep yours/);
});

test("six named options get a ranking and a map of winners", async ({ player, page, reopen }) => {
  await player.field("class_skills").click();
  await player.press("IED vs boss", "Add an option", "Add an option", "Add an option", "Add an option");
  await expect(player.button("Add an option")).toBeDisabled();
  await player.enter({ "c.name": "<i>Emblem</i>", "c.0.amount": 15 });
  await expect(player.verdict).toHaveText("Take <i>Emblem</i>.");
  // 15 / 178, then IED, then 30 / 525.
  await expect(page.getByRole("list", { name: "Ranking" }).getByRole("listitem")).toHaveText([/^C.*\+8\.43%/, /^A/, /^B.*\+5\.71%/, /^D/, /^E/, /^F/]);
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("F: 12% LUK wins nowhere on this map");
  expect([await player.sideAt(0.6, 0.8), await player.sideAt(0.18, 0.06)]).toEqual(["blue", "amber"]);
  await reopen();
  await player.press("Boss vs attack");
  await expect(player.verdict).toHaveText("Take <i>Emblem</i>.");
  await player.press("30 / 9");
  await expect(player.text("This replaced your work here")).toBeVisible();
});

test("extra lines that coincide are said to", async ({ player }) => {
  await player.text("Axes and extra lines").click();
  await player.enter({ extra: "preset crit_rate" });
  await expect(player.text("The extra lines are one and the same")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the form is one tap away, with the verdict in sight", async ({ player, page }) => {
    await expect(player.button("My stats")).toBeInViewport();
    await player.button("My stats").tap();
    await expect(player.field("main_base")).toBeInViewport();
    await player.enter({ damage_pct: 85, att_pct: 78, boss_pct: 900, crit_damage: 90 });
    await expect(page.locator(".form .strip p")).toHaveText("Take 9% attack.");
    await expect(page.locator(".form .strip")).toBeInViewport({ ratio: 1 });
    await player.button("The answer").tap();
    await expect(player.button("Compare")).toBeInViewport();
  });

  test("the number pad can make a negative amount", async ({ player }) => {
    await expect(player.field("a.0.amount")).toHaveAttribute("inputmode", "decimal");
    await player.button("Change the sign of A, amount 1").tap();
    await player.field("final_pct").tap();
    await player.button("Change the sign of Final damage %").tap();
    await expect(player.field("final_pct")).toBeFocused();
    expect(await player.call("current")).toMatchObject({ a: { boss_pct: -30 }, inputs: { final_pct: -40 } });
  });

  test("a finger drags the marker, and not the page", async ({ player, page, context }) => {
    await player.press("Accept the example's values");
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

for (const width of [360, 1280]) {
  test(`at ${width} px each row's name and controls are in view together`, async ({ player, page }) => {
    await page.setViewportSize({ width, height: 700 });
    for (const [tabs, name, controls] of [
      [["Blade & Soul", "Best gear"], player.field("items.0.name"), [player.field("items.0.worn"), player.button("Remove row 1")]],
      [["New World", "Hits and buffs"], player.field("effects.0.name"), [player.button("Remove buff or debuff 1")]],
      [["Neopets", "Best move"], page.locator(".tall tbody th").first(), [player.button("Use")]],
      [["Deepest World"], page.getByRole("rowheader", { name: "goo", exact: true }), [player.button("Face it")]],
      [["Skills and monsters"], player.field("monsters.0.name"), [player.button("Remove monster 1")]],
    ]) {
      await player.press(...tabs);
      await expect(page.locator("progress")).toHaveCount(0);
      await name.evaluate((element) => element.scrollIntoView({ block: "center" }));
      for (const left of [0, 9999]) {
        await page.evaluate((left) => document.querySelectorAll(".scroller").forEach((scroller) => (scroller.scrollLeft = left)), left);
        for (const part of [name, ...controls]) await expect(part).toBeInViewport({ ratio: 0.95 });
      }
    }
  });
}
