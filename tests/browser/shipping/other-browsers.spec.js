// The main jobs in Firefox and WebKit, by keyboard alone.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Key } from "selenium-webdriver";
import { serve } from "../../../scripts/server.js";
import { expect, test as base, words, wordsLike } from "../support/player.js";
import { NAMES, launch } from "../support/webdriver.js";

const VERDICT = ".verdict h2";

for (const name of NAMES) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    server: async ({}, use) => {
      const server = await serve("dist", 0, "/some/path/");
      await use(server);
      server.close();
    },
    typist: async ({ server }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "breakeven-"));
      const typist = await launch(name, folder);
      try {
        await typist.open(server.url);
        await use(typist);
      } finally {
        await typist.quit();
        rmSync(folder, { recursive: true, maxRetries: 5 });
      }
    },
  });

  test.describe(name, () => {
    test.skip(name === "WebKit" && Boolean(process.env.WITHOUT_WEBKIT), "This system has no WebKitGTK.");
    test.describe.configure({ timeout: 180_000 });

    test("typing changes the verdict and the map, which export, travel in a link and outlast a reload", async ({ typist }) => {
      await typist.enter("damage_pct", "80");
      await typist.enter("att_pct", "70");
      await typist.enter("boss_pct", "50");
      await typist.sees(words("verdict-take", { name: "30% boss damage" }), VERDICT);
      await typist.enter("boss_pct", "900");
      await typist.sees(words("verdict-take", { name: "9% attack" }), VERDICT);
      const blueOverRed = () => typist.run(() => {
        const canvas = document.querySelector("canvas");
        const [red, , blue] = canvas.getContext("2d").getImageData(canvas.width * 0.2, canvas.height * 0.1, 1, 1).data;
        return blue - red;
      });
      await expect.poll(blueOverRed).toBeGreaterThan(20);

      await typist.press(words("share"));
      await typist.sees(words("notice-copied-link"));
      const link = await typist.clipboard();
      expect(link).toMatch(/^http:.*#v\d-/);
      await typist.pressInMenu("character-menu", words("characters-manage"));
      expect(await typist.download(words("backup-save"))).toContain('"boss_pct":900');
      await typist.keys(Key.ESCAPE);
      expect(await typist.download(words("map-save-svg"))).toMatch(/<title>30% boss damage .* 9% attack</);
      expect(await typist.download(words("map-save-png"))).toMatch(/^.PNG/);

      await typist.enter("boss_pct", "77");
      await typist.reload();
      expect(await typist.value("boss_pct")).toBe("77");
      await typist.open(link);
      await typist.sees(/./, ".link-banner");
      expect(await typist.value("boss_pct")).toBe("900");
    });

    test("the wasm is fetched once, and imports, searches and names work offline", async ({ typist, server }) => {
      await expect.poll(() => typist.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
      const beforeTheWorker = server.asked.slice(0, server.asked.findIndex((path) => path.endsWith("sw.js")));
      expect(beforeTheWorker.filter((path) => path.endsWith("app_bg.wasm"))).toHaveLength(1);
      server.close();
      await typist.open(server.url);

      await typist.press(words("maplestory-destination-character"), words("maplestory-tool-import"));
      await typist.choose(words("maplestory-import-pick"), resolve("tests/cases/characters/doro.json"));
      await typist.press(words("maplestory-import-accept"));
      await typist.sees("Demon Avenger", "header");

      await typist.press(words("maplestory-destination-calculators"));
      await typist.enter("new_line_1", "boss 35");
      await typist.sees("Boss damage +35%", ".picker");
      await typist.run(() => document.activeElement.blur());
      await expect.poll(() => typist.value("new_line_1")).toBe("Boss damage +35%");

      await typist.pressInMenu("game-menu", words("blade_and_soul-name"));
      await typist.sees(words("results-proven"));
      await typist.choose(words("import-items-pick"), resolve("tests/cases/tables/inventory.xlsx"));
      await typist.sees(wordsLike("import-items-found", { count: 2 }));
      await typist.press(words("import-items-replace"));
      await typist.reach(words("inventory-list"));
      await typist.keys(Key.ARROW_DOWN, Key.ENTER);
      await typist.sees(words("piece-title", { row: 2 }), "dialog[open]");
      await typist.keys(Key.ESCAPE);

      await typist.pressInMenu("game-menu", words("neopets-name"));
      await typist.enter("weapon_1", "atack frok");
      await typist.sees("Attack Fork", ".picker");
      await typist.keys(Key.ENTER);
      expect(await typist.value("weapon_1")).toBe("Attack Fork");
    });
  });
}
