// Goes through every screen of a game, as a curious player would.
import { expect, test, words } from "./player.js";

/** Waits until the screen has its code and its answers. */
export async function settle(page) {
  await expect(page.locator("progress, [aria-busy=true], .answer[aria-disabled]")).toHaveCount(0, { timeout: 60_000 });
  const waiting = ["loading-screen", "working"].map((id) => words(id));
  // Normalising undoes the pseudo-locale's full-width letters.
  const isWaiting = (texts) => texts.some((text) => document.body.innerText.normalize("NFKC").includes(text.normalize("NFKC")));
  await expect.poll(() => page.evaluate(isWaiting, waiting), { timeout: 60_000 }).toBe(false);
}

/** Opens every fold, but only the first of those that a list repeats. */
export async function unfold(page) {
  await page.evaluate(() => document.querySelectorAll("details:not([open], li + li *) > summary").forEach((summary) => summary.click()));
  await settle(page);
}

/**
 * Calls `check` with the name of each destination, tab and chart mode of the game on screen, once that is open.
 * Each screen adds `timePerScreen`, in milliseconds, to the test's limit.
 */
export async function eachScreen(page, check, timePerScreen = 20_000) {
  const visit = async ([selector, ...deeper], names) => {
    if (!selector) {
      test.setTimeout(test.info().timeout + timePerScreen);
      return check(names.join(", "));
    }
    const buttons = await page.locator(selector).all();
    if (buttons.length === 0) return visit(deeper, names);
    for (const button of buttons) {
      await button.click();
      await settle(page);
      await visit(deeper, [...names, await button.innerText()]);
    }
  };
  await visit([".destinations button", ".tabs > button", ".chart-modes > button"], []);
}
