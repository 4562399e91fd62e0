// The screen of new items.
import { expectAccessible } from "../support/access.js";
import { expect, test, words } from "../support/player.js";

const HERO = { class: "hero", level: 240, main_base: 4000, main_pct: 300, main_flat: 15000, secondary_base: 2000, secondary_pct: 100, secondary_flat: 300, att_base: 2000, att_pct: 0, att_flat: 0, damage_pct: 0, boss_pct: 380, crit_rate: 100, crit_damage: 80, ied: 94, target_pdr: 300 };
const ABSOLAB = ["shoes", "gloves", "cape", "shoulder"].map((slot) => ({ slot, level: 160, name: `AbsoLab ${slot}`, stars: 17 }));
const ARCANE_SET = words("maplestory-new-items-set", { set: "Arcane Umbra", count: 4 });

const offer = (page, name) => page.getByRole("list", { name: words("maplestory-new-items-list") }).getByRole("button", { name });

test("on a phone, a set wins before its pieces do, and a priced piece costs that much more", async ({ player, page }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  await player.visit({ game: "maplestory", view: "new_items", inputs: HERO, equipment: ABSOLAB });
  await expect(player.verdict).toContainText(ARCANE_SET);
  await expect(offer(page, ARCANE_SET)).toContainText(words("maplestory-offer-wins-from", { stars: 16 }));
  expect([await player.sideAt(0.3, 0.2), await player.sideAt(0.85, 0.7)]).toEqual(["amber", "blue"]);

  const cape = offer(page, "Arcane Umbra cape");
  await expect(cape).toContainText(words("maplestory-offer-wins-from", { stars: 21 }));
  await cape.click();
  const dialog = page.getByRole("dialog", { name: "Arcane Umbra cape" });
  await expect(dialog).toContainText(words("maplestory-uncosted-item"));
  await player.enter({ "new_items.arcane_umbra_cape_price": "2b" });
  await expect(dialog.getByText("2B", { exact: true })).toBeVisible();
  await expect(dialog).not.toContainText(words("maplestory-uncosted-item"));
  await expect(player.field("new_items.arcane_umbra_cape_price")).toBeFocused();
  await expectAccessible(page, "an offer");
  await page.keyboard.press("Escape");
  await expect(cape).toContainText(words("maplestory-offer-in-plan"));
});

test("an item from further along the path is listed for as long as it is owned", async ({ player, page }) => {
  await player.visit({ game: "maplestory", view: "new_items", inputs: { ...HERO, level: 260 }, equipment: ABSOLAB });
  await page.getByRole("combobox", { name: words("maplestory-new-items-other") }).selectOption({ label: "Eternal cape" });
  const owned = page.getByRole("checkbox", { name: words("maplestory-new-item-owned", { name: "Eternal cape" }) });
  await owned.check();
  await page.keyboard.press("Escape");
  await expect(offer(page, "Eternal cape")).toContainText(words("maplestory-offer-in-plan"));

  await offer(page, "Eternal cape").click();
  await owned.uncheck();
  await expect(page.getByRole("dialog")).toContainText(words("maplestory-uncosted-item"));
  await page.keyboard.press("Escape");
  await expect(offer(page, "Eternal cape")).toHaveCount(0);
});
