// In the pseudo-locale every letter of a message is full-width, so any plain word on the page came from somewhere else.
import { readFileSync, readdirSync } from "node:fs";
import { GAMES, expect, test } from "./support/player.js";
import { eachScreen, unfold } from "./support/screens.js";

test.use({ serviceWorkers: "block" });

const read = (folder, ending) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending)).map((name) => `${folder}/${name}`);
const plainWords = (text) => text.match(/(?<![\dA-Za-z])[A-Za-z]{2,}/g) ?? [];

/** The columns of a table that hold proper names, such as a boss's or an item's, or the notation that players type. */
const NAME_COLUMNS = /name|notation|patch|skills|sources_pct|_for$/;

/** The words of the game's proper names, or of the text that the author of a calculator typed. */
function ownWords(game) {
  if (game === "custom") return read("src/games/custom/examples", "").flatMap((path) => plainWords(readFileSync(path, "utf8")));
  return read(`src/games/${game}/data`, ".csv").flatMap((path) => {
    const [headings, ...rows] = readFileSync(path, "utf8").trim().split("\n").map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
    return rows.flatMap((row) => row.filter((_, column) => NAME_COLUMNS.test(headings[column])).flatMap(plainWords));
  });
}

/** Runs in the page. Everything that a player can see or hear, apart from code and what is typed in a box. */
function shownTexts() {
  const texts = window.drawnTexts.splice(0);
  for (const element of document.querySelectorAll("#app *:not(code, code *, textarea, datalist *)")) {
    texts.push(...["aria-label", "title", "placeholder", "alt", "data-label"].map((name) => element.getAttribute(name) ?? ""));
    texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
  }
  return [...new Set(texts)];
}

for (const [place, game] of GAMES.entries()) {
  test(`every word in ${game} is from the message files, or is a name`, async ({ player, page, site }) => {
    await page.route(site, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace('lang="en"', 'lang="en-XA"') });
    });
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.drawnTexts = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        window.drawnTexts.push(text);
        fillText.call(this, text, ...rest);
      };
    });
    await page.goto("about:blank");
    await player.open(site);
    const names = new Set(ownWords(game).map((word) => word.toLowerCase()));
    const check = async (screen, allowed = names) => {
      await unfold(page);
      const texts = await page.evaluate(shownTexts);
      expect(texts.join()).toMatch(/[ａ-ｚ]/);
      expect.soft(texts.filter((text) => plainWords(text).some((word) => !allowed.has(word.toLowerCase()))).slice(0, 12), screen).toEqual([]);
    };

    const menus = page.locator("header .popover-menu > button");
    await menus.first().click();
    await page.locator(".popover button").nth(place).click();
    // The names in the example's lists stand for what a player would type.
    const rows = Object.values((await player.call("current")).inputs).filter(Array.isArray).flat();
    for (const word of rows.flatMap((row) => plainWords(row.name ?? ""))) names.add(word.toLowerCase());
    await eachScreen(page, check);
    // The game menu names the templates, which are calculators with titles of their own.
    const withTemplates = new Set([...names, ...ownWords("custom").map((word) => word.toLowerCase())]);
    for (const menu of await menus.all()) {
      await menu.click();
      await check("a menu", withTemplates);
      await page.keyboard.press("Escape");
    }
    for (const fromEnd of [-2, -1]) {
      await menus.last().click();
      await page.locator(".popover button").nth(fromEnd).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await check("a dialog");
      await page.keyboard.press("Escape");
    }
  });
}
