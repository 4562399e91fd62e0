//! Avoids redrawing a chart or a table that is scrolled out of view.

use crate::web::browser::in_view::use_is_in_view;
use yew::prelude::*;

/// What is this near the window is drawn, so that it is ready when it scrolls in.
const VIEW_MARGIN: &str = "100px";

/// What `latest` was when the element was last in view.
#[hook]
pub fn use_last_seen<T: Clone + 'static>(node: &NodeRef, latest: &T) -> T {
    let is_in_view = use_is_in_view(node, VIEW_MARGIN);
    let seen = use_mut_ref(|| latest.clone());
    if is_in_view {
        seen.replace(latest.clone());
    }
    seen.borrow().clone()
}
