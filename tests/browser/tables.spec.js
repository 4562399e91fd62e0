// Item tables in any form, and what a player can do with the builds that are found.
import { readFileSync } from "node:fs";
import { expect, test, words, wordsLike } from "./support/player.js";

const file = (name) => readFileSync(`tests/cases/tables/${name}`);
const FORMULA = 'input attack = 100\ninput crit = 0 "Crit %"\ninput aim = 10\nhit = attack * (1 + crit / 100)';
const ITEMS = "Name,Set,Slot,attack,crit,aim,Worn\nCap,,Hat,10,,,x\nHorns,Wolf,Hat,20,,2,\nHood,,Hat,,10,2,\nBand,,Ring,,,,x\nFang,Wolf,Ring,,5,,";
const GEAR = { game: "custom", formula: FORMULA, view: "gear", inputs: { attack: 110 }, items: ITEMS, sets: { Wolf: { 2: { attack: 30 } } }, minimum: { aim: 12 } };

const PICK = words("import-items-pick");

const rowsOf = (page, id) => page.getByRole("group", { name: words(id), exact: true }).first().locator("tbody tr");
const toFarm = (page) => page.getByRole("list", { name: words("gear-farm") }).getByRole("listitem");
const hitGoes = (player, after) => player.text(words("results-from-to", { output: "hit", before: 110, after }));
const amount = (amount, label) => words("field-amount", { amount, label });

test("every kind of file imports, and the readers are fetched only for those that need them", async ({ player, page }) => {
  const fetched = [];
  page.on("worker", (worker) => fetched.push(worker.url()));
  await player.openGame("blade_and_soul");
  const slot = words("blade_and_soul-gear-numbered-slot", { number: 1 });
  const stats = `${amount(35, words("blade_and_soul-field-crit_rating"))}, ${amount(10, words("blade_and_soul-field-accuracy"))}`;
  const firsts = {
    "markdown.md": "A · Kaari", "discord-aligned.txt": "A · Kaari", "discord-fenced-csv.txt": "A · Kaari", "sep-pipe.csv": "A · Kaari",
    "inventory.xlsx": "Old faithful · Kaari", "cp949.csv": "흑풍 보패 · 흑풍", "shift-jis.csv": "黒風の宝貝 · 黒風", "cp1251.csv": "Щит души · Огонь",
  };
  for (const [index, [name, first]] of Object.entries(firsts).entries()) {
    await player.upload(PICK, file(name));
    await expect(page.locator(".preview"), name).toContainText(`${slot} · ${first} · ${stats}`);
    expect(fetched.some((url) => url.includes("readers"))).toBe(index >= 4);
    await player.press(words("import-items-cancel"));
  }
  await player.upload(PICK, file("inventory.xlsx").subarray(0, 999));
  await expect(player.text(`${words("fault-unreadable")} ${words("import-items-unchanged")}`)).toBeVisible();
});

test("each column is shown as it was understood, and can be mapped", async ({ player, page }) => {
  await player.visit(GEAR);
  await player.upload(PICK, "Where,Attack,Attack%,Luck\nHat,50,7,3");
  await expect(player.text(words("import-items-no-slot"))).toBeVisible();
  await expect(player.button(words("import-items-add"))).toHaveCount(0);
  await player.field("columns.0").selectOption({ label: words("column-slot") });
  await expect(player.text(words("fault-flat-and-percent", { first: "Attack", second: "Attack%" }))).toBeVisible();
  await player.field("columns.2").selectOption({ label: "Crit %" });
  await player.field("columns.3").selectOption({ label: "aim" });
  await expect(page.locator(".preview")).toContainText("Hat · 50 attack, 7% crit, 3 aim");
  await expect(page.getByRole("heading", { name: words("inventory-title", { count: 5 }) })).toBeVisible();
  await player.press(words("import-items-add"));
  await expect(player.verdict).toBeInViewport();
  // 150 × 1.12.
  await expect(hitGoes(player, 168)).toBeVisible();
});

test("one cell from a spreadsheet is pasted into a box, though a picture comes with it", async ({ player }) => {
  await player.visit(GEAR);
  const isLeftToTheBrowser = await player.field("piece_line").evaluate((cell) => {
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
  const action = words("results-swap-slots", { slots: words("list-and", { rest: "Hat", last: "Ring" }) });
  await expect(player.verdict).toHaveText(words("results-gain-in", { output: "hit", gain: "+43.18%", action }));
  await expect(hitGoes(player, 157.5)).toContainText(words("results-proven"));
  await player.text(words("results-details")).click();
  await expect(rowsOf(page, "results-pieces")).toHaveText([/Hat.*Horns · Wolf.*20 attack, 2 aim.*Cap.*10 attack/, /Ring.*Fang · Wolf.*5% crit.*Band/]);
  await expect(player.text(words("results-active-sets", { sets: words("build-set-with-bonuses", { name: "Wolf", count: 2, bonuses: "30 attack" }) }))).toBeVisible();
  await expect(rowsOf(page, "results-totals")).toHaveText(["attack150+40", "Crit %5+5", `aim12+2${words("build-limit-least", { least: 12 })}`]);
  // Horns with a full roll of each would need three lines, and no hat has more than two.
  await expect(player.text(words("gear-farm-none"))).toBeVisible();
  await player.text(words("limits-others", { count: 1 })).click();
  await player.enter({ "minimum.aim": "" });
  await expect(player.verdict).toHaveText(wordsLike("results-gain-in"));
  await expect(player.text(words("gear-farm-none"))).toBeVisible();
  // Once a hat has been seen with both stats, a better one can drop: 150 × 1.15.
  await player.visit({ ...GEAR, minimum: {}, items: `${ITEMS}\nMask,,Hat,20,10,,` });
  await expect(toFarm(page)).toHaveText([`Hat+9.52%${words("build-piece-of-set", { name: "Wolf", stats: words("list-and", { rest: "20 attack", last: "10% crit" }) })}`]);
});

test("two builds are compared, and sent to the map", async ({ player, page }) => {
  await player.visit(GEAR);
  await player.text(words("results-details")).click();
  await player.enter({ "rival.0.0": words("results-build", { rank: 2 }) });
  await expect(rowsOf(page, "results-two-builds").and(page.locator(".differs"))).toHaveText([/^hit157\.5120$/i, /Ring.*Fang.*Band/, wordsLike("results-sets"), "attack150120", "Crit %50"]);
  await player.press(words("results-map-both"));
  await expect(player.verdict).toHaveText(words("verdict-take", { name: words("results-build", { rank: 1 }) }));
  expect(await player.call("current")).toMatchObject({ view: "compare", a: { attack: 40, crit: 5, aim: 2 }, b: { attack: 10, aim: 2 } });
});

test("a query in the page's address stays out of its links", async ({ player, page, site }) => {
  await player.open(`${site}?fbclid=abc`);
  await player.enter({ boss_pct: "0.3k" });
  await player.press(words("share"));
  await expect.poll(player.clipboard).toContain(`${site}#v`);
  await expect(page).toHaveURL(/path\/#v/);
  expect((await player.call("current")).inputs.boss_pct).toBe(300);
});
