//! What a formula says about a choice: which option wins, by how much, and where that changes.

mod compare;
pub mod map;
mod root;
mod verdict;
mod worth;

pub use compare::{Comparison, Winner, gain};
pub use verdict::{Verdict, describe};
pub use worth::worth;
