// The keyboard reaches every control of every screen, in few steps.
import { GAMES, expect, test, words } from "./support/player.js";
import { eachScreen } from "./support/screens.js";

/** The most presses of Tab that cross a screen. A table counts as one row, since arrow keys move along its columns. */
const MOST_STEPS = 60;
const GIVE_UP_AFTER = 400;

/** Runs in the page. Starts a record of the screen's controls that get the focus. */
function watchFocus() {
  window.reached = new Set();
  window.onFocusIn ??= ({ target }) => target.matches("#screen *") && window.reached.add(target);
  addEventListener("focusin", window.onFocusIn);
}

/** Runs in the page. How many steps the walk took, and the controls that it passed by. */
function judgeWalk() {
  const reached = [...window.reached];
  const isInLaterRow = (control) => control.matches("tbody tr + tr *") && control.closest("table").querySelector("input");
  // A toolbar or a list is one stop, and arrow keys move within it.
  const isReached = (control) => reached.some((stop) => (control.closest("[role=toolbar], [role=listbox]") ?? control).contains(stop));
  // The button for a sign does what the minus key does, and an item's summary opens it as its slot's button does.
  const controls = [...document.querySelectorAll("#screen :is(button, input, select, textarea, summary, a[href]):not(:disabled, .sign, .item-summary)")];
  const missed = controls.filter((control) => control.checkVisibility({ visibilityProperty: true }) && !isReached(control));
  return { steps: reached.filter((control) => !isInLaterRow(control)).length, missed: missed.map((control) => control.outerHTML.slice(0, 120)) };
}

for (const game of GAMES) {
  test(`Tab reaches every control on each screen of ${game}, in few steps`, async ({ player, page }) => {
    await player.openGame(game);
    await eachScreen(page, async (screen) => {
      await player.button(words("skip-to-answer")).press("Enter");
      await page.evaluate(watchFocus);
      const isInScreen = () => page.evaluate(() => document.activeElement.matches("#screen, #screen *"));
      for (let presses = 0; presses < GIVE_UP_AFTER && (await isInScreen()); presses++) await page.keyboard.press("Tab");
      expect.soft(await isInScreen(), `${screen} traps the focus`).toBe(false);
      const { steps, missed } = await page.evaluate(judgeWalk);
      expect.soft(missed, screen).toEqual([]);
      expect.soft(steps, screen).toBeLessThanOrEqual(MOST_STEPS);
    });
  });
}
