//! Any game: a formula that the player types. `docs/formulas.md` describes the language.

mod convert;
mod guide;
mod rules;
#[cfg(test)]
mod tests;

pub use convert::{from_game, has_own_formula, with_formula};
pub use guide::Warning;
pub use rules::{EXAMPLES, ID, first_example, game};
