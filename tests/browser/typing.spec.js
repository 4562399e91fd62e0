// Typing rebuilds only the parts of the page that it can change. These check that no other part was needed.
import { expect, GAMES, test } from "./player.js";

for (const game of GAMES) {
  test(`${game}: after typing, the page is as a full render would make it`, async ({ player, page }) => {
    await player.press(game, "Compare");
    const { stale, changes } = await page.evaluate(async () => {
      const settle = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => setTimeout(resolve, 5))));
      const controls = () => [...document.querySelectorAll("input, select, textarea")].map((control) => [control.value, control.checked]);
      const describe = (node) => node.data ?? [node.tagName, [...node.attributes].map((attribute) => `${attribute.name}=${attribute.value}`).sort(), [...node.childNodes].map(describe)];
      const snapshot = () => JSON.stringify([describe(document.getElementById("app")), controls()]);
      const [stale, seen] = [[], new Set()];
      for (const { name, value: before } of [...document.querySelectorAll("input:not([type]), textarea")]) {
        for (const value of ["7", "", "nonsense", "input a = 1\ninput b = 2\nc = a * b", before]) {
          const input = document.getElementsByName(name)[0];
          if (!input || (value.includes("\n") && input.tagName !== "TEXTAREA")) continue;
          input.value = value;
          input.dispatchEvent(new InputEvent("input", { bubbles: true }));
          await settle();
          const typed = snapshot();
          // What another tab's saving sets off: everything is rendered, and nothing changes.
          dispatchEvent(new StorageEvent("storage"));
          await settle();
          const full = snapshot();
          const at = typed === full ? -1 : [...typed].findIndex((letter, at) => letter !== full[at]);
          if (at >= 0) stale.push([name, value, ...[typed, full].map((text) => text.slice(at - 60, at + 60))]);
          seen.add(typed);
        }
      }
      return { stale, changes: seen.size };
    });
    expect(stale).toEqual([]);
    expect(changes).toBeGreaterThan(10);
  });
}

test("buttons that typing leaves alone act on what was typed last", async ({ player }) => {
  await player.enter({ damage_pct: 101 });
  await player.enter({ damage_pct: 123 });
  await player.press("Edit this formula");
  await expect(player.field("formula")).toHaveValue(/input damage_pct = 123/);
  await player.press("MapleStory", "Edit this formula");
  await expect(player.text("Undo brings that back")).toBeVisible();
});
