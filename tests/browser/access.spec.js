// Every screen suits every player: in light and dark, wide and narrow, by touch, by keyboard and by screen reader.
import axe from "axe-core";
import { layoutFaults } from "./support/layout.js";
import { GAMES, expect, test, words, wordsLike } from "./support/player.js";
import { eachScreen, settle, unfold } from "./support/screens.js";

const WIDTHS = [360, 768, 1366];
const PHONE = 360;
const LEAST_TOUCH_TARGET = 44;

async function expectAccessible(page, place) {
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 768 });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      // Only the colours differ in the dark.
      const runOnly = colorScheme === "dark" ? ["color-contrast"] : undefined;
      const { violations } = await page.evaluate((runOnly) => window.axe.run({ resultTypes: ["violations"], runOnly }), runOnly);
      expect.soft(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`), `${place}, ${width} px, ${colorScheme}`).toEqual([]);
    }
    expect.soft(await page.evaluate(layoutFaults, width === PHONE ? LEAST_TOUCH_TARGET : 0), `${place}, ${width} px`).toEqual([]);
  }
}

for (const game of GAMES) {
  test(`every screen of ${game} passes axe and fits at every width`, async ({ player, page }) => {
    test.setTimeout(600_000);
    await page.evaluate(axe.source);
    await player.openGame(game);
    expect(await page.getByRole("navigation", { name: words("navigation-tools") }).getByRole("button").count()).toBeLessThanOrEqual(5);
    await eachScreen(page, async (screen) => {
      await unfold(page);
      await expectAccessible(page, screen);
    });
  });
}

test("the header's menus, Help, About and the drawer pass axe and fit at every width", async ({ player, page }) => {
  test.slow();
  await page.evaluate(axe.source);
  for (const menu of ["game-menu", "character-menu", "more-menu"]) {
    await page.getByRole("banner").getByRole("button", { name: new RegExp(`^${words(menu)}`) }).click();
    await settle(page);
    await expectAccessible(page, menu);
    await page.keyboard.press("Escape");
  }
  for (const dialog of ["help", "about"]) {
    await player.choose("more-menu", words(dialog));
    await expect(page.getByRole("dialog", { name: words(dialog) })).toBeVisible();
    await expectAccessible(page, dialog);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: words("more-menu"), exact: true })).toBeFocused();
  }
  await player.openStats();
  await expectAccessible(page, "the drawer");
});

test("the keyboard reaches any destination, or the answer, in a few steps", async ({ player, page }) => {
  const tabsTo = async (button) => {
    await page.evaluate(() => document.querySelector("h1").parentElement.querySelector("button").focus());
    let presses = 1;
    for (; !(await button.evaluate((own) => own === document.activeElement)) && presses < 50; presses++) await page.keyboard.press("Tab");
    return presses;
  };
  expect(await tabsTo(player.button(words("maplestory-destination-calculators")))).toBeLessThanOrEqual(12);
  await page.keyboard.press("Enter");
  await expect(player.button(words("maplestory-destination-calculators"))).toHaveAttribute("aria-current", "page");
  expect(await tabsTo(player.button(words("skip-to-answer")))).toBe(1);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.locator("#screen :focus")).toBeVisible();
});

test("the drawer edits the stats beside the answer, and Escape closes a list before it closes the drawer", async ({ player, page }) => {
  const drawer = page.getByRole("complementary", { name: words("my-stats") });
  await player.openStats();
  const before = await player.verdict.innerText();
  await player.enter({ damage_pct: 85, boss_pct: 900, att_pct: 78 });
  await expect(player.verdict).not.toHaveText(before);
  await player.field("class").fill("her");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("listbox")).toHaveCount(0);
  await expect(drawer).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(drawer).toHaveCount(0);
});

test("the chart follows the system's theme", async ({ player, page }) => {
  const middle = () => page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(canvas.width * 0.62, canvas.height * 0.53, 1, 1).data[1]);
  await expect.poll(middle).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(middle).toBeLessThan(80);
  await expect(player.verdict).toBeVisible();
});

test("a button that goes when it is pressed by key leaves the focus near it, on nothing to press", async ({ player, page }) => {
  await player.choose("game-menu", words("formula-new"));
  await player.choose("game-menu", words("formula-new"));
  await page.getByRole("button", { name: wordsLike("formula-delete") }).last().press("Enter");
  await expect(page.locator(":focus:not(button)")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("the drawer repeats the answer that it covers, and makes way for the next screen", async ({ player, page }) => {
    const drawer = page.getByRole("complementary", { name: words("my-stats") });
    await player.openStats();
    await player.enter({ damage_pct: 85, boss_pct: 900, att_pct: 78 });
    await expect(drawer).toContainText(await player.verdict.innerText());
    await player.go("bosses");
    await expect(drawer).toHaveCount(0);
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
