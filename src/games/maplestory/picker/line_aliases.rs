//! What the game's regions and its players call a line's stat, besides its name on the page.

use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::gain::Stat;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::table::{self, Table, table};
use serde::Deserialize;

#[derive(Deserialize)]
struct StatAliases {
    /// A [`Stat::id`].
    id: String,
    #[serde(deserialize_with = "table::list")]
    aliases: Vec<String>,
}

static ALIASES: Table<StatAliases> = table!("maplestory/data/equipment/line_aliases.csv");

/// The wearer's main stat also goes by the names of [`Attribute::Main`].
pub fn aliases(stat: Stat, wearer: Wearer) -> Vec<String> {
    let as_main = match stat {
        _ if !stat.is_main_of(wearer) => None,
        Stat::Percent(_) => Some(Stat::Percent(Attribute::Main)),
        _ => Some(Stat::Base(Attribute::Main)),
    };
    let ids: Vec<String> = [stat].into_iter().chain(as_main).map(Stat::id).collect();
    let rows = ALIASES.iter().filter(|row| ids.contains(&row.id));
    rows.flat_map(|row| row.aliases.clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_of_a_stat_and_has_aliases() {
        for row in ALIASES.iter() {
            assert!(
                Stat::with_id(&row.id).is_some() && !row.aliases.is_empty(),
                "{}",
                row.id
            );
        }
    }
}
