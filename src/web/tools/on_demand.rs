//! Views whose code is fetched when they are first shown.

use super::search::Search;
use crate::model::ToolId;
use crate::session::Notice;
use crate::web::context::Screen;
use crate::web::fetching::Fetch;
use crate::web::forms::{Button, Problem, note};
use std::any::Any;
use std::cell::RefCell;
use yew::platform::spawn_local;
use yew::prelude::*;

/// What a tool's view is made from.
#[derive(Clone, PartialEq)]
pub struct OpenTool {
    pub screen: Screen,
    pub id: ToolId,
    pub search: Search,
}

/// Shows what it is given.
pub type View<T> = fn(&T) -> Html;

pub struct Part<T> {
    pub name: &'static str,
    pub fetch: fn() -> Fetch<View<T>>,
}

impl<T> PartialEq for Part<T> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// `on_demand!(file, name: Subject = view)` is the [`Part`] that shows a `Subject` with `view`.
macro_rules! on_demand {
    ($file:ident, $name:ident: $subject:ty = $view:expr) => {
        $crate::web::tools::Part {
            name: stringify!($name),
            fetch: || $crate::web::fetching::fetched!($file, $name: $crate::web::tools::View<$subject> = $view),
        }
    };
}
pub(crate) use on_demand;

thread_local! {
    /// Each [`View`] with its part's name. One that is here is shown at once, with no word of loading.
    static FETCHED: RefCell<Vec<(&'static str, Box<dyn Any>)>> = RefCell::default();
}

#[derive(PartialEq, Properties)]
struct OnDemandProps<T: PartialEq> {
    part: Part<T>,
    subject: T,
}

#[component]
fn OnDemand<T: PartialEq + 'static>(OnDemandProps { part, subject }: &OnDemandProps<T>) -> Html {
    let render = use_force_update();
    let has_failed = use_state_eq(|| false);
    let Part { name, fetch } = *part;
    let view = FETCHED.with_borrow(|views| {
        let (_, view) = views.iter().find(|(known, _)| *known == name)?;
        view.downcast_ref::<View<T>>().copied()
    });
    let wanted = (view.is_none() && !*has_failed).then_some(name);
    let failure = has_failed.setter();
    use_effect_with(wanted, move |wanted| {
        let Some(name) = *wanted else { return };
        spawn_local(async move {
            let Some(view) = fetch().await else {
                return failure.set(true);
            };
            FETCHED.with_borrow_mut(|views| views.push((name, Box::new(view))));
            render.force_update();
        });
    });
    view.map_or_else(|| not_here_yet(has_failed), |view| view(subject))
}

fn not_here_yet(has_failed: UseStateHandle<bool>) -> Html {
    html! {
        if *has_failed {
            <Problem text={Notice::PartMissing.to_string()} />
            <Button text="Try again" onpress={move |()| has_failed.set(false)} />
        } else {
            { note("Loading…") }
        }
    }
}

impl<T: Clone + PartialEq + 'static> Part<T> {
    pub fn show(self, subject: &T) -> Html {
        html! { <OnDemand<T> part={self} subject={subject.clone()} /> }
    }
}
