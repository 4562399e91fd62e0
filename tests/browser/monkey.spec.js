// A monkey plays every tool of every game, and nothing may panic or reach the console as an error.
// MONKEY_SEED is any text. MONKEY_STEPS is the number of steps in each tool from each start. MONKEY_LOG=1 prints passing runs too.
import { CALCULATOR, CHARACTER_FILES, Monkey } from "./support/monkey.js";
import { GAMES, Player, test as base, expect } from "./support/player.js";

const SEED = process.env.MONKEY_SEED || "1";
const STEPS = Number(process.env.MONKEY_STEPS || 5);
if (!Number.isInteger(STEPS) || STEPS < 1) throw new Error("MONKEY_STEPS must be a whole number above zero.");

// A service worker would stand between the page and the route that keeps it on the site.
base.use({ serviceWorkers: "block" });

const test = base.extend({
  monkey: async ({ page, site }, use, info) => {
    const monkey = new Monkey(page, site, SEED);
    await monkey.watch();
    await use(monkey);
    if (info.status === "passed" && !process.env.MONKEY_LOG) return;
    console.log([`${info.title}, with MONKEY_SEED=${SEED} MONKEY_STEPS=${STEPS}:`, ...monkey.steps, JSON.stringify(Object.fromEntries(monkey.done))].join("\n  "));
  },
});

/** Only the setting of a scene knows any labels. These are the buttons that lead to each start. */
const STARTS = { "the example": ["Reset to the example"], "a blank character": ["Reset to the example", "Start my own character"] };
const CUSTOM = GAMES.at(-1);
const WHIMS = ["undo", "link", "reload"];
const VERBS = ["type", "pick", "choose", "tick", "fold", "press", "drag", "upload"];
/** What only some buttons do. */
const EFFECTS = ["copy", "download .png", "download .svg", "download .csv"];
const WITH_PICKERS = ["MapleStory", "New World", "Neopets"];

async function typeCalculator(monkey) {
  monkey.steps.push("type tests/cases/spellblade.txt as the formula");
  await new Player(monkey.page).enter({ formula: CALCULATOR });
  await expect(monkey.page.getByRole("heading", { name: "Spellblade" })).toBeVisible();
}

async function openStarter(monkey) {
  await monkey.press("My calculators");
  const starters = monkey.page.locator(".calculator details .chips button");
  await expect(starters.first()).toBeVisible();
  const names = await starters.allInnerTexts();
  const name = names[[...SEED].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % names.length];
  expect(await monkey.press(name)).toBe(true);
  await expect(monkey.page.getByRole("heading", { name, exact: true })).toBeVisible();
}

const SCENES = [
  ...GAMES.slice(0, -1).map((game) => ({ title: game, game })),
  { title: "A typed calculator", game: CUSTOM, prepare: typeCalculator },
  { title: "A starter", game: CUSTOM, prepare: openStarter },
];

const formulaOf = ({ page }) => page.evaluate(() => { try { return window.breakeven.current().formula; } catch { return null; } });

async function setScene(monkey, { game, prepare }) {
  monkey.game = game;
  await monkey.startAfresh();
  expect(await monkey.goTo(game)).toBe(true);
  await prepare?.(monkey);
  await monkey.look();
}

/** Does on purpose whatever chance has left undone, so that no seed fails for want of luck. */
async function makeUp(monkey, scene, tools, expected) {
  const lacks = (deed) => expected.includes(deed) && !monkey.done.has(deed);
  const lacksAny = () => [...VERBS, ...EFFECTS].some(lacks);
  const isLacking = ({ verb }) => lacks(verb);
  for (let round = 0; round < 4 && lacksAny(); round++) {
    for (const tool of tools) {
      if (!lacksAny()) break;
      monkey.begin(`${tool}, for what is still undone, round ${round + 1}`);
      const tried = new Set();
      const isUntried = ({ verb, kind }) => verb === "press" && (round > 0 ? !tried.has(kind) : !monkey.used.has(kind));
      if (round > 0 || tool === tools[0]) await setScene(monkey, scene);
      await monkey.goTo(scene.game, tool);
      // Every game has a file box among its builds, and a tick box once one is saved.
      if ((lacks("upload") || lacks("tick")) && (await monkey.press("Builds"))) await monkey.press("Save");
      for (let tries = 0; tries < 10 && (await monkey.useOne(isLacking)); tries++);
      while (EFFECTS.some(lacks) && (await monkey.useOne(isUntried))) {
        tried.add(monkey.lastKind);
        await monkey.goTo(scene.game, tool);
      }
    }
  }
  monkey.begin("What needs no control");
  for (const whim of WHIMS) {
    for (let tries = 0; tries < 10 && lacks(whim); tries++) {
      if (tries === 5) await setScene(monkey, scene);
      await monkey.goTo(scene.game);
      await monkey.useOne(({ verb }) => verb === "type");
      await monkey.indulge(whim);
    }
  }
}

for (const scene of SCENES) {
  test(`${scene.title} survives a monkey`, async ({ monkey }) => {
    await setScene(monkey, scene);
    const tools = monkey.view.tools.map(({ name }) => name);
    const formula = await formulaOf(monkey);
    expect(tools.length).toBeGreaterThan(1);
    test.setTimeout(180_000 + tools.length * STEPS * 2000);

    async function visit(tool, start) {
      const arrive = async () => {
        if (!(await monkey.goTo(scene.game)) || (await formulaOf(monkey)) !== formula) return false;
        for (const button of STARTS[start]) if (!(await monkey.press(button))) return false;
        return monkey.goTo(scene.game, tool);
      };
      if (await arrive()) return;
      // The monkey has rewritten the calculator, or left it for another.
      await setScene(monkey, scene);
      expect(await arrive(), `${tool} opens from ${start}`).toBe(true);
    }

    const charted = new Set();
    for (const start of Object.keys(STARTS)) {
      for (const tool of tools) {
        monkey.begin(`${tool}, from ${start}`);
        await visit(tool, start);
        if (monkey.view.controls.some(({ isInChart }) => isInChart)) charted.add(tool);
        await monkey.play(tool, STEPS);
      }
    }
    expect(charted.size).toBeGreaterThan(0);
    if (WITH_PICKERS.includes(scene.game)) {
      monkey.begin("Names with a warning");
      await monkey.pickDoubtedNames(STEPS, () => visit([...charted].at(-1), "the example"));
    }

    const expected = [...VERBS, ...EFFECTS, ...WHIMS].filter((deed) => deed !== "pick" || WITH_PICKERS.includes(scene.game));
    await makeUp(monkey, scene, tools, expected);
    await monkey.look();
    expect(expected.filter((deed) => !monkey.done.has(deed)), "what the monkey never did").toEqual([]);
  });
}

// The example has no equipment, and so no steps to record.
test("An imported character's upgrades survive a monkey", async ({ monkey, page }) => {
  test.setTimeout(180_000 + STEPS * 20_000);
  const [game, tool] = ["MapleStory", "Next upgrade"];
  async function importCharacter() {
    await setScene(monkey, { game });
    await monkey.goTo(game, "Import");
    monkey.steps.push("import tests/cases/characters/nexon.json");
    await page.locator(".tool [type=file]").setInputFiles(CHARACTER_FILES);
    await new Player(page).press("Import this character");
    await monkey.look();
    expect(await monkey.goTo(game, tool)).toBe(true);
    await monkey.press("Yes, 100%");
  }

  await importCharacter();
  let recorded = 0;
  for (let round = 0; round < STEPS / 2 || (recorded === 0 && round < 30); round++) {
    monkey.begin(`A step of the plan, round ${round + 1}`);
    await expect(page.locator(".tool [aria-busy]")).toHaveCount(0, { timeout: 60_000 });
    await monkey.look();
    await monkey.useOne(({ verb, isInTool, isExpandable, isOpen }) => verb === "press" && isInTool && isExpandable && !isOpen);
    const outside = new Set(monkey.view.controls.map(({ kind }) => kind));
    if (!(await monkey.press("I did it"))) continue;
    for (let step = 0; step < 4; step++) await monkey.useOne(({ verb, kind }) => verb !== "press" && !outside.has(kind));
    if (await monkey.press("Record it")) recorded++;
  }
  expect(recorded, "the results that were recorded").toBeGreaterThan(0);

  monkey.begin("The rest of the plan");
  await monkey.play(tool, 2 * STEPS);
  monkey.begin("The imported equipment");
  await monkey.goTo(game, "Equipment");
  await monkey.play("Equipment", 2 * STEPS);
});
