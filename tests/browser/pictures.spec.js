// From pictures of the game, pasted or in a shared window, to an answer. The real reader reads them.
import { BRIEFLY, expectAccessible } from "./support/access.js";
import { percent } from "./support/gear.js";
import { READING, card, dialog, drop, fakeWindow, fixture, paste } from "./support/pictures.js";
import { expect, test, words, wordsLike } from "./support/player.js";
import { drawSoulShield } from "./support/soul-shield.js";
import { list, visit } from "./support/upgrades.js";

const [WEAPON, HAT, GLOVES] = ["Genesis Sword", "Eternal Knight Helm", "Arcane Umbra Knight Gloves"];
const STATS = words("maplestory-pictures-stat-window");
const ACCEPT_GEAR = words("maplestory-picture-review-accept-gear");

const popout = (stat) => words("maplestory-pictures-popout", { stat: words(`maplestory-attribute-${stat}`) });
const missing = (page) => list(page, "picture-review-missing");
const alert = (page) => dialog(page).getByRole("alert");

async function expectRankedPlan(player) {
  await expect(player.verdict).toHaveText(wordsLike("maplestory-plan-next"), READING);
  await expect(list(player.page, "maplestory-plan-ranking")).toContainText(words("inline", { label: words("maplestory-slot-gloves") }));
}

test.describe("MapleStory", () => {
  test("pasted pictures are reviewed, a doubt is settled, and accepting leads to the plan in one undo step", async ({ player, page }) => {
    test.slow();
    const before = await player.call("current");
    await paste(page, ...["stat-window", "popout-str", "popout-att", "tooltip-korean", "tooltip-weapon"].map(fixture));
    await drop(page, fixture("tooltip-gloves-doubtful"));
    await expect(card(page, GLOVES).getByRole("img")).toBeVisible(READING);
    await expect(alert(page)).toHaveText(words("pictures-refused-not-english"));
    await expect(player.button(ACCEPT_GEAR)).toBeDisabled();
    await player.enter({ "pictures.class": "Ren" });
    await expectAccessible(page, "the review of pictures");

    // The cursor hides the gloves' first line, which also leaves their tier in doubt.
    await card(page, GLOVES).locator('[name$=".tier"]').selectOption("legendary");
    await player.press(words("picture-review-check", { count: 1 }));
    await expect(card(page, GLOVES).locator("input:focus")).toHaveValue("");
    await page.keyboard.type("crit damage 8\n");
    await expect(card(page, GLOVES).locator("input:focus")).toHaveValue(percent("crit_damage", 8));
    const stars = card(page, GLOVES).getByRole("textbox", { name: words("maplestory-item-stars") });
    await stars.fill("lots");
    await player.press(ACCEPT_GEAR);
    await expect(stars).toBeFocused();
    await stars.fill("22");

    await page.keyboard.press("Escape");
    await expect(player.text(words("picture-review-waiting", { count: 5 }))).toBeVisible();
    expect(await player.call("current")).toEqual(before);
    await player.press(words("picture-review-reopen"), ACCEPT_GEAR);
    await expectRankedPlan(player);
    const { inputs, equipment } = await player.call("current");
    expect(inputs).toMatchObject({ class: "ren", level: 278 });
    expect(equipment).toMatchObject([
      { slot: "weapon", stars: 22, flame: { att: 210, boss: 10 } },
      { slot: "gloves", stars: 22, potential: [["crit_damage", 8], ["str_pct", 10], ["all_pct", 7]] },
    ]);
    expect(await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))).not.toContain("data:image");
    await page.keyboard.press("ControlOrMeta+z");
    expect(await player.call("current")).toEqual({ ...before, view: "upgrades" });
  });

  test("a shared window is ticked off as the player hovers, and leads to the plan", async ({ player, page }) => {
    test.slow();
    const usualTitle = await page.title();
    const game = await fakeWindow(page);
    await game.allow(false);
    await player.press(words("read-my-screen"), words("picture-review-share"));
    await expect(alert(page)).toHaveText(words("picture-review-share-refused"));
    await expectAccessible(page, "the ways to show the game", BRIEFLY);
    await game.allow(true);
    await game.resize(320, 180);
    await player.press(words("picture-review-share"));
    await expect(alert(page)).toHaveText(words("picture-review-share-too-small"));
    await game.resize(1280, 800);

    await expect(missing(page)).toContainText(STATS);
    const panels = { "stat-window": STATS, "popout-str": popout("str"), "popout-att": popout("att"), "tooltip-hat": HAT, "tooltip-weapon": WEAPON, "tooltip-gloves": GLOVES };
    for (const [name, title] of Object.entries(panels)) await game.hover(fixture(name), card(page, title).getByRole("img"));
    await expect(page).toHaveTitle(wordsLike("picture-review-tab", { count: 6 }));
    await expect(missing(page)).toContainText(words("maplestory-slot-shoes"));
    await expect(missing(page)).not.toContainText(words("maplestory-slot-gloves"));
    await card(page, HAT).getByRole("button", { name: words("remove-named", { what: HAT }) }).click();

    await game.endSharing();
    await expect(player.text(words("picture-review-share-ended"))).toBeVisible();
    await expect(page).toHaveTitle(usualTitle);
    await player.enter({ "pictures.class": "Ren" });
    await player.press(ACCEPT_GEAR);
    await expectRankedPlan(player);
    expect((await player.call("current")).equipment.map(({ slot }) => slot)).toEqual(["weapon", "gloves"]);
  });

  test("a cube gets its verdict in a shared window and when picked on a phone, and taking it updates the item", async ({ player, page }) => {
    const verdict = dialog(page).getByRole("heading", { name: wordsLike("maplestory-exchange-take-lines", { has_gain: "true" }) });
    // The picture gives 40% boss damage the badge of a unique line, which cannot be.
    const confirmBoss = dialog(page).getByRole("button", { name: wordsLike("picture-review-use-suggestion") });
    await visit(player, "cubing", {}, [{ slot: "weapon", level: 200, tier: "legendary", potential: [["att_pct", 13], ["str_pct", 9], ["other", 0]] }]);
    const game = await fakeWindow(page);
    await player.press(words("read-my-screen"), words("picture-review-share"));
    await game.hover(fixture("cube"), confirmBoss);
    await confirmBoss.click();
    await expect(page).toHaveTitle(await verdict.innerText());
    await player.press(words("picture-review-stop"), words("maplestory-picture-review-kept"));
    expect(await game.isShared()).toBe(false);
    await expect(verdict).toHaveCount(0);

    await page.setViewportSize({ width: 360, height: 740 });
    await page.getByLabel(words("picture-review-pick")).setInputFiles("tests/fixtures/pictures/cube.png");
    await expect(confirmBoss).toHaveText(words("picture-review-use-suggestion", { value: percent("boss", 40) }));
    await confirmBoss.click();
    await expect(verdict).toBeVisible();
    await expectAccessible(page, "a cube's verdict", BRIEFLY);
    await player.press(words("maplestory-picture-review-took"));
    // The new lines have 10% more attack and 40% boss damage, in place of 9% STR.
    expect((await player.call("current")).inputs).toMatchObject({ att_pct: 100, boss_pct: 380, main_pct: 391 });
  });
});

test("soul shields from a paste and from a shared window lead to the best set", async ({ player, page }) => {
  test.slow();
  const shield = (slot, crit) => drawSoulShield(page, { name: "Profane Soul Shield", slot, set: "Profane", stats: [["HP", 2400, 5139], ["Critical Rate", crit, 94]] });
  const cards = dialog(page).getByRole("img");
  await player.visit({ game: "blade_and_soul", view: "character", inputs: { attack_power: 1000, crit_rating: 3000, crit_damage_rating: 2000 } });
  const game = await fakeWindow(page);
  await paste(page, await shield(1, 48));
  await expect(cards).toHaveCount(1, READING);
  await player.press(words("picture-review-share"));
  await game.hover(await shield(2, 65), cards.nth(1));
  await game.hover(await shield(1, 87), cards.nth(2));
  await player.press(words("blade_and_soul-picture-review-accept"));
  expect(await game.isShared()).toBe(false);
  await expect(page.getByRole("heading", { name: words("inventory-title", { count: 3 }) })).toBeVisible();
  const crit = (amount) => words("field-amount", { amount, label: words("blade_and_soul-field-crit_rating") });
  await expect(list(page, "results-moves").first().getByRole("listitem")).toContainText([crit(87), crit(65)]);
});

test("a game without a reader says so", async ({ player, page }) => {
  await player.openGame("neopets");
  await paste(page, fixture("tooltip-hat"));
  await expect(page.getByRole("alert").filter({ hasText: words("no-picture-reader") })).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
});
