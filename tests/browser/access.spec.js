import axe from "axe-core";
import { GAMES, expect, test } from "./support/player.js";

async function eachTool(player, game, check) {
  await player.press(game);
  for (const tool of await player.page.getByRole("navigation", { name: "Tools" }).getByRole("button").all()) {
    await tool.click();
    await expect(player.page.locator("progress")).toHaveCount(0);
    await player.page.evaluate(() => document.querySelectorAll("details:not([open], .found li:nth-child(n + 3) *) > summary").forEach((summary) => summary.click()));
    await check(await tool.innerText());
  }
}

for (const colorScheme of ["light", "dark"]) {
  for (const game of GAMES) {
    test(`axe finds nothing in ${game}, ${colorScheme}`, async ({ player, page }) => {
      await page.emulateMedia({ colorScheme });
      await page.evaluate(axe.source);
      await player.press("Builds", "Save build");
      await eachTool(player, game, async (tool) => {
        const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
        expect(violations.map(({ id, nodes }) => `${tool}: ${id} at ${nodes[0].html}`)).toEqual([]);
      });
    });
  }
}

test("the chart follows the system's theme", async ({ player, page }) => {
  const middle = () => page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(canvas.width * 0.62, canvas.height * 0.53, 1, 1).data[1]);
  await expect.poll(middle).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(middle).toBeLessThan(80);
  await expect(player.verdict).toBeVisible();
});

test("a button that goes when it is pressed by key leaves the focus near it, on nothing to press", async ({ player, page }) => {
  for (const [way, name] of [[[], "Start my own character"], [["Deepest World"], "Face it"], [["New World", "Perks and charms"], /^Add [A-Z]/]]) {
    await player.press(...way);
    await page.getByRole("button", { name }).first().press("Enter");
    await expect(page.locator("[aria-busy]")).toHaveCount(0);
    await expect(page.locator(":focus:not(button)")).toBeVisible();
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("nothing scrolls sideways", async ({ player, page }) => {
    await player.press("Builds", "Save build");
    for (const game of GAMES) {
      await eachTool(player, game, async (tool) => expect(await page.evaluate(() => document.documentElement.scrollWidth), `${game}, ${tool}`).toBe(360));
    }
  });

  test("the map answers a tap and lets a swipe scroll", async ({ player, page, context }) => {
    await expect(player.verdict).toBeVisible();
    await page.locator("canvas").tap({ position: { x: 100, y: 60 } });
    await expect(page.locator(".readout")).toContainText("A +");
    const [{ x, y }, before] = [await page.locator("canvas").boundingBox(), await page.evaluate(() => scrollY)];
    const session = await context.newCDPSession(page);
    for (const [type, rise] of [["touchStart", 0], ["touchMove", 30], ["touchMove", 80], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: rise === undefined ? [] : [{ x: x + 80, y: y + 100 - rise }] });
    }
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  });
});
