//! The upgrade planner, and the calculators that work alone.

mod answers;
mod budget;
mod calculator;
mod depth;
mod market;
mod money_map;
mod planner;
mod record;

pub use calculator::Calculator;
pub use planner::Planner;
