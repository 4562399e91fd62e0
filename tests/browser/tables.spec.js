// Item tables in any form, and what a player can do with the builds that are found.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/player.js";

const file = (name) => readFileSync(`tests/cases/tables/${name}`);
const FORMULA = 'input attack = 100\ninput crit = 0 "Crit %"\ninput aim = 10\nhit = attack * (1 + crit / 100)';
const ITEMS = "Name,Set,Slot,attack,crit,aim,Worn\nCap,,Hat,10,,,x\nHorns,Wolf,Hat,20,,2,\nHood,,Hat,,10,2,\nBand,,Ring,,,,x\nFang,Wolf,Ring,,5,,";
const GEAR = { game: "custom", formula: FORMULA, view: "gear", inputs: { attack: 110 }, items: ITEMS, sets: { Wolf: { 2: { attack: 30 } } }, minimum: { aim: 12 } };

const rowsOf = (page, label) => page.getByRole("group", { name: label, exact: true }).first().locator("tbody tr");

test("every kind of file imports, and the readers are fetched only for those that need them", async ({ player, page }) => {
  const fetched = [];
  page.on("worker", (worker) => fetched.push(worker.url()));
  await player.press("Blade & Soul", "Best gear");
  const firsts = {
    "markdown.md": "A · Kaari", "discord-aligned.txt": "A · Kaari", "discord-fenced-csv.txt": "A · Kaari", "sep-pipe.csv": "A · Kaari",
    "inventory.xlsx": "Old faithful · Kaari", "cp949.csv": "흑풍 보패 · 흑풍", "shift-jis.csv": "黒風の宝貝 · 黒風", "cp1251.csv": "Щит души · Огонь",
  };
  for (const [index, [name, first]] of Object.entries(firsts).entries()) {
    await player.upload("Import a file", file(name));
    await expect(page.locator(".preview"), name).toContainText(`Soul shield 1 · ${first} · 35 critical rate, 10 accuracy`);
    expect(fetched.some((url) => url.includes("readers"))).toBe(index >= 4);
    await player.press("Cancel import");
  }
  await player.upload("Import a file", file("inventory.xlsx").subarray(0, 999));
  await expect(player.text(/could not be read.*Your inventory is unchanged/)).toBeVisible();
});

test("each column is shown as it was understood, and can be mapped", async ({ player, page }) => {
  await player.visit(GEAR);
  await player.upload("Import a file", "Where,Attack,Attack%,Luck\nHat,50,7,3");
  await expect(player.text("No column is called Slot")).toBeVisible();
  await expect(player.button("Add to it")).toHaveCount(0);
  await player.field("columns.0").selectOption({ label: "Slot" });
  await expect(player.text("“Attack” and “Attack%” would both count as one stat")).toBeVisible();
  await player.field("columns.2").selectOption({ label: "Crit %" });
  await player.field("columns.3").selectOption({ label: "aim" });
  await expect(page.locator(".preview")).toContainText("Hat · 50 attack, 7% crit, 3 aim");
  await expect(player.text("Inventory: 5 pieces")).toBeVisible();
  await player.press("Add to it");
  await expect(player.verdict).toBeInViewport();
  // 150 × 1.12.
  await expect(player.verdict).toHaveText(/^Best: 168,/);
});

test("one cell from a spreadsheet is pasted into a cell, though a picture comes with it", async ({ player }) => {
  await player.visit(GEAR);
  const isLeftToTheBrowser = await player.field("items.0.attack").evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "35\r\n");
    clipboardData.items.add(new File(["picture"], "image.png", { type: "image/png" }));
    return cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  expect(isLeftToTheBrowser).toBe(true);
});

test("a build shows its pieces, changes, sets, and totals beside their limits", async ({ player, page }) => {
  await player.visit(GEAR);
  // 150 × 1.05.
  await expect(player.verdict).toHaveText("Best: 157.5, +43.18% on what you have.");
  await expect(rowsOf(page, "The build")).toHaveText([/Hat.*Horns · Wolf.*20 attack, 2 aim.*Cap.*10 attack/, /Ring.*Fang · Wolf.*5% crit.*Band/]);
  await expect(player.text("Active sets: Wolf ×2: 30 attack")).toBeVisible();
  await expect(rowsOf(page, "Its totals")).toHaveText(["attack150+40", "Crit %5+5", "aim12+2at least 12"]);
  await player.text("What to farm").click();
  // Horns with a full roll of each would need three lines, and no hat has more than two.
  await expect(rowsOf(page, "What to farm")).toHaveCount(0);
  await player.text("Limits on other totals").click();
  await player.enter({ "minimum.aim": "" });
  await expect(player.verdict).toContainText("Best: ");
  await expect(rowsOf(page, "What to farm")).toHaveCount(0);
  // Once a hat has been seen with both stats, a better one can drop: 150 × 1.15.
  await player.visit({ ...GEAR, minimum: {}, items: `${ITEMS}\nMask,,Hat,20,10,,` });
  await expect(rowsOf(page, "What to farm")).toHaveText(["Hat+9.52%Wolf, with 20 attack and 10% crit"]);
});

test("two builds are compared, and sent to the map", async ({ player, page }) => {
  await player.visit(GEAR);
  await player.enter({ "rival.0.0": "Build 2" });
  await expect(rowsOf(page, "Two builds").and(page.locator(".differs"))).toHaveText(["Result157.5120", /Ring.*Fang.*Band/, /^Active sets/, "attack150120", "Crit %50"]);
  await player.press("Map the two");
  await expect(player.verdict).toHaveText("Take Build 1.");
  expect(await player.call("current")).toMatchObject({ view: "compare", a: { attack: 40, crit: 5, aim: 2 }, b: { attack: 10, aim: 2 } });
});

test("a query in the page's address stays out of its links", async ({ player, page, site }) => {
  await player.open(`${site}?fbclid=abc`);
  await player.enter({ boss_pct: "0.3k" });
  await player.press("Copy link");
  await expect.poll(player.clipboard).toContain(`${site}#v`);
  await expect(page).toHaveURL(/path\/#v/);
  expect((await player.call("current")).inputs.boss_pct).toBe(300);
});
