//! The best plan for a budget, or the cheapest plan for a boss.
//!
//! Each item's stars, potentials and flame, and each symbol, have goals with a mean cost and a mean result. The plan is
//! the best choice of at most one goal for each. Start reading at `making.rs`.

mod aim;
mod api_call;
#[cfg(feature = "bench")]
mod bench;
mod choice;
mod cube_goals;
mod cube_targets;
mod flame_goals;
mod goal;
mod goals;
#[cfg(any(test, feature = "bench"))]
mod greedy;
mod ied_worth;
mod level_goals;
mod making;
mod passed_over;
mod report;
#[cfg(test)]
mod tests;

pub use aim::Aim;
pub use api_call::plan;
pub use goals::USUAL_PATIENCE_DAYS;
pub use making::{PlanQuery, Plans};
pub use report::{PlanGroup, PlanReport, PlanStep, Timing};
