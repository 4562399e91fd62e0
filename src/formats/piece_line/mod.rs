//! Reads one piece of gear from a typed line, such as `profane 3 crit 71 cdmg 40`.
//!
//! The set, the slot, the stats and the marks may come in any order. A name may be shortened to its initials or to the
//! starts of its words. A typo, or a word that could mean two things, is a [`LineProblem`] and is never guessed at.

mod names;
mod parts;
mod problem;
mod reader;
#[cfg(test)]
mod tests;
mod tokens;

pub use problem::LineProblem;
pub use reader::{LONGEST_LINE, LineReader, TypedPiece};
