// Maps that follow the question, and the player's marker on them.
import { percentOf } from "./support/compare.js";
import { expect, test, words, wordsLike } from "./support/player.js";

const axesOf = async (player) => {
  const { x, y } = await player.call("current");
  return { x, y };
};

test("the axes follow the options until the player chooses them", async ({ player }) => {
  await player.enter({ "a.0.stat": "ied", "b.0.stat": "boss_pct", "b.0.amount": 35 });
  expect(await axesOf(player)).toMatchObject({ x: { input: "boss_pct" }, y: { input: "ied" } });
  await player.press(words("maplestory-preset-ied-vs-boss"));
  await expect(player.field("b.0.amount")).toHaveValue("+35");
  await player.text(words("map-axes-and-lines")).click();
  await player.enter({ "y.input": "crit_rate", "a.0.stat": "att_pct", "a.0.amount": 10 });
  await expect(player.field("y.input")).toHaveValue("crit_rate");
  await expect(player.button(words("axes-automatic"))).toHaveAttribute("aria-pressed", "false");
  await player.press(words("axes-automatic"));
  expect(await axesOf(player)).toMatchObject({ x: { input: "total_damage" }, y: { input: "att_pct" } });
});

test("the map holds still during a drag, and follows the player after it", async ({ player, page }) => {
  await player.enter({ damage_pct: 80, boss_pct: 300, att_pct: 400 });
  const marker = page.locator(".marker");
  await marker.hover();
  const start = await marker.boundingBox();
  await page.mouse.down();
  await page.mouse.move(start.x + start.width / 2, start.y + start.height / 2 + 150, { steps: 5 });
  await expect.poll(async () => Math.round(((await marker.boundingBox()).y - start.y) / 10)).toBe(15);
  await page.mouse.up();
  await player.enter({ att_pct: 600 });
  expect((await axesOf(player)).y.to).toBeGreaterThan(600);
});

test("an arrow key moves a player who is off the map by one step", async ({ player, page }) => {
  await player.visit({
    game: "maplestory",
    inputs: { boss_pct: 300, damage_pct: 80, att_pct: 270 },
    x: { input: "boss_pct", from: 0, to: 600 },
    y: { input: "att_pct", from: 0, to: 150 },
  });
  await page.locator(".marker").press("ArrowDown");
  expect((await player.call("current")).inputs).toMatchObject({ boss_pct: 300, att_pct: 269 });
});

test("a player without their attack % is a band, on the page and in a picture", async ({ player, page }) => {
  await player.visit({ game: "maplestory", inputs: { boss_pct: 300, damage_pct: 80 } });
  await expect(page.locator(".marker")).toHaveAccessibleName(new RegExp(`380%.*${percentOf(wordsLike("map-range").source, "att_pct")}`));
  expect(String(await player.download(words("map-save-svg")))).toContain(`>${words("map-player-somewhere", { label: words("map-marker-you") })}</text>`);
  await page.locator(".marker").press("ArrowRight");
  const { inputs } = await player.call("current");
  expect([inputs.boss_pct, inputs.att_pct]).toEqual([305, undefined]);
});

test("an option's name stops at its limit", async ({ player }) => {
  await player.press(words("compare-name-option", { letter: "A" }));
  await player.field("a.name").pressSequentially("x".repeat(41));
  await expect(player.field("a.name")).toHaveValue("x".repeat(40));
  await expect(player.field("a.name")).not.toHaveAttribute("aria-invalid");
});

for (const width of [360, 1366]) {
  test(`at ${width} px the first drag changes the verdict, and does not move the map`, async ({ player, page }) => {
    await page.setViewportSize({ width, height: 768 });
    await page.locator(".marker").hover();
    const [start, map] = [await page.locator(".marker").boundingBox(), await page.locator("canvas").boundingBox()];
    await page.mouse.down();
    await page.mouse.move(start.x + 50, start.y + 60, { steps: 5 });
    await expect(player.text(words("verdict-samples"))).toHaveCount(0);
    expect(await page.locator("canvas").boundingBox()).toEqual(map);
    await page.mouse.up();
    expect(await page.locator("canvas").boundingBox()).toEqual(map);
  });
}

test("the modes of Compare switch between the comparison and the maps of a result", async ({ player, page }) => {
  await player.go("compare", "map");
  await expect(player.button(words("maplestory-tool-map"))).toHaveAttribute("aria-pressed", "true");
  await expect(player.text(words("map-result-detail"))).toBeVisible();
  await player.openGame("custom");
  for (const view of ["sign", "map", "compare"]) {
    await player.go("compare", view);
    expect(await player.call("current")).toMatchObject({ view });
    await expect(page.locator("canvas")).toHaveAttribute("data-paints");
  }
});

test("an option offers only the stats that the compared result reads", async ({ player }) => {
  await player.openGame("deepest_world");
  await player.go("compare");
  const stats = await player.field("a.0.stat").evaluate((menu) => [...menu.options].map((option) => option.value));
  expect(stats).toContain("max_hp");
  expect(stats.filter((id) => /monster|skulls/.test(id))).toEqual([]);
});
