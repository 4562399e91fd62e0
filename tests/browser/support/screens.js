// Goes through every screen of a game, as a curious player would.
import { expect, words } from "./player.js";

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

/** Calls `check` with the name of each destination and tab of the game on screen, once that is open. */
export async function eachScreen(page, check) {
  for (const destination of await page.locator(".destinations button").all()) {
    await destination.click();
    await settle(page);
    const tabs = await page.locator(".tabs > button").all();
    for (const tab of tabs.length > 0 ? tabs : [destination]) {
      await tab.click();
      await settle(page);
      await check(`${await destination.innerText()}, ${await tab.innerText()}`);
    }
  }
}
