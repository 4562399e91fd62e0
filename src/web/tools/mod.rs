//! The tools that every game can use.

mod answerable;
mod asked_boxes;
mod character;
mod compare;
mod gear;
mod maps;
mod on_demand;
mod pinned_answer;
mod queries;
mod search_results;
pub mod sharing;
mod verdict;

pub use answerable::IfAnswerable;
pub use asked_boxes::AskedBoxes;
pub use character::example::ExampleBanner;
pub use character::overview::{OverviewCard, OverviewEntry, OverviewPart, PartLayout};
pub use character::reset_controls::ResetControls;
pub use character::results::{Results, calculation, warnings};
pub use character::tool::character_tool;
pub use compare::deciding_boxes::DecidingBoxes;
pub use compare::tool::Compare;
pub use gear::extras::{GearExtras, GearPicture, set_class};
pub use gear::tool::{gear_tool, gear_tool_with};
pub use maps::document_map::{DocumentMap, MapMarker, Placement};
pub use maps::publish::publishing;
pub use maps::result_and_outcome::{
    OutcomeMap, OutcomeVerdict, map_if_for_everyone, outcome_tool, result_tool,
};
pub(crate) use on_demand::on_demand;
pub use on_demand::{LazyView, View};
pub use queries::query::{QueryState, WORKING, use_query, use_query_if};
pub use queries::search::{Search, use_search};
pub use queries::stale_answer::{StaleAnswer, greyed_if};
pub use search_results::build::FoundBuild;
pub use search_results::list::{SearchResults, TopMenu};
pub use verdict::{SCREEN_ID, Verdict};
