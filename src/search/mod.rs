//! Finds the best builds from slots, candidates, sets and limits, and proves that no others are better.
//!
//! The method is branch and reduce, which `docs/methods.md` outlines. Start reading at `task.rs`, which turns a
//! game's plan into numbers, and `solver.rs`, which has the main loop.

mod best_builds;
mod bounds;
mod branching;
mod count_graph;
mod gear;
mod greedy;
mod obstacle;
mod problem;
mod region;
mod set_decisions;
mod solver;
mod space;
mod task;
#[cfg(test)]
mod tests;

pub use best_builds::{BUILDS_PER_RESULT, Goal, Tie};
pub use gear::discard::discardable;
pub use gear::farm::{Prospect, prospects};
pub use gear::plan::{Locks, gear_plan, worn_pieces};
pub use obstacle::Obstacle;
pub use task::Task;
