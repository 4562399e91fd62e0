// HEXA skills, and the history of recorded upgrades.
import { expect, test, words } from "../support/player.js";

const CORES = ["origin", "ascent", "mastery1", "mastery2", "mastery3", "mastery4", "boost1", "boost2", "boost3", "boost4", "hecate"];
const core = (id) => words(`maplestory-hexa-skill-core-${id}`);
const next = (id, level) => words("maplestory-hexa-skill-next", { unlocks: String(level === 1), core: core(id), level });

test("a Ren is told her next core, spends what she holds, and finds it in a history that other links leave out", async ({ player, page, reopen }) => {
  await player.visit({ game: "maplestory", view: "hexa_skills", inputs: { class: "ren" } });
  await expect(player.verdict).toHaveText(next("mastery3", 1));
  await expect(player.text(words("maplestory-hexa-skill-sample", { class: "Ren" }))).toBeVisible();
  await player.enter({ "hexa_levels.origin": 9 });
  await expect(player.text(words("maplestory-hexa-skill-lacks-levels", { count: 10 }))).toBeVisible();
  await player.enter(Object.fromEntries(CORES.map((id) => [`hexa_levels.${id}`, 9])));
  await expect(player.verdict).toHaveText(next("mastery3", 14));

  await player.enter({ "hexa_held.fragments": 300, "hexa_held.erda": 13 });
  await expect(player.text(words("maplestory-hexa-skill-spend-total", { fragments: 290, erda: 13 }))).toBeVisible();
  await player.press(words("maplestory-hexa-skill-did-all"));
  await expect(player.field("hexa_levels.mastery3")).toHaveValue("14");
  await expect(player.field("hexa_held.fragments")).toHaveValue("10");
  await reopen();
  expect((await player.call("current")).inputs.history).toBeUndefined();

  await player.go("upgrade", "history");
  await expect(player.verdict).toHaveText(words("maplestory-history-gain", { gain: "+1.36%" }));
  await reopen();
  await player.press(words("undo"));
  await expect(page.getByRole("heading", { name: words("maplestory-history-invitation") })).toBeVisible();
  expect((await player.call("current")).inputs.hexa_levels[0].mastery3).toBe(9);
});

test("the history leads with the gain and the luck, which follow a removed row", async ({ player }) => {
  const history = [
    { date: "2026-11-01", subject: "cape", level: 17, gain: 10, spent: 6e9, mean_cost: 10e9 },
    { date: "2026-11-08", kind: "cubes", subject: "hat", gain: 10, spent: 12e9, mean_cost: 10e9 },
  ];
  const headline = (gain, spent, luck) => words("maplestory-history-headline", { progress: words("maplestory-history-gain-for", { gain, spent }), luck });
  await player.visit({ game: "maplestory", view: "history", inputs: { history } });
  await expect(player.verdict).toHaveText(headline("+21.00%", "18B", words("maplestory-history-lucky", { percent: 10 })));
  await player.press(words("remove-named", { what: words("maplestory-history-stars", { slot: "Cape", stars: 17 }) }));
  await expect(player.verdict).toHaveText(headline("+10.00%", "12B", words("maplestory-history-unlucky", { percent: 20 })));
});
