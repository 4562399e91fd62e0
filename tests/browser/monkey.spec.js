// A monkey plays every screen of every game, with the drawer, the menus and the dialogs. Nothing may panic or reach the console as an error.
// MONKEY_SEED is any text. MONKEY_STEPS is the number of steps in each screen from each start. MONKEY_LOG=1 prints passing runs too.
import { CALCULATOR, CHARACTER_FILES, Monkey } from "./support/monkey.js";
import { GAMES, Player, test as base, expect, words } from "./support/player.js";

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
const STARTS = { "the example": ["reset-example"], "a blank character": ["reset-example", "samples-start-own"] };
const nameOf = (game) => words(`${game}-name`);
const CUSTOM = nameOf(GAMES.at(-1));
const WHIMS = ["undo", "link", "reload"];
const VERBS = ["type", "pick", "choose", "tick", "fold", "press", "drag", "upload"];
/** What only some buttons do. */
const EFFECTS = ["copy", "download .png", "download .svg", "download .csv"];
const OVERLAYS = ["use the drawer", "use the menu", "use the dialog"];
/** Each dialog that every game has, as a menu and a button in it. */
const DIALOGS = [["character-menu", "characters-manage"], ["character-menu", "character-rename"], ["more-menu", "help"], ["more-menu", "about"]];
const WITH_PICKERS = ["maplestory", "new_world", "neopets"].map(nameOf);

async function typeCalculator(monkey) {
  expect(await monkey.goTo(CUSTOM, [words("custom-destination-formula")])).toBe(true);
  monkey.steps.push("type tests/cases/spellblade.txt as the formula");
  await new Player(monkey.page).enter({ formula: CALCULATOR });
  await expect.poll(() => formulaOf(monkey)).toBe(CALCULATOR);
}

async function openTemplate(monkey) {
  const blank = await formulaOf(monkey);
  await monkey.press(words("game-menu"));
  const others = [...GAMES.map(nameOf), words("formula-new")];
  const templates = monkey.view.controls.filter(({ label }) => !others.includes(label));
  const { label } = templates[[...SEED].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % templates.length];
  expect(await monkey.press(label)).toBe(true);
  expect(await formulaOf(monkey)).not.toBe(blank);
}

const SCENES = [
  ...GAMES.slice(0, -1).map(nameOf).map((game) => ({ title: game, game })),
  { title: "A typed calculator", game: CUSTOM, prepare: typeCalculator },
  { title: "A template", game: CUSTOM, prepare: openTemplate },
];

const formulaOf = ({ page }) => page.evaluate(() => { try { return window.breakeven.current().formula; } catch { return null; } });

async function setScene(monkey, { game, prepare }) {
  monkey.game = game;
  await monkey.startAfresh();
  expect(await monkey.goTo(game)).toBe(true);
  await prepare?.(monkey);
  await monkey.look();
}

async function openRoster(monkey) {
  await monkey.pressInMenu("character-menu", words("character-duplicate"));
  await monkey.pressInMenu("character-menu", words("characters-manage"));
}

/** Chance seldom gets far into what opens over a screen, so each of those gets steps of its own. */
async function playOverlays(monkey, startOver) {
  async function playIn(overlay, steps) {
    expect(monkey.view.controls.map((control) => control.overlay)).toContain(overlay);
    for (let step = 0; step < steps && (await monkey.useOne((control) => control.overlay === overlay)); step++);
  }
  monkey.begin("The drawer");
  await startOver();
  if (!monkey.view.controls.some(({ overlay }) => overlay === "drawer")) await monkey.press(words("my-stats"));
  await playIn("drawer", 2 * STEPS);
  for (const menu of ["game-menu", "character-menu", "more-menu"]) {
    monkey.begin(`The menu ${words(menu)}`);
    await startOver();
    await monkey.press(words(menu));
    await playIn("menu", 1);
  }
  for (const [menu, button] of DIALOGS) {
    monkey.begin(`The dialog ${words(button)}`);
    await startOver();
    // A link's copy has no name to change until it is saved.
    await monkey.press(words("link-save"));
    await monkey.pressInMenu(menu, words(button));
    await playIn("dialog", STEPS);
  }
}

/** Does on purpose whatever chance has left undone, so that no seed fails for want of luck. */
async function makeUp(monkey, scene, places, expected) {
  const lacks = (deed) => expected.includes(deed) && !monkey.done.has(deed);
  const lacksAny = () => [...VERBS, ...EFFECTS].some(lacks);
  const isLacking = ({ verb }) => lacks(verb);
  for (let round = 0; round < 4 && lacksAny(); round++) {
    for (const place of places) {
      if (!lacksAny()) break;
      monkey.begin(`${place}, for what is still undone, round ${round + 1}`);
      const tried = new Set();
      const isUntried = ({ verb, kind }) => verb === "press" && (round > 0 ? !tried.has(kind) : !monkey.used.has(kind));
      if (round > 0 || place === places[0]) await setScene(monkey, scene);
      await monkey.goTo(scene.game, place);
      // Every game has a file box in its roster, and a tick box once that has a second character.
      if (lacks("upload") || lacks("tick")) await openRoster(monkey);
      for (let tries = 0; tries < 10 && (await monkey.useOne(isLacking)); tries++);
      await monkey.goTo(scene.game, place);
      while (EFFECTS.some(lacks) && (await monkey.useOne(isUntried))) {
        tried.add(monkey.lastKind);
        await monkey.goTo(scene.game, place);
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
    const places = await monkey.places();
    const stats = places.find(([destination]) => destination === words("custom-destination-character"));
    const formula = await formulaOf(monkey);
    expect(places.length).toBeGreaterThan(1);
    test.setTimeout(180_000 + places.length * STEPS * 2000);

    async function visit(place, start) {
      const arrive = async () => {
        if (!(await monkey.goTo(scene.game)) || (await formulaOf(monkey)) !== formula) return false;
        if (!(await monkey.goTo(scene.game, stats))) return false;
        for (const button of STARTS[start]) if (!(await monkey.press(words(button)))) return false;
        // A screen that waits for the player's numbers has no chart, and so no modes to choose from.
        return (await monkey.goTo(scene.game, place)) || (monkey.view.levels[1].length === 0 && monkey.goTo(scene.game, place.slice(0, 1)));
      };
      if (await arrive()) return;
      // The monkey has rewritten the calculator, or left it for another.
      await setScene(monkey, scene);
      expect(await arrive(), `${place} opens from ${start}`).toBe(true);
    }

    const charted = new Set();
    for (const start of Object.keys(STARTS)) {
      for (const place of places) {
        monkey.begin(`${place}, from ${start}`);
        await visit(place, start);
        if (monkey.view.controls.some(({ isInChart }) => isInChart)) charted.add(place);
        await monkey.play(place, STEPS);
      }
    }
    expect(charted.size).toBeGreaterThan(0);
    await playOverlays(monkey, () => visit(places[0], "the example"));
    if (WITH_PICKERS.includes(scene.game)) {
      monkey.begin("Names with a warning");
      await monkey.pickDoubtedNames(STEPS, () => visit([...charted].at(-1), "the example").then(() => monkey.press(words("my-stats"))));
    }

    const expected = [...VERBS, ...EFFECTS, ...OVERLAYS, ...WHIMS].filter((deed) => deed !== "pick" || WITH_PICKERS.includes(scene.game));
    await makeUp(monkey, scene, places, expected);
    await monkey.look();
    expect(expected.filter((deed) => !monkey.done.has(deed)), "what the monkey never did").toEqual([]);
  });
}

// A real character has items and lines that the example lacks.
test("An imported character's upgrades survive a monkey", async ({ monkey, page }) => {
  test.setTimeout(180_000 + STEPS * 20_000);
  const game = nameOf("maplestory");
  const placeOf = (destination, tool) => [words(`maplestory-destination-${destination}`), words(`maplestory-tool-${tool}`)];
  const [plan, gear] = [placeOf("upgrade", "upgrades"), placeOf("character", "equipment")];
  async function importCharacter() {
    await setScene(monkey, { game });
    await monkey.goTo(game, placeOf("character", "import"));
    monkey.steps.push("import tests/cases/characters/nexon.json");
    await page.locator(".tool [type=file]").setInputFiles(CHARACTER_FILES);
    await new Player(page).press(words("maplestory-import-accept"));
    await monkey.look();
    expect(await monkey.goTo(game, plan)).toBe(true);
    await monkey.press(words("maplestory-crit-full"));
  }

  await importCharacter();
  let recorded = 0;
  for (let round = 0; round < STEPS / 2 || (recorded === 0 && round < 30); round++) {
    monkey.begin(`A step of the plan, round ${round + 1}`);
    await expect(page.locator(".tool [aria-busy]")).toHaveCount(0, { timeout: 60_000 });
    await monkey.look();
    await monkey.useOne(({ verb, isInTool, isExpandable, isOpen }) => verb === "press" && isInTool && isExpandable && !isOpen);
    const outside = new Set(monkey.view.controls.map(({ kind }) => kind));
    if (!(await monkey.press(words("maplestory-upgrade-did-it")))) continue;
    for (let step = 0; step < 4; step++) await monkey.useOne(({ verb, kind }) => verb !== "press" && !outside.has(kind));
    if (await monkey.press(words("maplestory-record-save"))) recorded++;
  }
  expect(recorded, "the results that were recorded").toBeGreaterThan(0);

  monkey.begin("The rest of the plan");
  await monkey.play(plan, 2 * STEPS);
  monkey.begin("The imported equipment");
  await monkey.goTo(game, gear);
  await monkey.play(gear, 2 * STEPS);
});
