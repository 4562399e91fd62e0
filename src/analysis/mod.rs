//! What a formula says about a choice: which option wins, by how much, and where that changes.

mod compare;
pub mod map;
mod plot;
mod root;
mod side_by_side;
mod worth;

pub use compare::{Comparison, Contest, Winner, gain};
pub use plot::{Plot, shown_axes};
pub use side_by_side::fields_in_use;
pub use worth::worth;
