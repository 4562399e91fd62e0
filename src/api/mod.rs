//! The calls that the page, the JavaScript module and Rust programs share. `docs/api.md` gives their JSON.

pub mod calls;
mod findings;
#[cfg(feature = "javascript")]
pub mod javascript;
pub mod job;
mod public;
pub mod report;

#[cfg(any(test, feature = "bench"))]
pub use calls::read;
pub use public::{
    Error, boundary, calculate, compare, link, odds, optimise, read_character, upgrades,
};
