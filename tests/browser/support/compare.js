// What the tests of comparisons and maps share.
import { words } from "./words.js";

/** An amount of one of MapleStory's percentages, as a sentence has it: `30% boss damage`. */
export const percentOf = (amount, field) => words("field-amount-percent", { amount, label: words(`maplestory-field-${field}`) });
export const take = (amount, field) => words("verdict-take", { name: percentOf(amount, field) });
export const amounts = (a, b) => words("compare-amounts", { a, b });

/** Presses a button of the drawer's banner of samples, and closes the drawer. */
async function pressInDrawer(player, id) {
  await player.openStats();
  const drawer = player.page.getByRole("complementary", { name: words("my-stats") });
  await drawer.getByRole("button", { name: words(id), exact: true }).click();
  await drawer.getByRole("button", { name: words("close"), exact: true }).click();
}

export const clearSamples = (player) => pressInDrawer(player, "samples-start-own");
export const keepSamples = (player) => pressInDrawer(player, "samples-keep");
