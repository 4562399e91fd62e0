//! Attribute steps, perks, abilities and bosses by name. `docs/games/new-world.md` describes the columns.

use super::ids::{ABILITY, BOSS};
use crate::games::big_table::{Row, Section, sections};
use crate::model::Inputs;
use std::sync::LazyLock;

pub struct Lists {
    /// Those that affect damage, by attribute and then by points.
    pub steps: Section,
    /// A row for each effect.
    pub perks: Section,
    /// A row for each part.
    pub abilities: Section,
    /// What an ability adds to its own hits.
    pub ability_bonuses: Section,
    pub bosses: Section,
}

pub static LISTS: LazyLock<Lists> = LazyLock::new(|| {
    let [steps, perks, abilities, ability_bonuses, bosses] = sections!("new_world.txt");
    Lists {
        steps,
        perks,
        abilities,
        ability_bonuses,
        bosses,
    }
});

/// The parts of the ability that the player has named, whichever weapon it is for.
pub fn named_ability(inputs: &Inputs) -> &'static [Row] {
    match inputs.text(&ABILITY) {
        "" => &[],
        name => LISTS.abilities.rows_of(name),
    }
}

pub fn named_boss(inputs: &Inputs) -> Option<&'static Row> {
    match inputs.text(&BOSS) {
        "" => None,
        name => LISTS.bosses.rows_of(name).first(),
    }
}
