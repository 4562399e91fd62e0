//! The character that a first visit shows.

use super::ids::*;
use crate::model::{ChoiceId, Inputs};

pub fn inputs() -> Inputs {
    let stats = Inputs::of(&[
        (MAIN_BASE, 5200.0),
        (MAIN_PCT, 420.0),
        (MAIN_FLAT, 21_000.0),
        (SECONDARY_BASE, 2400.0),
        (SECONDARY_PCT, 110.0),
        (SECONDARY_FLAT, 400.0),
        (ATT_BASE, 2100.0),
        (ATT_PCT, 78.0),
        (DAMAGE_PCT, 85.0),
        (BOSS_PCT, 340.0),
        (FINAL_PCT, 40.0),
        (IED, 93.5),
        (CRIT_RATE, 100.0),
        (CRIT_DAMAGE, 92.0),
        (LEVEL, 275.0),
        (ARCANE_FORCE, 1350.0),
        (SACRED_FORCE, 300.0),
    ]);
    stats
        .with(&CLASS, ChoiceId::fixed("night_lord"))
        .with(&CLASS_SKILLS, true)
        .with(&SHORT_TIMER, true)
        .with(&TARGET, ChoiceId::fixed("lucid"))
}
