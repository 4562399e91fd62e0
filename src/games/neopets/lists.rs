//! Weapons, abilities and challengers by name. `docs/games/neopets.md` describes the columns.

use crate::games::big_table::{Row, Section, sections};
use std::sync::LazyLock;

pub struct Lists {
    pub weapons: Section,
    pub abilities: Section,
    pub challengers: Section,
}

pub static LISTS: LazyLock<Lists> = LazyLock::new(|| {
    let [weapons, abilities, challengers] = sections!("neopets.txt");
    Lists {
        weapons,
        abilities,
        challengers,
    }
});

/// A weapon or an ability. Either may be in the other's field.
pub fn listed(name: &str) -> Option<&'static Row> {
    let weapon = LISTS.weapons.rows_of(name).first();
    weapon.or_else(|| LISTS.abilities.rows_of(name).first())
}

/// How far a row's figures can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    Listed,
    /// What an article states. It may do more.
    Partial,
    /// From fans' calculators alone.
    Doubtful,
    NoFigures,
}

impl Trust {
    pub fn of(row: &Row) -> Self {
        match row.text("trust") {
            "partial" => Self::Partial,
            "doubtful" => Self::Doubtful,
            "none" => Self::NoFigures,
            _ => Self::Listed,
        }
    }
}

/// What a player should know about a row's figures. It is empty for most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reservation(pub &'static Row);
