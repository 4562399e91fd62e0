// What the tests of MapleStory's lines and gear share.
import { words } from "./words.js";

const ATTRIBUTES = ["str", "dex", "int", "luk", "hp", "all", "att", "matt"];
const nameOf = (stat) => words(ATTRIBUTES.includes(stat) ? `maplestory-attribute-${stat}` : `maplestory-stat-name-${stat}`);

/** A line as its box shows it: `Boss damage +40%`. */
export const percent = (stat, value) => words("maplestory-gain-percent", { name: nameOf(stat), value });
export const flat = (stat, value) => words("maplestory-gain-flat", { name: nameOf(stat), value });
export const NOTHING = words("maplestory-nothing-useful");
