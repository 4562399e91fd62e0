//! Whether to swap a worn item for another, counting the set effects that are gained and lost.

mod advice;
mod other_item;
mod outfit;
mod problem;

pub use advice::{SwapAdvice, advice, exchange};
pub use other_item::{choose_slot, fields, keeps_other_item, other_item};
pub use outfit::{OutfitChange, SwapSide, outfit};
pub use problem::{SwapProblem, check_known};
