//! Blade & Soul NEO. `docs/games/blade-and-soul.md` gives the formula and its sources.
//!
//! This is the smallest game, and the one to copy when adding another. A game gives its `fields`, a `formula` over
//! them, and an `adviser` that sets up the page. Its tables are in `data/`, and its words are in
//! `static/locales/en/blade_and_soul.ftl`.

mod adviser;
mod curves;
mod fields;
mod formula;
mod gear;
pub mod ids;
pub mod pictures;
#[cfg(test)]
mod tests;

use crate::formats;
use crate::formats::pictures::PictureRules;
use crate::games::table::{Table, table};
use crate::games::{GameCalls, GameModule};
use crate::message::Message;
use crate::model::{
    DataVersion, Destination, Example, Game, GameId, GameTool, Inputs, Limits, MapKind, Rules,
};
use ids::*;
use strum::{EnumIter, IntoStaticStr};

pub const ID: GameId = GameId::fixed("blade_and_soul");

static MANIFEST: Table<DataVersion> = table!("blade_and_soul/data/manifest.csv");

#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    Gear,
    Compare,
    Map,
    Character,
}

impl GameTool for Tool {
    fn destination(self) -> Destination {
        match self {
            Self::Gear => Destination::Gear,
            Self::Compare | Self::Map => Destination::Compare,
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
            Self::Compare | Self::Character => None,
            Self::Map | Self::Gear => Some(MapKind::Result),
        }
    }
}

pub struct BladeAndSoul;

impl GameModule for BladeAndSoul {
    const ID: GameId = ID;
    const CALLS: GameCalls = GameCalls {
        read_panel: Some(pictures::SoulShieldPictures::respond),
        ..GameCalls::NONE
    };

    fn game() -> Game {
        let rules = Rules {
            gear: Some(gear::gear()),
            ..Rules::new(ID, fields::all(), DAMAGE, formula::BladeAndSoulMechanics)
        };
        Game {
            example: example(&rules),
            rules: rules.into(),
            tools: Tool::all(&ID),
            starter: Inputs::default(),
            outside_formula: Message::default(),
            manifest: &MANIFEST,
            adviser: Box::new(adviser::BladeAndSoulAdviser),
        }
    }
}

/// What a player sees on a first visit.
fn example(rules: &Rules) -> Example {
    let items = formats::table::read(include_str!("example.csv"), rules)
        .expect("the example's table reads");
    Example {
        inputs: Inputs::of(&[
            (ATTACK_POWER, 700.0),
            (CRIT_RATING, 1500.0),
            (CRIT_DAMAGE_RATING, 1000.0),
            (ACCURACY, 720.0),
            (CRIT_PCT, 55.4),
            (CRIT_DAMAGE_PCT, 218.7),
            (BOSS_HP, 1e6),
            (HITS_PER_SECOND, 3.0),
            (ENRAGE_SECONDS, 360.0),
        ]),
        inventory: items.inventory,
        limits: Limits {
            minimum: [(ACCURACY, 700.0)].into(),
            ..Limits::default()
        },
        ..Example::default()
    }
}
