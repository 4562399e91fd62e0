//! What each tool needs to be told, and the ranges in which most players' stats lie.

use super::bosses::Boss;
use super::ids::*;
use super::potential::Item;
use super::target::Mode;
use super::{best_lines, hyper_stats};
use crate::model::{Model, Need};
use crate::text::mid_sentence;

pub fn all(model: &Model) -> Vec<Need> {
    let mode = Mode::of(&model.inputs);
    let mut needs = Vec::new();
    match mode {
        Mode::Bossing => {
            if Boss::of(&model.inputs).is_none() {
                needs.push(Need::usual(TARGET_PDR, 100.0, 380.0));
            }
            needs.push(Need::usual(BOSS_PCT, 50.0, 500.0));
        }
        Mode::Mobbing => needs.push(Need::usual(NORMAL_PCT, 0.0, 100.0)),
    }
    needs.extend([
        Need::essential("your main stat's Base Value", [MAIN_BASE]),
        Need::essential("your attack's Base Value", [ATT_BASE]),
        Need::usual(MAIN_PCT, 50.0, 700.0),
        Need::usual(MAIN_FLAT, 0.0, 30_000.0),
        Need::usual(SECONDARY_BASE, 300.0, 4000.0),
        Need::usual(ATT_PCT, 10.0, 150.0),
        Need::usual(DAMAGE_PCT, 20.0, 150.0),
        Need::usual(IED, 80.0, 98.0),
        Need::usual(CRIT_RATE, 60.0, 100.0),
        Need::usual(CRIT_DAMAGE, 10.0, 150.0),
        // The stat window leaves out what a class's skills and debuffs ignore.
        Need::usual(SKILL_IED, 0.0, 45.0),
    ]);
    let lines = |item: &Item| {
        let name = format!("your {}'s lines", mid_sentence(item.name));
        Need::held(&name, item.line_fields())
    };
    needs.push(lines(Item::cubed(&model.inputs)).only_in(&[CUBING]));
    needs.extend(best_lines::searched_items().map(|item| lines(item).only_in(&[BEST_LINES])));
    let levels = hyper_stats::level_fields();
    needs.push(Need::held("your present hyper stat levels", levels).only_in(&[HYPER_STATS]));
    needs
}
