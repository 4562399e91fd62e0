//! A damage calculator that says which of two upgrades is better, and where the answer changes.
//!
//! Each call takes and gives the same JSON as the page's JavaScript API, which `docs/api.md` describes.
//!
//! ```
//! let request = serde_json::json!({
//!     "game": "custom",
//!     "formula": "input attack = 100\ninput speed = 2\ndamage = attack * speed",
//!     "a": {"attack": 10},
//!     "b": {"speed": 0.5},
//! });
//! assert_eq!(breakeven::compare(&request)?["winner"], "b");
//! # Ok::<(), breakeven::Error>(())
//! ```

// Much of the crate serves only the page. Dead code is caught where the page is built.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

mod analysis;
mod api;
mod chart;
mod fault;
mod formats;
mod formula;
mod games;
mod model;
mod ranking;
mod search;
mod session;
mod text;
mod wording;

/// For this package's own binaries. Not part of the public API.
#[cfg(feature = "javascript")]
#[doc(hidden)]
pub use api::javascript;

/// Likewise.
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

#[cfg(feature = "bench")]
mod bench;
#[cfg(fuzzing)]
pub mod fuzz;

pub use api::{
    Error, boundary, calculate, compare, link, odds, optimise, read_character, upgrades,
};
