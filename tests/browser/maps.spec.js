// Maps that follow the question, and the player's marker on them.
import { expect, test } from "./support/player.js";

const axesOf = async (player) => {
  const { x, y } = await player.call("current");
  return { x, y };
};

test("the axes follow the options until the player chooses them", async ({ player }) => {
  await player.enter({ "a.0.stat": "ied", "b.0.stat": "boss_pct", "b.0.amount": 35 });
  expect(await axesOf(player)).toMatchObject({ x: { input: "boss_pct" }, y: { input: "ied" } });
  await player.press("IED vs boss");
  await expect(player.field("b.0.amount")).toHaveValue("+35");
  await player.text("Axes and extra lines").click();
  await player.enter({ "y.input": "crit_rate", "a.0.stat": "att_pct", "a.0.amount": 10 });
  await expect(player.field("y.input")).toHaveValue("crit_rate");
  await expect(player.button("Automatic axes")).toHaveAttribute("aria-pressed", "false");
  await player.press("Automatic axes");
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
  await expect(page.locator(".marker")).toHaveAccessibleName(/380% damage \+ boss, \d+ to \d+% attack/);
  expect(String(await player.download("SVG"))).toContain(">You: somewhere here</text>");
  await page.locator(".marker").press("ArrowRight");
  const { inputs } = await player.call("current");
  expect([inputs.boss_pct, inputs.att_pct]).toEqual([305, undefined]);
});

test("an option's name stops at its limit", async ({ player }) => {
  await player.press("Name it: A");
  await player.field("a.name").pressSequentially("x".repeat(41));
  await expect(player.field("a.name")).toHaveValue("x".repeat(40));
  await expect(player.field("a.name")).not.toHaveAttribute("aria-invalid");
});
