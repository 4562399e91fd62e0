// The character menu, and its dialog.
import { expect, words } from "./player.js";

export const dialog = (player) => player.page.getByRole("dialog");
export const characterMenu = (player) => player.page.getByRole("banner").getByRole("button", { name: new RegExp(`^${words("character-menu")}`) });
export const chooseCharacter = (player, name) => player.choose("character-menu", name);

/** Runs `steps` with the dialog of characters open, and gives their result. */
export async function managing(player, steps) {
  await chooseCharacter(player, words("characters-manage"));
  await expect(dialog(player)).toBeVisible();
  const result = await steps(dialog(player));
  await dialog(player).getByRole("button", { name: words("close"), exact: true }).click();
  return result;
}

/** The names that the open dialog lists. A character without one is left out. */
export async function listedNames(player) {
  const names = await dialog(player).getByRole("textbox", { name: words("character-name") }).evaluateAll((boxes) => boxes.map((box) => box.value));
  return names.filter(Boolean);
}

export const expectNames = (player, names) => managing(player, () => expect.poll(() => listedNames(player)).toEqual(names));

export async function rename(player, name) {
  await chooseCharacter(player, words("character-rename"));
  await expect(player.field("character_name")).toBeFocused();
  await player.field("character_name").fill(name);
  await player.page.keyboard.press("Enter");
  await expect(characterMenu(player)).toContainText(name);
}

/** Leaves the duplicate on screen. */
export async function duplicateAs(player, name) {
  await chooseCharacter(player, words("character-duplicate"));
  await rename(player, name);
}

export async function importCharacters(player, file) {
  await managing(player, async (dialog) => {
    await player.upload(words("backup-import"), file);
    await expect(dialog.getByRole("status")).toBeVisible();
  });
}

export const backup = async (player) => JSON.parse(await managing(player, () => player.download(words("backup-save"))));
