//! Functions whose code is fetched when they are first needed.
//!
//! [`fetched!`] marks where such code begins. After linking, `wasm-split` moves whatever can be reached only from there
//! into a file of its own, and the service worker keeps that with the rest of the release.
//!
//! Each set of files that share code costs one more request, so there are only four: `general_tools`, `maplestory`,
//! `maplestory_import` and `other_games`. The last has those games' rules, tables and words as well as their views.

use super::context::Dispatch;
use crate::session::{Action, Notice};
use std::pin::Pin;
use yew::platform::spawn_local;

/// Gives `None` if the code could not be fetched.
pub type Fetch<F> = Pin<Box<dyn Future<Output = Option<F>>>>;

/// `fetched!(file, name: Type = function)` is a [`Fetch`] of a function whose code goes to `file`. No two may have one `name`.
macro_rules! fetched {
    ($file:ident, $name:ident: $type:ty = $function:expr) => {{
        use wasm_split_helpers::{SplitLoaderError, wasm_split};
        #[wasm_split($file, fallible)]
        fn $name() -> std::result::Result<$type, SplitLoaderError> {
            $crate::i18n::load_screens();
            Ok($function)
        }
        Box::pin(async { $name().await.ok() })
    }};
}
pub(crate) use fetched;

/// Calls `then` with the function once its code has loaded. If loading fails, shows a notice instead.
pub fn once_fetched<F: 'static>(
    dispatch: &Dispatch,
    fetch: Fetch<F>,
    then: impl FnOnce(F, &Dispatch) + 'static,
) {
    let dispatch = dispatch.clone();
    spawn_local(async move {
        match fetch.await {
            Some(function) => then(function, &dispatch),
            None => dispatch.send(Action::Notify(Some(Notice::PartMissing))),
        }
    });
}
