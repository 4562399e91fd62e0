//! The best builds from slots, candidates, sets and limits, proven. `docs/architecture.md` explains the method.

mod discard;
mod gear;
#[cfg(test)]
mod inventory_tests;
mod lattice;
mod leaders;
mod plane;
mod problem;
mod relaxation;
mod ruler;
mod solver;
mod space;
mod task;
#[cfg(test)]
mod test_formulas;
#[cfg(test)]
mod tests;
mod walk;

pub use discard::discardable;
pub use gear::gear_plan;
pub use leaders::{Goal, Tie};
pub use task::Task;
