// The main jobs in Firefox and WebKit, by keyboard alone.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Key } from "selenium-webdriver";
import { serve } from "../../../scripts/server.js";
import { expect, test as base } from "../support/player.js";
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
      await typist.sees("Take 30% boss damage.", VERDICT);
      await typist.enter("boss_pct", "900");
      await typist.sees("Take 9% attack.", VERDICT);
      const blueOverRed = () => typist.run(() => {
        const canvas = document.querySelector("canvas");
        const [red, , blue] = canvas.getContext("2d").getImageData(canvas.width * 0.2, canvas.height * 0.1, 1, 1).data;
        return blue - red;
      });
      await expect.poll(blueOverRed).toBeGreaterThan(20);

      await typist.press("Copy link");
      await typist.sees("Link copied.");
      await typist.press("Builds");
      await typist.reach("build_name");
      await typist.chord(Key.CONTROL, "v");
      await expect.poll(() => typist.value("build_name")).toMatch(/^http:.*#v\d-/);
      const link = await typist.value("build_name");
      expect(await typist.download("Back up everything")).toContain('"boss_pct":900');
      expect(await typist.download("SVG")).toContain("<title>30% boss damage against 9% attack<");
      expect(await typist.download("PNG")).toMatch(/^.PNG/);

      await typist.enter("boss_pct", "77");
      await typist.reload();
      expect(await typist.value("boss_pct")).toBe("77");
      await typist.open(link);
      await typist.sees("copy from a link");
      expect(await typist.value("boss_pct")).toBe("900");
    });

    test("the wasm is fetched once, and imports, searches and names work offline", async ({ typist, server }) => {
      await expect.poll(() => typist.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
      const beforeTheWorker = server.asked.slice(0, server.asked.findIndex((path) => path.endsWith("sw.js")));
      expect(beforeTheWorker.filter((path) => path.endsWith("app_bg.wasm"))).toHaveLength(1);
      server.close();
      await typist.open(server.url);

      await typist.press("Import my character instead");
      await typist.choose("Pick files", resolve("tests/cases/characters/doro.json"));
      await typist.press("Import this character");
      expect(await typist.value("class")).toBe("Demon Avenger");

      await typist.press("Cubing");
      await typist.enter("new_line_1", "boss 35");
      await typist.sees("Boss damage +35%", "[role=listbox]");
      await typist.run(() => document.activeElement.blur());
      await expect.poll(() => typist.value("new_line_1")).toBe("Boss damage +35%");

      await typist.press("Blade & Soul", "Best gear");
      await typist.sees("Proven");
      await typist.choose("Import a file", resolve("tests/cases/tables/inventory.xlsx"));
      await typist.sees("Read 2 pieces");
      await typist.press("Skip the table");
      expect(await typist.text(":focus")).toContain("Tab moves along a row");

      await typist.press("Neopets");
      await typist.enter("weapon_1", "atack frok");
      await typist.sees("Attack Fork", "[role=listbox]");
      await typist.keys(Key.ENTER);
      expect(await typist.value("weapon_1")).toBe("Attack Fork");
    });
  });
}
