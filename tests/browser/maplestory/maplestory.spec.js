import { expect, test } from "../support/player.js";

test("a character gets a verdict, a map and a link", async ({ player, reopen }) => {
  await player.field("class_skills").click();
  await player.enter({ class: "adele", main_base: "1,559", main_pct: 0, main_flat: 0, secondary_base: 518, secondary_pct: 0, secondary_flat: 0 });
  await player.enter({ att_base: 369, att_pct: "10%", damage_pct: 32, final_pct: "49,5", boss_pct: "300+18" });
  await expect(player.output("upper_range")).toHaveText("70,174");
  // 30 / 450 against 9 / 110, even where 100 + total is 30 / 9 of 100 + attack.
  await expect(player.page.locator("[data-gain]")).toHaveText(["+6.67%", "+8.18%"]);
  await expect(player.verdict).toHaveText("Take 9% attack.");
  await expect(player.text("takes over below 267% damage + boss, or above 35% attack")).toBeVisible();
  expect([await player.sideAt(0.3, 0.1), await player.sideAt(0.85, 0.85)]).toEqual(["blue", "amber"]);
  await player.text("Show the working").click();
  await expect(player.text("floor(369 × (100 + 10) / 100) + 0 = 405")).toBeVisible();
  expect((await reopen()).length).toBeLessThan(600);
});

test("a weapon is rerolled without counting its lines twice", async ({ player }) => {
  await player.field("class_skills").click();
  await player.press("Accept the example's values", "Cubing");
  await player.enter({ weapon_line_1: "Boss damage +40%", weapon_line_2: "Attack +9%", new_line_1: "Attack +12%", new_line_2: "Attack +9%", new_line_3: "Nothing useful" });
  await expect(player.text("A line of yours that is left empty")).toBeVisible();
  await player.enter({ weapon_line_3: "Nothing useful" });
  // 485 / 525 of the damage, and 190 / 178 of the attack.
  await expect(player.verdict).toHaveText("Keep your lines.");
  await expect(player.text("-1.39%")).toBeVisible();
  await player.enter({ new_line_3: "Boss damage +30%" });
  await expect(player.verdict).toHaveText("Take the new lines.");
  await player.press("I took them: update my stats");
  expect((await player.call("current")).inputs).toMatchObject({ boss_pct: 330, att_pct: 90 });
  await expect(player.field("weapon_line_3")).toHaveValue("Boss damage +30%");
});

test("a bad number is named, kept, and marks the results", async ({ player }) => {
  await player.field("class_skills").click();
  await player.enter({ ied: "9x", crit_damage: "1." });
  await expect(player.field("crit_damage")).toHaveValue("1.");
  await expect(player.field("ied")).toHaveValue("9x");
  await expect(player.field("ied")).toHaveAccessibleDescription("“9x” is not a number.");
  await expect(player.text("Results are out of date")).toBeVisible();
  await player.enter({ ied: "30+35+40" });
  await player.field("ied").blur();
  await expect(player.field("ied")).toHaveValue("72.7");
  await player.enter({ target: "limbo" });
  await expect(player.page.locator(".verdict")).toContainText("more than 73.68% ignore defence");
});

test("a cut link says so, and loses nothing", async ({ player }) => {
  await player.enter({ boss_pct: 123 });
  const link = await player.copyLink();
  await player.page.goto("about:blank");
  await player.open(link.slice(0, -12));
  await expect(player.text("cut short or damaged")).toBeVisible();
  await expect(player.field("boss_pct")).toHaveValue("123");
});

test("the map reads out, and its marker moves the stats", async ({ player, page }) => {
  const marker = page.locator(".marker");
  await marker.waitFor();
  const { x, y } = await marker.boundingBox();
  await page.mouse.move(x - 60, y - 60);
  await expect(page.locator(".readout")).toHaveText(/damage \+ boss, .* attack: A \+\d\.\d\d%, B \+\d\.\d\d%/);
  await marker.press("ArrowRight");
  await expect(player.field("boss_pct")).toHaveValue("345");
  await marker.hover();
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 150, { steps: 4 });
  await page.mouse.up();
  await expect(player.verdict).toHaveText("Take 9% attack.");
  expect(await player.call("current")).toMatchObject({ inputs: { damage_pct: 85 }, x: { from: 100, to: 700 } });
  await player.press("Undo");
  await expect(player.field("boss_pct")).toHaveValue("345");
});

test("axes, extra lines and ties are the player's to choose", async ({ player, page }) => {
  await player.press("Stat vs crit damage", "27 / 8");
  await player.text("Axes and extra lines").click();
  await player.enter({ extra: "preset crit_rate" });
  expect(String(await player.download("SVG"))).toContain(">90%</text>");
  await player.enter({ "x.to": 6000 });
  await expect(player.field("x.to")).toHaveAccessibleDescription("Must be a number from 0 to 5,000.");
  await player.enter({ "x.to": await player.field("x.from").inputValue() });
  await expect(player.field("x.to")).toHaveAccessibleDescription(/end above/);
  await player.enter({ "x.to": 300, "y.input": "main_pct" });
  expect(await player.call("current")).toMatchObject({ x: { input: "crit_damage" }, y: { input: "main_pct", to: 300 } });
  await player.enter({ "a.0.stat": "boss_pct", "b.0.stat": "damage_pct", "b.0.amount": 27 });
  await expect(page.locator("canvas")).toHaveAccessibleName(/Equal everywhere on this map/);
});

test("symbols, best lines and hyper stats fill in the stats", async ({ player }) => {
  await player.page.getByText("Symbols", { exact: true }).click();
  await player.enter({ arcane_symbol_1: 20, sacred_symbol_1: 11, other_flat: 300 });
  await expect(player.text("flat main stat from 21,000 to 5,000")).toBeVisible();
  await player.press("Use as my flat stat and force");
  await expect(player.field("main_flat")).toHaveValue("5,000");
  await player.press("Accept the example's values");
  for (const [tool, inputs] of [["Best lines", { weapon_line_1: "Boss damage +40%" }], ["Hyper stats", { hyper_points: 894, hyper_boss: 10 }]]) {
    await player.press(tool);
    await player.enter(inputs);
    if (tool === "Best lines") await player.press("There are none");
    await player.press("I have these now");
    await expect(player.verdict).toHaveText("What you have is already the best.");
  }
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });
  test("the map has a pixel for each of the screen's, at any width", async ({ player }) => {
    for (const width of [1440, 1000]) {
      await player.page.setViewportSize({ width, height: 900 });
      await expect.poll(() => player.page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
    }
  });
});
