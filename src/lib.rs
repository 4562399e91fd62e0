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

mod analysis;
mod api;
mod chart;
mod fault;
mod formats;
mod formula;
mod games;
mod i18n;
mod matching;
mod message;
mod model;
mod query;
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

/// What each layer offers to the page, for builds that leave the page out. Not part of the public API.
///
/// With the page nothing is exported, so the compiler finds any code that the page, the worker and the API all leave unused.
#[cfg(not(feature = "web"))]
#[doc(hidden)]
pub mod layers {
    macro_rules! export {
        ($($layer:ident),*) => {$(
            pub mod $layer {
                pub use crate::$layer::*;
            }
        )*};
    }
    export!(
        analysis, chart, fault, formats, formula, games, matching, message, model, query, search,
        session, text, wording
    );
}

#[cfg(feature = "bench")]
mod bench;
#[cfg(fuzzing)]
pub mod fuzz;

pub use api::{
    Error, advise, boundary, calculate, compare, link, odds, optimise, plan, read_character,
    readiness, upgrades,
};
