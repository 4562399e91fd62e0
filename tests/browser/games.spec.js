import { GAMES, expect, test } from "./support/player.js";

test("New World: a character, a buff, a target and a link", async ({ player, reopen }) => {
  await player.press("New World", "Clear the fields", "Hits and buffs");
  await player.field("attribute_bonuses").uncheck();
  await expect(player.verdict).toHaveText(/^Enter weapon, /);
  await expect(player.page.getByRole("table")).toHaveCount(0);
  await player.enter({ weapon: "great_axe", level: 70, gear_score: 800, strength: 350, dexterity: 5, intelligence: 5, focus: 5, constitution: 5, positional_pct: 0 });
  await player.enter({ target_mitigation_pct: 35, "empower_pct.asked": 0, "crit_chance_pct.asked": 0, "crit_damage_pct.asked": 0 });
  await expect(player.verdict).toHaveText(/^Mean hit: \S+ to \S+\.$/);
  await player.enter({ "target_level.asked": 70 });
  await expect(player.output("hit")).toHaveText("1,468");
  await player.press("Add a buff or debuff");
  await player.enter({ "effects.0.name": "<b>x</b>", "effects.0.amount": 65, seen_hit: 2000 });
  await expect(player.text("15% is wasted")).toBeVisible();
  await player.field("effects.0.on").uncheck();
  await player.enter({ target_family: "angry_earth", gear_score: 801 });
  await expect(player.field("gear_score")).toHaveAccessibleDescription("Must be a number from 100 to 800.");
  await player.enter({ gear_score: 800 });
  await expect(player.output("hit")).toHaveText("1,762");
  await expect(player.text("normal hit, 1,762, which is off by -11.90%")).toBeVisible();
  await reopen();
  await player.press("Gems");
  await player.enter({ "gem_rank.asked": 4 });
  // Against the player's own target, and against its family.
  await expect(player.page.getByRole("row", { name: /Ruby/ }).locator("mark")).toHaveCount(2);
  await player.press("Attributes", "Use these attributes");
  await expect(player.verdict).toHaveText("What you have is already the best.");
});

test("Neopets: a fight, the best move, training and a link", async ({ player, reopen }) => {
  await player.press("Neopets", "Clear the fields");
  await expect(player.verdict).toHaveText(/^Enter hit points, foe's hit points/);
  await expect(player.page.locator("canvas, [data-output]")).toHaveCount(0);
  await player.enter({ hit_points: 40, foe_hit_points: 40, strength: 19, foe_strength: 13, weapon_1: "Scuzzy's Comb", foe_weapon_1: "fire 10", defence: 0, foe_defence: 0 });
  await expect(player.verdict).toHaveText("Win 0%, draw 100%, lose 0%.");
  await player.press("Best move");
  await player.enter({ weapon_3: "Scarab Ring", weapon_4: "Sparkshooter" });
  await expect(player.verdict).toHaveText("Use Scuzzy's Comb + Scarab Ring.");
  await player.press("Buy or train");
  await expect(player.text("+1 strength, to 20")).toBeVisible();
  const axis = (input) => ({ input, from: 0, to: 800 });
  const { lines } = await player.call("boundary", { game: "neopets", inputs: (await player.call("current")).inputs, output: "turns_to_spare", x: axis("strength"), y: axis("defence") });
  expect(new Set(lines.flat().map(([strength]) => strength))).toEqual(new Set([35]));
  await reopen();
});

test("Neopets: a foe's unknown defence makes the plan's odds a range, until it is typed", async ({ player }) => {
  const inputs = { strength: 13, hit_points: 30, weapon_1: "fire 10", foe_strength: 13, foe_hit_points: 20, foe_weapon_1: "air 5; block fire 2" };
  await player.visit({ game: "neopets", view: "plan", inputs });
  await expect(player.verdict).toHaveText("It depends on foe's defence.");
  await expect(player.text("This plan wins 0% to 100% of fights.")).toBeVisible();
  await player.page.locator(".asked input").fill("13");
  await expect(player.verdict).toHaveText("This plan wins 100% of fights.");
});

test("Deepest World: pasted JSON, fight or avoid, and a link", async ({ player, reopen }) => {
  await player.press("Deepest World", "Skills and monsters");
  await player.enter({ json: '{"hpMax": 900,\n "skills": [}' });
  await expect(player.text("line 2, column 13")).toBeVisible();
  await expect(player.field("monsters.0.name")).toHaveValue("goo");
  const character = { hpMax: 900, skills: [null, { md: "hit", phys: 140, crit: 0.05, critMult: 1.5 }] };
  await player.enter({ json: JSON.stringify({ character, entities: [{ md: "small", level: 10, hpMax: 500 }, { md: "kingGoo", lvl: 30, maxHp: 5000 }] }) });
  await player.press("Use this", "Fight or avoid");
  await expect(player.output("character_score")).toHaveText("359.4");
  await expect(player.page.getByRole("row", { name: /small/ })).toContainText("Fight+126.60%10500");
  await expect(player.page.getByRole("row", { name: /kingGoo/ })).toContainText("Avoid");
  await reopen();
});

test("a formula recomputes as it is typed, and keeps its last good result", async ({ player, reopen }) => {
  const hit = await player.output("boss_hit").innerText();
  await player.press("Edit this formula");
  await expect(player.field("formula")).toBeVisible();
  await expect(player.output("boss_hit")).toHaveText(hit);
  await player.enter({ formula: "input 攻撃 = 4\ninput speed = 3\ndps = 攻撃 × speed" });
  await expect(player.output("dps")).toHaveText("12");
  await player.enter({ formula: "input 攻撃 = 4\ninput speed = 3\ndps = 攻撃 ÷ sped" });
  await expect(player.text("line 3, column 12: “sped” is not defined above this line. Did you mean “speed”?")).toBeVisible();
  await player.reload();
  await expect(player.text("out of date")).toBeVisible();
  await expect(player.output("dps")).toHaveText("12");
  await player.enter({ formula: "input 攻撃 = 4\ninput speed = 3\ndps = 攻撃 ÷ speed", speed: 0 });
  await expect(player.text("“dps” is undefined")).toBeVisible();
  await reopen();
});

test("a link to the longest and roughest formula still draws", async ({ player }) => {
  const formula = `input x = 1\ninput y = 1\nz = 0${Array.from({ length: 900 }, (_, at) => `+floor(x*${at + 50})^y*${at % 2 ? -1 : 1}`).join("")}`;
  await player.visit({ game: "custom", formula });
  await expect(player.text("less detail")).toBeVisible();
});

/** A number that is not finite prints as "undefined". Only a sentence that says why may use the word. */
const BROKEN = /.{0,30}(NaN|\binf\b|Infinity|fault of its own|(?<!is )undefined).{0,30}/;

/** Types hostile values into each number box under `where`, and gives the broken text that the page then showed. */
const brokenText = (page, where, { waitsForWorker = false, values = ["", "0", "-5", "1e15", "99999"], most = Infinity } = {}) =>
  page.evaluate(async ([where, broken, waitsForWorker, values, most]) => {
    const tick = () => new Promise((resolve) => setTimeout(resolve));
    const found = new Set();
    for (const input of [...document.querySelectorAll(`${where} :is(.number, .amount) input:not(.inventory *)`)].slice(0, most)) {
      for (const value of [...values, input.value]) {
        input.value = value;
        input.dispatchEvent(new InputEvent("input", { bubbles: true }));
        await tick();
        while (waitsForWorker && document.querySelector("[aria-busy], progress")) await tick();
        found.add(document.body.textContent.match(broken)?.[0]);
      }
    }
    return [...found].filter(Boolean);
  }, [where, BROKEN, waitsForWorker, values, most]);

test("a result that is not a number is noticed", async ({ player, page }) => {
  await player.visit({ game: "custom", view: "map", formula: "input x = 1\ninput y = 1\nz = y / x" });
  expect((await brokenText(page, "main")).join()).toContain("z: undefined");
});

for (const game of GAMES) {
  test(`${game}: every field blank, zero, negative and huge`, async ({ player, page }) => {
    await player.press(game);
    const tools = page.getByRole("navigation", { name: "Tools" }).getByRole("button");
    for (let tool = 0; tool < (await tools.count()); tool++) {
      await tools.nth(tool).click();
      expect(await brokenText(page, tool === 0 ? "main" : ".tool")).toEqual([]);
      // Waiting for the worker takes long, so only the first boxes of the tool and of the form get that.
      for (const where of [".tool", ".form"]) {
        expect(await brokenText(page, where, { waitsForWorker: true, values: ["", "0", "99999"], most: 2 })).toEqual([]);
      }
    }
  });
}
