// Every screen suits every player: in light and dark, wide and narrow, by touch, by keyboard and by screen reader.
import { readFileSync } from "node:fs";
import { BRIEFLY, expectAccessible } from "./support/access.js";
import { clearSamples } from "./support/compare.js";
import { GAMES, expect, test, words, wordsLike } from "./support/player.js";
import { chooseCharacter, dialog, duplicateAs, managing } from "./support/roster.js";
import { eachScreen, settle, unfold } from "./support/screens.js";

for (const game of GAMES) {
  test(`every screen of ${game} passes axe and fits at every width`, async ({ player, page }) => {
    await player.openGame(game);
    expect(await page.getByRole("navigation", { name: words("navigation-tools") }).getByRole("button").count()).toBeLessThanOrEqual(5);
    await eachScreen(page, async (screen) => {
      await unfold(page);
      await expectAccessible(page, screen);
    }, 45_000);
  });

  test(`every screen of a blank character of ${game} passes axe and fits a phone`, async ({ player, page }) => {
    await player.openGame(game);
    await clearSamples(player);
    await eachScreen(page, (screen) => expectAccessible(page, screen, BRIEFLY));
  });
}

test("the dialogs of characters pass axe and fit at every width", async ({ player, page }) => {
  test.slow();
  await duplicateAs(player, "A character with quite a long name");
  await player.enter({ boss_pct: 300 });
  await chooseCharacter(player, words("character-rename"));
  await expect(dialog(player)).toBeVisible();
  await expectAccessible(page, "renaming");
  await page.keyboard.press("Escape");
  await managing(player, async (roster) => {
    await roster.getByRole("checkbox").first().check();
    await expect(roster.getByRole("table")).toBeVisible();
    await expectAccessible(page, "the roster");
  });
});

test("a piece's dialog and the previews of imports pass axe and fit at every width", async ({ player, page }) => {
  test.slow();
  await player.go("character", "import");
  await player.upload(words("maplestory-import-pick"), readFileSync("tests/cases/characters/scouter.json"));
  await expect(player.button(words("maplestory-import-accept"))).toBeVisible();
  await unfold(page);
  await expectAccessible(page, "a character's preview");

  await player.openGame("blade_and_soul");
  await player.upload(words("import-items-pick"), readFileSync("tests/cases/tables/markdown.md"));
  await expect(player.button(words("import-items-add"))).toBeVisible();
  await unfold(page);
  await expectAccessible(page, "a table's preview");
  await player.press(words("import-items-cancel"));

  const pieces = page.getByRole("listbox", { name: words("inventory-list") });
  await pieces.press("Enter");
  await expect(dialog(player)).toBeVisible();
  await expectAccessible(page, "a piece");
  // Removing the piece removes its dialog without closing it, so the browser would not return the focus.
  await player.press(words("piece-remove"));
  await expect(pieces).toBeFocused();
});

test("the header's menus, Help, About and the drawer pass axe and fit at every width", async ({ player, page }) => {
  test.slow();
  for (const menu of ["game-menu", "character-menu", "more-menu"]) {
    await page.getByRole("banner").getByRole("button", { name: new RegExp(`^${words(menu)}`) }).click();
    await settle(page);
    await expectAccessible(page, menu);
    await page.keyboard.press("Escape");
  }
  for (const topic of ["help", "about"]) {
    await player.choose("more-menu", words(topic));
    await expect(page.getByRole("dialog", { name: words(topic) })).toBeVisible();
    await expectAccessible(page, topic);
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
