// Setting up a character by hand: the form, the check of the range, the overview card, symbols and buffs.
import { expect, test, words, wordsLike } from "../support/player.js";

/** A stat window, in its order. Its range is floor(round(1.44 × (4 × 55,397 + 7,334) × 4,593 / 100) × 1.85 × 2.6992). */
const WINDOW = {
  level: 275,
  main_base: 5679, main_pct: 499, main_flat: 21380, secondary_base: 3095, secondary_pct: 136, secondary_flat: 30, att_base: 2767, att_pct: 66, att_flat: "",
  damage_pct: 85, final_pct: 169.92, boss_pct: 356, ied: 96.85, crit_rate: 100, crit_damage: 113.65, arcane_force: 1350, sacred_force: 340,
};
const RANGE = Math.floor(Math.round((1.44 * (4 * 55_397 + 7334) * 4593) / 100) * 1.85 * 2.6992);
const HERO = { ...WINDOW, att_flat: undefined, class: "hero", class_skills: true, target: "will" };

const overview = (page) => page.getByRole("region", { name: words("overview-label") });
const entries = (page, id) => overview(page).getByRole("list", { name: words(id), exact: true }).getByRole("listitem");
const fold = (page, group) => page.getByText(words(`maplestory-buff-group-${group}`)).first();

for (const [width, height] of [[1366, 768], [360, 740]]) {
  test(`at ${width} px, a newcomer gets a 24-item character in at most 200 keys and 60 clicks`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => {
      window.effort = { keydown: 0, mousedown: 0 };
      for (const type of Object.keys(window.effort)) addEventListener(type, () => window.effort[type]++, true);
    });
    await player.go("character");
    await player.press(words("samples-start-own"), words("maplestory-world-heroic"));
    await player.field("class").click();
    await page.keyboard.type("hero");
    await page.keyboard.press("Tab");
    for (const [name, value] of Object.entries({ ...WINDOW, game_range: RANGE, combat_power: "85m" })) {
      await expect(player.field(name)).toBeFocused();
      await page.keyboard.type(String(value));
      await page.keyboard.press("Enter");
    }
    await expect(player.text(words("maplestory-range-matches"))).toBeVisible();
    await expect(player.button(words("maplestory-setup-next"))).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(player.button(wordsLike("maplestory-ready-made-late"))).toBeInViewport();
    await player.press(wordsLike("maplestory-ready-made-late"), words("maplestory-accept-samples"));
    const { keydown: keys, mousedown: clicks } = await page.evaluate(() => window.effort);
    test.info().annotations.push({ type: "effort", description: `${keys} keys and ${clicks} clicks` });
    expect(keys).toBeLessThanOrEqual(200);
    expect(clicks).toBeLessThanOrEqual(60);

    await player.go("character", "character");
    await expect(entries(page, "overview-gear")).toHaveCount(24);
    await expect(entries(page, "maplestory-overview-upgrades")).toHaveCount(3, { timeout: 30_000 });
    await expect(overview(page)).toContainText(words("maplestory-summary-class-level", { class: "Hero", level: 275 }));
    await expect(overview(page)).toContainText(words("maplestory-overview-matches"));
    await expect(entries(page, "maplestory-overview-boss")).toHaveCount(1);
  });

  test(`at ${width} px, no box moves while it is typed in, from the example on`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.go("character");
    await expect(entries(page, "maplestory-overview-upgrades")).toHaveCount(3, { timeout: 30_000 });
    for (const [name, value] of Object.entries({ ...WINDOW, game_range: 5 })) {
      const box = player.field(name);
      await box.click();
      await box.selectText();
      const { y } = await box.boundingBox();
      await page.keyboard.type(String(value));
      await expect(box).toBeFocused();
      expect(Math.abs((await box.boundingBox()).y - y), name).toBeLessThan(2);
    }
  });
}

test("a range that differs gives its likely cause, and matches once that is fixed", async ({ player, page }) => {
  await player.visit({ game: "maplestory", view: "character", inputs: { ...HERO, damage_pct: 356, boss_pct: 85 } });
  await expect(overview(page)).toContainText(words("maplestory-overview-unchecked"));
  await player.enter({ game_range: RANGE });
  await expect(player.text(words("maplestory-range-swapped"))).toBeVisible();
  await expect(overview(page)).toContainText(words("maplestory-overview-differs", { in_game: RANGE }));
  await player.enter({ damage_pct: 85, boss_pct: 356 });
  await expect(player.text(words("maplestory-range-matches"))).toBeVisible();
});

test("the overview ranks nothing until the world and the stats are known", async ({ player, page }) => {
  await player.visit({ game: "maplestory", view: "character", inputs: HERO, equipment: [{ slot: "cape", level: 200, stars: 17, flame: { str: 66 } }] });
  await expect(overview(page)).toContainText(words("maplestory-overview-needs-world"));
  await player.press(words("maplestory-world-interactive"));
  await expect(entries(page, "maplestory-overview-upgrades").first()).toBeVisible({ timeout: 30_000 });
  await player.enter({ main_pct: "" });
  await expect(entries(page, "maplestory-overview-upgrades")).toHaveCount(0);
  await expect(player.output("upper_range")).not.toHaveText(/^[\d,]+$/);
});

test("the overview is saved and copied as a picture, which says that it is the example's", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => {
    const { decode } = HTMLImageElement.prototype;
    HTMLImageElement.prototype.decode = function () {
      window.drawn = new DOMParser().parseFromString(decodeURIComponent(this.src.replace(/^[^,]*,/, "")), "image/svg+xml");
      return decode.call(this);
    };
  });
  await player.go("character");
  await expect(entries(page, "maplestory-overview-upgrades")).toHaveCount(3, { timeout: 30_000 });
  expect((await player.download(words("overview-save"))).subarray(1, 4).toString()).toBe("PNG");
  const drawn = await page.evaluate(() => [...window.drawn.querySelectorAll("text")].map((text) => text.textContent).join(" "));
  for (const text of [await player.output("upper_range").innerText(), words("maplestory-overview-upgrades"), words("maplestory-overview-boss"), words("overview-all-samples")]) {
    expect(drawn).toContain(text);
  }
  await player.press(words("overview-copy"));
  await expect(player.text(words("notice-copied-picture"))).toBeVisible();
});

test("another game's overview lists what is worn, above its form", async ({ player, page }) => {
  await player.openGame("blade_and_soul");
  await player.go("character");
  // Eight soul shields and four other pieces.
  await expect(entries(page, "overview-gear")).toHaveCount(12);
  await player.press(words("samples-start-own"));
  await expect(player.field("attack_power")).toHaveValue("");
  await expect(entries(page, "overview-gear")).toHaveCount(0);
});

test("a world without familiars offers none", async ({ player, page }) => {
  await player.visit({ game: "maplestory", view: "buffs", inputs: HERO });
  await expect(fold(page, "familiars")).toBeVisible();
  await player.go("character", "character");
  await expect(player.text(wordsLike("maplestory-how-to-read"))).toContainText(words("maplestory-read-with-familiars"));
  await player.press(words("maplestory-world-korean"));
  await expect(player.text(wordsLike("maplestory-how-to-read"))).not.toContainText(words("maplestory-read-with-familiars"));
  await player.go("character", "buffs");
  await expect(fold(page, "potions")).toBeVisible();
  await expect(fold(page, "familiars")).toHaveCount(0);
});

test("the usual buffs are one click and one undo, and give what was promised", async ({ player }) => {
  await player.visit({ game: "maplestory", view: "buffs", inputs: HERO });
  await expect(player.verdict).toHaveText(wordsLike("maplestory-buffs-usual-give"));
  const [gain] = (await player.verdict.innerText()).match(/\+[\d.]+%/);
  await player.press(words("maplestory-buffs-add-usual"));
  await expect(player.verdict).toHaveText(words("maplestory-buffs-give", { gain }));
  expect((await player.call("current")).inputs.buffs).toHaveLength(20);
  await player.press(words("undo"));
  expect((await player.call("current")).inputs.buffs).toBeUndefined();
});

test("a buff counts once, whichever way it is ticked", async ({ player, page }) => {
  await player.visit({ game: "maplestory", view: "buffs", inputs: { ...HERO, class_skills: false } });
  await fold(page, "skills").click();
  await player.field("boss_slayers_15.on_top").click();
  // 30 on 100 + 85 + 356.
  await expect(player.verdict).toHaveText(words("maplestory-buffs-give", { gain: "+5.55%" }));
  await player.field("boss_slayers_15.in_stats").click();
  await expect(player.field("boss_slayers_15.on_top")).not.toBeChecked();
  await expect(player.verdict).toHaveText(wordsLike("maplestory-buffs-usual-give"));
});

test("symbols go by their areas, and update the stats only when asked", async ({ player, page }) => {
  await player.visit({ game: "maplestory", view: "symbols", inputs: HERO });
  await player.press(words("maplestory-symbols-max"));
  await page.getByLabel(words("maplestory-symbol-level", { name: "Cernium" })).fill("11");
  // Six of 2,200 and one of 2,500.
  await expect(player.text(words("maplestory-symbols-give", { stat: 15_700 }))).toBeVisible();
  expect((await player.call("current")).inputs.main_flat).toBe(21_380);
  await player.press(words("maplestory-symbols-update"));
  expect((await player.call("current")).inputs).toMatchObject({ main_flat: 15_700, arcane_force: 1350, sacred_force: 110 });
});
