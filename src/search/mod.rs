//! The best builds from slots, candidates, sets and limits, proven. `docs/architecture.md` explains the method.

mod discard;
mod edges;
mod gear;
#[cfg(test)]
mod inventory_tests;
mod lattice;
mod leaders;
mod memory;
mod obstacle;
mod part;
mod plane;
mod problem;
mod region;
mod relaxation;
mod ruler;
mod samples;
mod solver;
mod space;
mod task;
#[cfg(test)]
mod test_formulas;
#[cfg(test)]
mod tests;
mod tilt;
mod walk;

pub use discard::discardable;
pub use gear::{Locks, WORN_PIECES, gear_plan};
pub use leaders::{BUILDS_PER_RESULT, Goal, Tie};
pub use obstacle::{Miss, Obstacle};
pub use task::Task;
