// What the tests of MapleStory's Upgrade destination share.
import { words } from "./words.js";

const HERO = { class: "hero", main_base: 5000, main_pct: 400, main_flat: 20000, secondary_base: 2500, secondary_pct: 120, secondary_flat: 400, att_base: 2400, att_pct: 90, damage_pct: 80, boss_pct: 340, crit_rate: 100, crit_damage: 85, ied: 94, target_pdr: 300 };

export const list = (page, id) => page.getByRole("list", { name: words(id), exact: true });
export const percent = (text) => Number(text.match(/[+-][\d.]+(?=%)/)[0]);
export const visit = (player, view, inputs, equipment) => player.visit({ game: "maplestory", view, inputs: { ...HERO, ...inputs }, equipment });
