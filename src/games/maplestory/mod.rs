//! MapleStory (PC). `docs/games/maplestory.md` gives the formula and its sources.

pub mod equipment;
mod example;
mod fields;
pub mod ids;
pub mod import;
mod mechanics;
pub mod migrate;
pub mod page;
pub mod picker;
pub mod pictures;
pub mod rules;
#[cfg(test)]
mod tests;
pub mod tools;

pub use ids::Tool;

use crate::formats::pictures::PictureRules;
use crate::games::table::{Table, table};
use crate::games::{GameCalls, GameModule};
use crate::message::Message;
use crate::model::{ChoiceId, DataVersion, Game, GameId, GameTool, Inputs, Rules};
use crate::query::QueryRegistry;
use ids::*;

pub const ID: GameId = GameId::fixed("maplestory");

static MANIFEST: Table<DataVersion> = table!("maplestory/data/manifest.csv");

pub struct MapleStory;

impl GameModule for MapleStory {
    const ID: GameId = ID;
    const CALLS: GameCalls = GameCalls {
        odds: Some(tools::upgrades::odds),
        upgrades: Some(tools::upgrades::upgrades),
        plan: Some(tools::upgrades::plan::plan),
        readiness: Some(tools::clears::readiness),
        read_character: Some(import::read_character),
        read_panel: Some(pictures::MapleStoryPictures::respond),
    };

    fn game() -> Game {
        let rules = Rules {
            sums: fields::sums(),
            totals: rules::stats::totals(),
            ..Rules::new(ID, fields::all(), BOSS_HIT, mechanics::MapleStoryMechanics)
        };
        Game {
            rules: rules.into(),
            tools: Tool::all(&ID),
            example: example::character(),
            starter: Inputs::default()
                .with(&CLASS_SKILLS, true)
                .with(&SHORT_TIMER, true)
                .with(&TARGET, ChoiceId::fixed("lucid")),
            outside_formula: Message::default(),
            manifest: &MANIFEST,
            adviser: Box::new(page::setup::MapleStoryAdviser),
        }
    }

    fn register_queries(registry: &mut impl QueryRegistry) {
        registry.add::<tools::best_lines::BestLinesSearch>();
        registry.add::<tools::free_gains::FreeGainsQuery>();
        registry.add::<tools::hyper_stats::HyperStatSearch>();
        registry.add::<tools::legion::LegionSearch>();
        registry.add::<tools::hexa_search::HexaSearch>();
        registry.add::<tools::hexa_skills::BestUseQuery>();
        tools::upgrades::register_queries(registry);
        tools::upgrades::new_items::register_queries(registry);
    }
}
