//! The Neopets Battledome. `docs/games/neopets.md` gives the rules and their sources.
//!
//! Each folder builds on those before it: `rules/`, `fight/`, `planning/` and `tools/`. `page/` sets up the form.

mod fight;
pub mod ids;
mod page;
pub mod paste;
mod planning;
mod rules;
#[cfg(test)]
mod tests;
mod tools;

pub use fight::attack::{Breakdown, DamageFigures};
pub use fight::summary::{Chance, FightSummary};
pub use page::listed_items::{ListedItem, listed_items};
pub use page::setup::foe_choice_fields;
pub use page::warnings::caveat;
pub use rules::challenger::classic_stats_patch;
pub use rules::fighter::{Fighter, HANDS};
pub use rules::loadout::{is_classic, needs_turn_by_turn};
pub use tools::assumptions::typical_values;
pub use tools::best_move::{BestMoveQuery, MoveRanking};
pub use tools::best_plan::{BestPlanQuery, PlanReport};
pub use tools::fight_report::{FightQuery, FightReport};
pub use tools::odds_table::OddsRow;
pub use tools::training::{TrainingQuery, TrainingReport};

use crate::games::GameModule;
use crate::message::message;
use crate::model::{Destination, Game, GameId, GameTool, Inputs, MapKind, Rules};
use crate::query::QueryRegistry;
use ids::*;
use strum::{EnumIter, IntoStaticStr};

pub const ID: GameId = GameId::fixed("neopets");

#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    Fight,
    #[strum(serialize = "moves")]
    BestMove,
    #[strum(serialize = "plan")]
    BestPlan,
    Training,
    Compare,
    Map,
    Character,
}

impl GameTool for Tool {
    fn destination(self) -> Destination {
        match self {
            Self::Fight | Self::BestMove | Self::BestPlan => Destination::Fight,
            Self::Training => Destination::Upgrade,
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

    fn has_own_chart(self) -> bool {
        self == Self::Fight
    }

    fn map(self) -> Option<MapKind> {
        match self {
            Self::Fight | Self::BestMove | Self::BestPlan | Self::Compare | Self::Character => None,
            Self::Training => Some(MapKind::Outcome),
            Self::Map => Some(MapKind::Result),
        }
    }
}

pub struct Neopets;

impl GameModule for Neopets {
    const ID: GameId = ID;

    fn game() -> Game {
        Game {
            rules: Rules::new(
                ID,
                rules::fields::all(),
                DAMAGE_DEALT,
                rules::formula::Formula,
            )
            .into(),
            tools: Tool::all(&ID),
            example: example().into(),
            starter: Inputs::default(),
            outside_formula: message!("neopets-outside-formula"),
            manifest: &rules::tables::MANIFEST,
            adviser: Box::new(page::setup::Advice),
        }
    }

    fn register_queries(registry: &mut impl QueryRegistry) {
        registry.add::<FightQuery>();
        registry.add::<BestMoveQuery>();
        registry.add::<BestPlanQuery>();
        registry.add::<TrainingQuery>();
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
        .with(&WEAPON_5, "sword_of_the_air_faerie")
        .with(&WEAPON_6, "downsize")
        .with(&WEAPON_TO_BUY, "ghostkersword")
        .with(&FOE_WEAPON_1, "sword_of_skardsen")
        .with(&FOE_WEAPON_2, "scarab_ring")
}
