// Typed formulas, and what every game must survive. Each smaller game's own jobs are in games/.
import { GAMES, expect, test, words, wordsLike } from "./support/player.js";

test("a formula recomputes as it is typed, and keeps its last good result", async ({ player, reopen }) => {
  await player.openStats();
  const hit = await player.output("boss_hit").innerText();
  await player.choose("more-menu", words("edit-formula"));
  await expect(player.field("formula")).toBeVisible();
  await expect(player.output("boss_hit")).toHaveText(hit);
  await player.enter({ formula: "input 攻撃 = 4\ninput speed = 3\ndps = 攻撃 × speed" });
  await expect(player.output("dps")).toHaveText("12");
  await player.enter({ formula: "input 攻撃 = 4\ninput speed = 3\ndps = 攻撃 ÷ sped" });
  await expect(player.text(words("syntax-error", { line: 3, column: 12, problem: `${words("syntax-unknown-name", { name: "sped" })} ${words("did-you-mean", { nearest: "speed" })}` }))).toBeVisible();
  await player.reload();
  await expect(player.text(words("stale-formula"))).toBeVisible();
  await player.openStats();
  await expect(player.output("dps")).toHaveText("12");
  await player.enter({ formula: "input 攻撃 = 4\ninput speed = 3\ndps = 攻撃 ÷ speed", speed: 0 });
  await expect(player.text(words("custom-undefined-step", { step: "dps" }))).toBeVisible();
  await player.go("compare", "map");
  await reopen();
});

test("a formula of fixed numbers says how to give it inputs", async ({ player }) => {
  await player.visit({ game: "custom", view: "compare", formula: "atk = 800\ndamage = atk * 2" });
  await player.press(words("formula-no-inputs-edit"));
  await expect(player.text(words("formula-no-inputs-text"))).toBeVisible();
  await player.enter({ formula: "input atk = 800\ndamage = atk * 2" });
  await expect(player.text(words("formula-no-inputs-text"))).toHaveCount(0);
});

test("a link to the longest and roughest formula still draws", async ({ player }) => {
  const formula = `input x = 1\ninput y = 1\nz = 0${Array.from({ length: 900 }, (_, at) => `+floor(x*${at + 50})^y*${at % 2 ? -1 : 1}`).join("")}`;
  await player.visit({ game: "custom", formula });
  await expect(player.text(words("map-coarse"))).toBeVisible();
});

/** How the page, Rust and JavaScript print a number that is not finite, and the notice of a panic. */
const BROKEN = new RegExp(`.{0,30}(undefined|NaN|\\binf\\b|Infinity|${wordsLike("start-stopped").source}).{0,30}`);
/** The sentences that say why a result is undefined, from after the result's name. They are not broken. */
const EXPLANATIONS = ["custom-undefined-step", "search-always-undefined"].map((id) => words(id, { step: "|", label: "|" }).split("|").at(-1));

/** Types hostile values into each number box under `where`, and gives the broken text that the page then showed. */
const brokenText = (page, where, { waitsForWorker = false, values = ["", "0", "-5", "1e15", "99999"], most = Infinity } = {}) =>
  page.evaluate(async ([where, broken, explanations, waitsForWorker, values, most]) => {
    const tick = () => new Promise((resolve) => setTimeout(resolve));
    const found = new Set();
    for (const input of [...document.querySelectorAll(`${where} :is(.number, .amount) input:not(.inventory *)`)].slice(0, most)) {
      for (const value of [...values, input.value]) {
        input.value = value;
        input.dispatchEvent(new InputEvent("input", { bubbles: true }));
        await tick();
        while (waitsForWorker && document.querySelector("[aria-busy], progress")) await tick();
        const text = explanations.reduce((rest, sentence) => rest.replaceAll(sentence, ""), document.body.textContent);
        found.add(text.match(broken)?.[0]);
      }
    }
    return [...found].filter(Boolean);
  }, [where, BROKEN, EXPLANATIONS, waitsForWorker, values, most]);

test("a result that is not a number is noticed", async ({ player, page }) => {
  await player.visit({ game: "custom", view: "map", formula: "input x = 1\ninput y = 1\nz = y / x" });
  await player.openStats();
  expect((await brokenText(page, ".drawer")).join()).toContain(words("result-with-label", { label: "z", value: "undefined" }));
});

for (const game of GAMES) {
  test(`${game}: every field blank, zero, negative and huge`, async ({ player, page }) => {
    await player.openGame(game);
    await player.openStats();
    const destinations = page.getByRole("navigation", { name: words("navigation-tools") }).getByRole("button");
    const tabs = page.locator("nav.tabs").getByRole("button");
    for (let destination = 0; destination < (await destinations.count()); destination++) {
      await destinations.nth(destination).click();
      for (let tab = 0; tab < Math.max(await tabs.count(), 1); tab++) {
        if (tab > 0) await tabs.nth(tab).click();
        await expect(page.locator(".tool .card").first()).toBeVisible();
        expect(await brokenText(page, destination + tab === 0 ? "body" : ".tool")).toEqual([]);
        // Waiting for the worker takes long, so only the first boxes of the tool and of the drawer get that.
        for (const where of [".tool", ".drawer"]) {
          expect(await brokenText(page, where, { waitsForWorker: true, values: ["", "0", "99999"], most: 2 })).toEqual([]);
        }
      }
    }
  });
}
