// Seeded inventories that are shaped like other games' gear. Each keeps the formula, sets and limits of a test case.
import { readFileSync } from "node:fs";

/**
 * @typedef {Record<string, number | string>} Piece
 * @typedef {{ slots: string[], perSlot: number, piece(slot: string, dice: Dice, sets: string[]): Piece }} Shape
 */

class Dice {
  /** @param {number} seed */
  constructor(seed) {
    this.state = (seed * 7919) % 2147483647;
  }

  share = () => (this.state = (this.state * 48271) % 2147483647) / 2147483647;

  /** @type {(low: number, high: number) => number} */
  whole = (low, high) => low + Math.floor(this.share() * (high - low + 1));

  /** @type {<T>(choices: T[]) => T} */
  pick = (choices) => choices[this.whole(0, choices.length - 1)];

  /** @type {(choices: string[], count: number) => string[]} */
  several = (choices, count) => {
    const left = [...choices];
    return Array.from({ length: count }, () => left.splice(this.whole(0, left.length - 1), 1)[0]);
  };
}

/**
 * A main stat, and four others that are rolled once each and then a few times more.
 * @param {Dice} dice
 * @param {Record<string, number>} mains
 * @param {Record<string, () => number>} rolls
 * @param {number} upgrades
 */
function artifact(dice, mains, rolls, upgrades) {
  const main = dice.pick(Object.keys(mains));
  const lines = dice.several(Object.keys(rolls).filter((stat) => stat !== main), 4);
  const piece = { [main]: mains[main] };
  for (const stat of [...lines, ...Array.from({ length: upgrades }, () => dice.pick(lines))]) piece[stat] = +((piece[stat] ?? 0) + rolls[stat]()).toFixed(1);
  return piece;
}

/** @type {<T, U>(object: Record<string, T>, change: (value: T) => U) => Record<string, U>} */
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const GENSHIN_ROLLS = { hp: 298.75, atk: 19.45, def: 23.15, hp_pct: 5.83, atk_pct: 5.83, def_pct: 7.29, em: 23.31, er: 6.48, cr: 3.89, cd: 7.77 };
const GENSHIN_ANY = { hp_pct: 46.6, atk_pct: 46.6, def_pct: 58.3, em: 186.5 };
/** @type {Record<string, Record<string, number>>} */
const GENSHIN_MAINS = {
  Flower: { hp: 4780 },
  Plume: { atk: 311 },
  Sands: { ...GENSHIN_ANY, er: 51.8 },
  Goblet: { ...GENSHIN_ANY, bonus: 46.6, other_element: 0, physical: 0 },
  Circlet: { ...GENSHIN_ANY, cr: 31.1, cd: 62.2, healing: 0 },
};

/** @type {Shape} */
const genshin = {
  slots: Object.keys(GENSHIN_MAINS),
  perSlot: 300,
  piece(slot, dice, sets) {
    const rolls = mapValues(GENSHIN_ROLLS, (most) => () => most * dice.pick([0.7, 0.8, 0.9, 1]));
    return { Set: dice.pick(sets), ...artifact(dice, GENSHIN_MAINS[slot], rolls, dice.whole(4, 5)) };
  },
};

const EPIC_ROLLS = { atk: [33, 46], hp: [157, 202], def: [28, 35], atk_pct: [4, 8], hp_pct: [4, 8], def_pct: [4, 8], spd: [2, 4], cr: [3, 5], cd: [4, 7], eff: [4, 8], res: [4, 8] };
const EPIC_ANY = { atk_pct: 65, hp_pct: 65, def_pct: 65 };
/** @type {Record<string, Record<string, number>>} */
const EPIC_MAINS = {
  Weapon: { atk: 525 },
  Helmet: { hp: 2835 },
  Armor: { def: 310 },
  Necklace: { ...EPIC_ANY, cr: 60, cd: 70 },
  Ring: { ...EPIC_ANY, eff: 65, res: 65 },
  Boots: { ...EPIC_ANY, spd: 45 },
};

/** @type {Shape} */
const epic = {
  slots: Object.keys(EPIC_MAINS),
  perSlot: 200,
  piece(slot, dice, sets) {
    const rolls = mapValues(EPIC_ROLLS, ([low, high]) => () => dice.whole(low, high));
    return { Set: dice.share() < 0.25 ? "Speed" : dice.pick(sets), ...artifact(dice, EPIC_MAINS[slot], rolls, 5) };
  },
};

/** @type {Record<string, number[]>} */
const DIABLO_AFFIXES = {
  main: [60, 180], additive: [20, 80], vuln: [15, 45], cc: [3, 12], cd: [20, 70], aspd: [5, 14], dot: [10, 40], elem: [8, 25],
  ranks: [1, 4], close: [10, 40], op: [20, 90], cdr: [4, 11], life: [300, 900], armor: [200, 900], resist: [10, 50],
};

/** @type {Shape} */
const diablo = {
  slots: ["Helm", "Chest", "Gloves", "Pants", "Boots", "Amulet", "Ring1", "Ring2", "Weapon", "Offhand"],
  perSlot: 30,
  piece(slot, dice) {
    const affixes = dice.several(Object.keys(DIABLO_AFFIXES), dice.whole(4, 5));
    return {
      ...Object.fromEntries(affixes.map((stat) => [stat, dice.whole(DIABLO_AFFIXES[stat][0], DIABLO_AFFIXES[stat][1])])),
      aspect: dice.share() < 0.5 ? dice.whole(8, 25) : 0,
      wd: slot === "Weapon" ? dice.whole(380, 520) : 0,
    };
  },
};

/**
 * Each slot's size, as a share of the body's.
 * @type {Record<string, number>}
 */
const FFXIV_SIZES = { Weapon: 1.04, Head: 0.63, Body: 1, Hands: 0.63, Legs: 1, Feet: 0.63, Ears: 0.5, Neck: 0.5, Wrist: 0.5, Ring1: 0.5, Ring2: 0.5 };
const FFXIV_STATS = ["crit", "det", "dh", "sks"];

/** @type {Shape} */
const ffxiv = {
  slots: Object.keys(FFXIV_SIZES),
  perSlot: 10,
  piece(slot, dice) {
    const MATERIA = 54;
    const level = dice.pick([0, 1, 2, 2]);
    const cap = Math.round([382, 388, 394][level] * FFXIV_SIZES[slot]);
    const [major, minor] = dice.several(FFXIV_STATS, 2);
    const stats = { [major]: cap, [minor]: Math.round(cap * 0.7) };
    for (const melded of [0, 1].map(() => dice.pick(FFXIV_STATS.filter((stat) => stat !== major)))) stats[melded] = Math.min((stats[melded] ?? 0) + MATERIA, cap);
    return { str: Math.round([525, 541, 558][level] * FFXIV_SIZES[slot]), wd: slot === "Weapon" ? [143, 145, 146][level] : 0, ...stats };
  },
};

/** @type {Record<string, Shape>} */
const SHAPES = { genshin, epic, diablo, ffxiv };

export const PROBLEMS = ["genshin", "genshin-emblem", "genshin-hutao", "epic", "epic-limits", "diablo-hybrid", "diablo-limits", "ffxiv"];

/**
 * The request of a test case.
 * @param {string} name
 */
export const given = (name) => JSON.parse(readFileSync(`tests/cases/inventories/other-games/${name}.json`, "utf8"));

/**
 * The same with new pieces, `times` as many.
 * @param {string} name
 * @param {number} seed
 */
export function generated(name, seed, times = 1) {
  const request = given(name);
  const shape = SHAPES[name.split("-")[0]];
  const dice = new Dice(seed);
  const sets = Object.keys(request.sets ?? {});
  const header = request.items.split("\n")[0];
  const row = (/** @type {string} */ slot) => {
    /** @type {Piece} */
    const piece = { Slot: slot, ...shape.piece(slot, dice, sets) };
    return header.split(",").map((/** @type {string} */ column) => piece[column] || "").join(",");
  };
  const rows = shape.slots.flatMap((slot) => Array.from({ length: shape.perSlot * times }, () => row(slot)));
  return { ...request, items: [header, ...rows].join("\n") };
}
