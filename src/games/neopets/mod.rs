//! The Neopets Battledome. `docs/games/neopets.md` gives the rules and their sources.

mod advice;
mod attack;
mod bag;
mod fields;
mod fight;
mod fighter;
mod formula;
mod guide;
mod hit;
mod icon;
pub mod ids;
mod notation;
#[cfg(test)]
mod odds_tests;
mod pet;
mod spread;
mod summary;
mod tables;
#[cfg(test)]
mod tests;
mod weapon;

pub use advice::{BestMove, Tactic, Trial, Trials, moves, training};
pub use attack::{Breakdown, Damage};
pub use bag::{BagSlot, InUse, bag};
pub use fighter::Fighter;
pub use guide::Warning;
pub use icon::Icon;
pub use notation::NotationFault;
pub use summary::{Chance, Detail, FightSummary, Headline, Precision};
pub use weapon::Unmodelled;

use crate::model::{Game, GameId, Inputs, MapKind, Rules, Tool};
use ids::*;

pub const ID: GameId = GameId::fixed("neopets");

pub fn game() -> Game {
    Game {
        rules: Rules::new(ID, "Neopets", fields::all(), DAMAGE_DEALT, formula::Formula).into(),
        tools: vec![
            Tool::new(FIGHT_TOOL, "Fight"),
            Tool::new(MOVES_TOOL, "Best move"),
            Tool::new(TRAINING_TOOL, "Training").mapping(MapKind::Outcome),
            Tool::compare(),
            Tool::result_map("Damage map"),
        ],
        example: example().into(),
        starter: Inputs::default(),
        outside_formula: "The odds of the fight and luck are left out. \
                          Icons are written in as numbers, random ones by their mean."
            .into(),
        adviser: Box::new(guide::Advice),
    }
}

fn example() -> Inputs {
    let stats = Inputs::of(&[
        (HIT_POINTS, 620.0),
        (STRENGTH, 230.0),
        (DEFENCE, 180.0),
        (LEVEL, 90.0),
        (FOE_HIT_POINTS, 950.0),
        (FOE_STRENGTH, 200.0),
        (FOE_DEFENCE, 130.0),
    ]);
    stats
        .with(&WEAPON_1, "turned_tooth")
        .with(&WEAPON_2, "fan_of_swords")
        .with(&WEAPON_3, "leaf_shield")
        .with(&WEAPON_4, "ghostkerbomb")
        .with(&WEAPON_5, "pike_pike")
        .with(&WEAPON_6, "downsize")
        .with(&FOE_WEAPON_1, "sword_of_skardsen")
        .with(&FOE_WEAPON_2, "scarab_ring")
}
