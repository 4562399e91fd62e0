// The first visit: one question, its few boxes, the verdict and the map, with no manual.
import { percentOf, take } from "./support/compare.js";
import { expect, test, words, wordsLike } from "./support/player.js";

const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1366, height: 768 };
const NUMBERS = { damage_pct: "60", boss_pct: "400", att_pct: "40" };

test.describe("on a laptop", () => {
  test.use({ viewport: LAPTOP });

  test("the promise, the question, its boxes, the verdict and the whole map are on the first screen", async ({ player, page }) => {
    await expect(page.locator("canvas")).toHaveAttribute("data-paints");
    const promise = page.getByRole("heading", { name: words("compare-promise") });
    const boxes = await page.locator("input, select").all();
    expect(boxes.length).toBeGreaterThan(3);
    const parts = [promise, player.button(words("maplestory-preset-boss-vs-attack")), ...boxes, player.verdict, page.locator("canvas")];
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
    expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(450);
  });

  test("an invitation opens each of the game's other destinations", async ({ player, page }) => {
    const invitations = page.getByRole("group", { name: words("compare-invitations") }).getByRole("button");
    await expect(invitations).toHaveCount(4);
    for (const destination of ["character", "upgrade", "bosses", "calculators"]) {
      await invitations.filter({ hasText: words(`compare-invite-${destination}`) }).click();
      await expect(player.button(words(`maplestory-destination-${destination}`))).toHaveAttribute("aria-current", "page");
      await player.go("compare");
    }
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("at least 200 px of the map is above the bottom bar, and there are at most twelve boxes", async ({ player, page }) => {
    await expect(page.locator("canvas")).toHaveAttribute("data-paints");
    await expect(player.verdict).toBeInViewport({ ratio: 1 });
    const bar = await page.getByRole("navigation", { name: words("navigation-tools") }).boundingBox();
    expect(bar.y - (await page.locator("canvas").boundingBox()).y).toBeGreaterThanOrEqual(200);
    expect(await page.locator("input, select, textarea").count()).toBeLessThanOrEqual(12);
    const promise = page.getByRole("heading", { name: words("compare-promise") });
    expect((await promise.boundingBox()).height).toBeLessThan(30);
  });

  test("a box says where the game shows its number while it is typed in", async ({ player }) => {
    await player.field("att_pct").tap();
    await expect(player.text(words("maplestory-where-att_pct"))).toBeInViewport({ ratio: 1 });
    const hint = await player.text(words("maplestory-where-att_pct")).boundingBox();
    const chip = await player.button(words("maplestory-preset-boss-vs-attack")).boundingBox();
    expect(hint.y).toBeGreaterThan(chip.y + chip.height);
  });

  test("the header has the game's and the character's names whole", async ({ player, page }) => {
    await player.go("character");
    await player.enter({ class: "Bishop", level: 280 });
    await player.press(words("maplestory-world-interactive"));
    const isCut = (names) => names.map((name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 1);
    expect(await page.locator("header .choice").evaluateAll(isCut)).toEqual([false, false]);
  });

  test("a shared link opens on its question", async ({ player, page }) => {
    await player.visit({ game: "maplestory", inputs: { damage_pct: 60, boss_pct: 400, att_pct: 40 }, a: { boss_pct: 35 }, b: { att_pct: 12 } });
    const question = words("comparison-of-two", { a: percentOf(35, "boss_pct"), b: percentOf(12, "att_pct") });
    await expect(page.getByRole("heading", { name: question })).toBeInViewport({ ratio: 1 });
    await expect(player.verdict).toBeInViewport({ ratio: 1 });
  });
});

for (const viewport of [PHONE, LAPTOP]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport, hasTouch: true });

    test("boss or attack takes three numbers and three taps, and no box moves", async ({ player, page }) => {
      await expect(page.locator(".verdict")).toContainText(words("verdict-samples"));
      const places = () => Promise.all(Object.keys(NUMBERS).map((name) => player.field(name).boundingBox()));
      const before = await places();
      for (const [name, number] of Object.entries(NUMBERS)) {
        await player.field(name).tap();
        await page.keyboard.type(number);
        await expect(player.field(name)).toHaveValue(number);
        expect(await places()).toEqual(before);
      }
      // 30 / 560 against 9 / 140.
      await expect(player.verdict).toHaveText(take(9, "att_pct"));
      await expect(page.locator(".verdict")).toContainText("+6.43%");
      await expect(player.verdict).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".verdict")).not.toContainText(words("verdict-samples"));
    });
  });
}

test("the verdict says where to switch, and the samples' remark leads to the first of them", async ({ player, page }) => {
  await player.press(words("verdict-type-yours"));
  await expect(player.field("damage_pct")).toBeFocused();
  await player.enter({ damage_pct: 80, boss_pct: 300, att_pct: 50 });
  // 30 / 480 is 6.25% and 9 / 150 is 6%. They are equal at 500, which is a total of 400%.
  const condition = wordsLike("verdict-switch-up", { name: percentOf(9, "att_pct") });
  await expect(page.locator(".verdict p")).toHaveText(condition);
  await expect(page.locator(".verdict p")).toContainText(`${words("verdict-close")} `);
  await expect(page.locator(".verdict p")).toContainText("400%");
  await player.enter({ att_pct: 100 });
  await expect(page.locator(".verdict p")).toHaveText(condition);
  await expect(page.locator(".verdict p")).not.toContainText(words("verdict-close"));
});

test("Enter goes on to the next number, typing replaces a number, and the verdict says when it counts buffs", async ({ player, page }) => {
  await player.field("damage_pct").click();
  await page.keyboard.type("72\n385\n96");
  await player.field("damage_pct").click();
  await page.keyboard.type("60");
  expect((await player.call("current")).inputs).toMatchObject({ damage_pct: 60, boss_pct: 385, att_pct: 96 });
  await player.enter({ class: "Adele" });
  await player.go("character", "buffs");
  await player.press(words("maplestory-buffs-add-usual"));
  await player.go("compare");
  await player.press(words("maplestory-compare-change-buffs"));
  await expect(player.button(words("maplestory-buffs-clear"))).toBeEnabled();
});
