//! The expression graph that every tool works on, its evaluators, its parser and its printer.
//!
//! Values are `f64`. NaN means "undefined", and spreads to everything computed from it, except through the branch of
//! an `if` that is not taken.

mod columns;
mod difference;
mod dissection;
mod expr;
mod forms;
mod graph;
mod interval;
pub mod language;
mod lines;
pub mod noise;
mod op;
mod plane;
mod printer;
mod program;
mod rows;
mod simd;
mod slopes;
mod stacking;
mod survey;
#[cfg(test)]
mod survey_tests;
#[cfg(test)]
pub mod tests;

pub use difference::Changed;
pub use dissection::Leaf;
pub use expr::{Builder, Expr};
pub use forms::OfForms;
pub use graph::{Graph, Step};
pub use interval::Interval;
pub use language::{SyntaxError, SyntaxProblem, parse};
pub use plane::{Plane, Scale};
pub use printer::print_working;
pub use program::Program;
pub use rows::Rows;
pub use slopes::Bounds;
pub use stacking::Stacking;
pub use survey::Surveyor;
