//! The expression graph that every tool works on, its evaluators, its parser and its printer.
//!
//! Values are `f64`. NaN means "undefined", and spreads to everything computed from it, except through the branch of
//! an `if` that is not taken.

mod columns;
mod commas;
mod difference;
mod expr;
mod forms;
mod graph;
mod interval;
mod lexer;
mod lines;
pub mod noise;
mod op;
mod parser;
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
mod syntax;
#[cfg(test)]
pub mod tests;

pub use difference::Changed;
pub use expr::{Builder, Expr};
pub use forms::OfForms;
pub use graph::{Graph, Rounding, Step};
pub use interval::Interval;
pub use parser::{Declaration, SplitNumber, parse};
pub use plane::{Plane, Scale};
pub use printer::{print_source, print_working};
pub use program::Program;
pub use rows::Rows;
pub use slopes::Bounds;
pub use stacking::Stacking;
pub use survey::Surveyor;
pub use syntax::{Arguments, Expected, SyntaxError, SyntaxProblem, Token};
