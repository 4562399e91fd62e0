//! New World: Aeternum. `docs/games/new-world.md` gives the formula and its sources.
//!
//! Each folder uses only those before it: `tables` reads the files in `data/`, `rules` writes the formula, `page` sets up
//! the form and explains the inputs, and `tools` computes what the game's own tabs show.

mod example;
pub mod ids;
pub mod page;
pub mod rules;
pub mod tables;
#[cfg(test)]
mod tests;
pub mod tools;

use crate::games::GameModule;
use crate::games::table::{Table, table};
use crate::message::message;
use crate::model::{DataVersion, Destination, Game, GameId, GameTool, MapKind, Rules};
use crate::query::QueryRegistry;
use strum::{EnumIter, IntoStaticStr};

pub const ID: GameId = GameId::fixed("new_world");

static MANIFEST: Table<DataVersion> = table!("new_world/data/manifest.csv");

#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    Hits,
    Compare,
    Map,
    Perks,
    Gems,
    Attributes,
    Character,
}

impl GameTool for Tool {
    fn destination(self) -> Destination {
        match self {
            Self::Hits => Destination::Fight,
            Self::Compare | Self::Map => Destination::Compare,
            Self::Perks | Self::Gems | Self::Attributes => Destination::Upgrade,
            Self::Character => Destination::Character,
        }
    }

    fn tab(self) -> Self {
        match self {
            Self::Map => Self::Compare,
            own => own,
        }
    }

    fn map(self) -> Option<MapKind> {
        match self {
            Self::Map => Some(MapKind::Result),
            Self::Compare
            | Self::Character
            | Self::Perks
            | Self::Hits
            | Self::Gems
            | Self::Attributes => None,
        }
    }
}

pub struct NewWorld;

impl GameModule for NewWorld {
    const ID: GameId = ID;

    fn game() -> Game {
        Game {
            rules: Rules::new(
                ID,
                rules::fields::all(),
                ids::MEAN_HIT,
                rules::NewWorldMechanics,
            )
            .into(),
            tools: Tool::all(&ID),
            example: example::example(),
            starter: example::starter(),
            outside_formula: message!("new_world-outside-formula"),
            manifest: &MANIFEST,
            adviser: Box::new(page::NewWorldAdviser),
        }
    }

    fn register_queries(registry: &mut impl QueryRegistry) {
        registry.add::<tools::attribute_split::AttributeSearch>();
        registry.add::<tools::gem_table::GemQuery>();
        registry.add::<tools::perk_advice::PerkQuery>();
    }
}
