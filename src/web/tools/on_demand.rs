//! Views whose code is fetched when they are first shown.
//!
//! [`on_demand!`] marks where such a view begins. After linking, `wasm-split` moves whatever can be reached only from
//! there into a file of its own, and the service worker keeps that with the rest of the release.

use super::search::Search;
use crate::model::ToolId;
use crate::web::context::Screen;
use crate::web::forms::{Button, Problem, note};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::Pin;
use yew::platform::spawn_local;
use yew::prelude::*;

const FAILURE: &str = "This part of the page could not be fetched. Check your connection, or reload the page. \
    Your work is kept.";

/// What a tool's view is made from.
#[derive(Clone, PartialEq)]
pub struct OpenTool {
    pub screen: Screen,
    pub id: ToolId,
    pub search: Search,
}

pub type View = fn(&OpenTool) -> Html;

#[derive(Clone, Copy)]
pub struct Part {
    pub name: &'static str,
    /// Gives `None` if the code could not be fetched.
    pub fetch: fn() -> Pin<Box<dyn Future<Output = Option<View>>>>,
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// `on_demand!(file, name, view)` is the [`Part`] that shows `view`, whose code goes to `file`. No two may have one `name`.
macro_rules! on_demand {
    ($file:ident, $name:ident, $view:expr) => {{
        use wasm_split_helpers::{SplitLoaderError, wasm_split};
        use $crate::web::tools::{Part, View};
        #[wasm_split($file, fallible)]
        fn $name() -> Result<View, SplitLoaderError> {
            Ok($view)
        }
        Part {
            name: stringify!($name),
            fetch: || Box::pin(async { $name().await.ok() }),
        }
    }};
}
pub(crate) use on_demand;

thread_local! {
    /// By their parts' names. A view that is here is shown at once, with no word of loading.
    static FETCHED: RefCell<BTreeMap<&'static str, View>> = RefCell::default();
}

#[derive(PartialEq, Properties)]
pub struct OnDemandProps {
    pub part: Part,
    pub tool: OpenTool,
}

#[component]
pub fn OnDemand(OnDemandProps { part, tool }: &OnDemandProps) -> Html {
    let render = use_force_update();
    let has_failed = use_state_eq(|| false);
    let view = FETCHED.with_borrow(|views| views.get(part.name).copied());
    let wanted = (view.is_none() && !*has_failed).then_some(*part);
    let failure = has_failed.setter();
    use_effect_with(wanted, move |wanted| {
        let Some(part) = *wanted else { return };
        spawn_local(async move {
            let Some(view) = (part.fetch)().await else {
                return failure.set(true);
            };
            FETCHED.with_borrow_mut(|views| views.insert(part.name, view));
            render.force_update();
        });
    });
    match view {
        Some(view) => view(tool),
        None if *has_failed => html! {
            <><Problem text={FAILURE} /><Button text="Try again" onpress={move |()| has_failed.set(false)} /></>
        },
        None => note("Loading…"),
    }
}

impl Part {
    pub fn show(self, tool: &OpenTool) -> Html {
        html! { <OnDemand part={self} tool={tool.clone()} /> }
    }
}
