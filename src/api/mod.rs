//! The calls that the page, the JavaScript module and Rust programs share. `docs/api.md` gives their JSON.

pub mod calls;
#[cfg(feature = "javascript")]
pub mod javascript;
#[cfg(any(test, feature = "javascript"))]
pub mod picture;
mod public;
#[cfg(feature = "javascript")]
pub mod worker;

#[cfg(any(test, feature = "bench"))]
pub use calls::read;
pub use public::{
    Error, advise, boundary, calculate, compare, link, odds, optimise, plan, read_character,
    readiness, upgrades,
};
