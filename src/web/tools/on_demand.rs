//! Views whose code is fetched when they are first shown.

use super::search::Search;
use crate::model::ToolId;
use crate::session::Notice;
use crate::web::context::Screen;
use crate::web::fetching::Fetch;
use crate::web::forms::{Button, Problem, note};
use std::cell::RefCell;
use std::collections::BTreeMap;
use yew::platform::spawn_local;
use yew::prelude::*;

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
    pub fetch: fn() -> Fetch<View>,
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// `on_demand!(file, name, view)` is the [`Part`] that shows `view`.
macro_rules! on_demand {
    ($file:ident, $name:ident, $view:expr) => {
        $crate::web::tools::Part {
            name: stringify!($name),
            fetch: || $crate::web::fetching::fetched!($file, $name: $crate::web::tools::View = $view),
        }
    };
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
            <><Problem text={Notice::PartMissing.to_string()} /><Button text="Try again" onpress={move |()| has_failed.set(false)} /></>
        },
        None => note("Loading…"),
    }
}

impl Part {
    pub fn show(self, tool: &OpenTool) -> Html {
        html! { <OnDemand part={self} tool={tool.clone()} /> }
    }
}
