// What the tests of the smaller games, and of the picker, share.
import { expect, words } from "./player.js";

/** Types part of a name into a box, and takes the entry that the picker then offers first. */
export async function pick(player, name, typed, expected) {
  await player.field(name).fill(typed);
  await expect(player.page.getByRole("listbox").getByRole("option", { selected: true })).toContainText(expected);
  await player.page.keyboard.press("Enter");
  await expect(player.field(name)).toHaveValue(expected);
}

/** Opens a game's first screen with no numbers in it. */
export async function startBlank(player, game) {
  await player.openGame(game);
  await player.go("character");
  await player.press(words("reset-clear"));
  await player.go("fight");
}

/** A label as it stands inside a sentence. */
export const inline = (id) => words("inline", { label: words(id) });

export const unfold = (player, title) => player.page.locator("summary", { hasText: title }).first().click();

/** The entry of a list of bars that starts with this label. */
export const bar = (player, label) => player.page.getByRole("listitem").filter({ has: player.page.getByText(label, { exact: true }) }).first();

/** Types into each box in turn, one key at a time, and checks that the box keeps its place and the keyboard. */
export async function typeWithoutMoving(player, values) {
  for (const [name, value] of Object.entries(values)) {
    const box = player.field(name);
    await box.click();
    await box.press("ControlOrMeta+a");
    const top = () => box.evaluate((input) => Math.round(input.getBoundingClientRect().top + scrollY));
    const before = await top();
    await box.pressSequentially(String(value));
    await expect(player.page.locator("[aria-busy]")).toHaveCount(0);
    await expect(box).toBeFocused();
    expect(await top(), name).toBe(before);
  }
}
