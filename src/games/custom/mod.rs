//! Any game: a calculator that a player types. `docs/formulas.md` describes the language.

mod examples;
mod export;
mod identity;
mod page_setup;
mod rules;
#[cfg(test)]
mod tests;
mod versions;

pub use examples::{EXAMPLES, STARTERS, Starter, is_built_in, new_text};
pub use export::from_game;
pub use identity::{Relation, relation};
pub use rules::{Custom, ID, Tool, first_example, game, title};
pub use versions::{has_own_formula, retitled, with_formula, with_version};
