import { readFileSync } from "node:fs";
import { expect, test } from "./support/player.js";

const items = readFileSync("tests/cases/inventories/random-4000.csv", "utf8");

test.beforeEach(({ player }) => player.press("Blade & Soul", "Best gear"));

test("the example's best build is worn, and travels in a link", async ({ player, reopen }) => {
  await expect(player.text(/^Proven/)).toBeVisible();
  const best = (await player.verdict.innerText()).match(/Best: ([\d,.]+),/)[1];
  await player.press("Wear this");
  await expect(player.verdict).toHaveText("What you have is already the best.");
  await expect(player.output("damage")).toHaveText(Math.round(best.replace(",", "")).toLocaleString("en"));
  expect((await reopen()).length).toBeLessThan(1900);
  await player.enter({ "minimum.accuracy": 5000 });
  await expect(player.text("No build has at least 5,000 accuracy: the most is")).toBeVisible();
  await expect(player.page.locator(".found")).toHaveCount(0);
});

test("tables import in any encoding, by file, paste or drop, and a bad one changes nothing", async ({ player, page }) => {
  const table = "Set;Slot;Crit;Glück\r\nÉlite;1;1.234;7\r\n";
  for (const bytes of [Buffer.from(table), Buffer.from(`\uFEFF${table}`, "utf16le"), Buffer.from(table, "latin1")]) {
    await player.upload("Import a file", bytes);
    await expect(page.locator(".preview")).toContainText(/1 piece.*“Glück”.*“Élite”.*1,234/);
    await player.press("Cancel import");
  }
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((transfer) => transfer.items.add(new File(["Slot,HP\n1,5\n2,lots"], "bad.csv")));
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await expect(player.text("Row 2, column “HP”")).toBeVisible();
  await page.evaluate(() => navigator.clipboard.writeText("Slot\tName\tCrit\nRing\t=1+1\t5000\n"));
  await player.field("cells").press("ControlOrMeta+v");
  await player.press("Add to it");
  await expect(player.text("Inventory: 49 pieces")).toBeVisible();
  await expect(player.text("=1+1 · Row 49")).toBeVisible();
  expect(String(await player.download("Export CSV"))).toContain("\n'=1+1,,Ring,");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(player.text("Inventory: 48 pieces")).toBeVisible();
});

test("4,000 rows are edited by keyboard, sorted, filtered, and survive a reload", async ({ player, page }) => {
  await player.upload("Import a file", items);
  await player.press("Replace my inventory");
  await player.field("items.0.crit_rating").focus();
  for (let row = 0; row < 30; row++) await page.keyboard.press("ArrowDown", { delay: 40 });
  await page.keyboard.type("999");
  await expect(player.text(/Row 31.*999 critical rate/)).toBeVisible();
  expect(await page.locator(".inventory tr").count()).toBeLessThan(40);
  await player.reload();
  await player.press("Critical rate");
  await expect(player.field("items.30.crit_rating")).toHaveValue("999");
  await player.enter({ filter: "kaari 3" });
  await expect(player.text(`Inventory: ${items.match(/^Kaari,3,/gm).length} of 4,000`)).toBeVisible();
  await player.press("Add a piece");
  await expect(player.field("items.4000.slot")).toBeFocused();
  await expect(player.text(/Safe to discard: 3,\d+ pieces/)).toBeVisible();
  await player.press("Copy link", "Copy one with only worn and winning pieces");
  await expect(player.text("Link copied.")).toBeVisible();
  expect((await player.clipboard()).length).toBeLessThan(1900);
});

test("sets are edited, and count", async ({ player }) => {
  await player.visit({ game: "blade_and_soul", view: "gear", inputs: { attack_power: 100, crit_rating: 0, crit_damage_rating: 0 }, items: "Set,Slot,AP\nMine,1,1\n,1,5" });
  await expect(player.verdict).toHaveText("Best: 105.");
  await player.page.getByText("Sets", { exact: true }).click();
  await player.page.getByRole("button", { name: "Add a bonus" }).last().click();
  await player.enter({ "sets.mine.0.count": 1, "sets.mine.0.amount": 20 });
  await expect(player.verdict).toHaveText("Best: 121.");
});

test("no build is shown for a blank row or a blank character", async ({ player, page }) => {
  await player.visit({ game: "blade_and_soul", view: "gear", inputs: { attack_power: 100, crit_rating: 0, crit_damage_rating: 0 } });
  await player.press("Add a piece");
  await expect(player.verdict).toHaveText("Enter your pieces' stats.");
  await player.enter({ "items.0.attack_power": 5 });
  await expect(player.verdict).toHaveText("Best: 105.");
  await player.enter({ attack_power: "" });
  await expect(player.verdict).toHaveText("Enter attack power.");
  await expect(page.locator(".found, canvas")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /^Swap in/ })).toBeDisabled();
});

test("a long search shows its best so far, is cancelled, and survives switching games", async ({ player }) => {
  const rows = Array.from({ length: 1200 }, (_, row) => `${row % 20},${Math.sqrt(row + 2)}`);
  await player.visit({ game: "custom", view: "gear", formula: "input x = 0\nnoise = x * 977 - floor(x * 977)", items: `Slot,x\n${rows.join("\n")}` });
  await expect(player.verdict).toContainText("Best so far");
  await player.press("Stop");
  await expect(player.text("Not proven: the search was stopped")).toBeVisible();
  await player.press("Search again", "MapleStory", "Best lines", "New World", "Attributes", "Blade & Soul");
  await expect(player.text(/^Proven/)).toBeVisible();
  await expect(player.text("Wear this")).toBeEnabled();
});

test("the map widens to show builds that lie past it, or else names them", async ({ player, page }) => {
  await player.press("Blade & Soul", "Best gear");
  await player.enter({ crit_rating: 2900 });
  await expect(player.text(/^Not proven: some numbers|^The first build/)).toBeVisible();
  expect(String(await player.download("SVG"))).toContain(">#1<");
  await page.getByText("Axes", { exact: true }).click();
  await player.field("x.to").fill("2950");
  await page.locator("canvas").scrollIntoViewIfNeeded();
  await expect(player.text(/Off this map: #1, /)).toBeVisible();
});
