//! The fields that say what a player earns.

use super::crystals::{CRYSTALS, Crystal};
use crate::games::maplestory::tools::upgrades::fields::MOST_MESO;
use crate::message::ToMessage;
use crate::model::{Field, FieldId};

/// A record with the party size of each boss that the player runs.
pub const BOSS_RUNS: FieldId = FieldId::fixed("boss_runs");
/// A record with the solo price of each crystal whose listed price the player has corrected.
pub const CRYSTAL_PRICES: FieldId = FieldId::fixed("crystal_prices");
pub const INCOME: FieldId = FieldId::fixed("income");
/// The column of the income that holds the meso from everything but these bosses, in a week.
pub const OTHER_INCOME: FieldId = FieldId::fixed("other_income");

pub fn all() -> Vec<Field> {
    let party_size = |crystal: &Crystal| {
        let boss = crystal.boss();
        let size = Field::whole(crystal.column(), 1.0, boss.largest_party().into());
        size.optional().labelled(boss.to_message())
    };
    let price = |crystal: &Crystal| {
        let price = Field::number(crystal.column(), 0.0, MOST_MESO);
        price.optional().labelled(crystal.boss().to_message())
    };
    let other = Field::number(OTHER_INCOME, 0.0, MOST_MESO).none_if_empty();
    vec![
        Field::record(BOSS_RUNS, Vec::from_iter(CRYSTALS.iter().map(party_size))),
        Field::record(CRYSTAL_PRICES, Vec::from_iter(CRYSTALS.iter().map(price))),
        Field::record(INCOME, [other]),
    ]
}
