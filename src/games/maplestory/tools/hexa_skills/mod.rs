//! Which HEXA skill core to level next. `docs/games/maplestory-hexa.md` gives the method and its sources.

mod best_use;
mod class_table;
mod cores;
mod costs;
pub mod fields;
pub mod levelling;
mod matrix;
mod order;
pub mod shares;
#[cfg(test)]
mod tests;

pub use best_use::{BestUseQuery, Held};
pub use cores::{Core, CoreKind, HIGHEST_LEVEL};
pub use costs::Cost;
pub use fields::fields;
pub use matrix::{CoreGains, GainSource, Matrix, Step, total_gain};
pub use order::best_order;
