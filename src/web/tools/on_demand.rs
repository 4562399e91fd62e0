//! Views whose code is fetched when they are first shown.

use crate::message::message;
use crate::session::Notice;
use crate::web::design::{Button, Problem, note};
use crate::web::fetching::Fetch;
use std::any::Any;
use std::cell::RefCell;
use yew::platform::spawn_local;
use yew::prelude::*;

/// A function that renders its subject.
pub type View<T> = fn(&T) -> Html;

pub struct LazyView<T> {
    pub name: &'static str,
    pub fetch: fn() -> Fetch<View<T>>,
}

impl<T> PartialEq for LazyView<T> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// `on_demand!(file, name: Subject = view)` is the [`LazyView`] that shows a `Subject` with `view`.
macro_rules! on_demand {
    ($file:ident, $name:ident: $subject:ty = $view:expr) => {
        $crate::web::tools::LazyView {
            name: stringify!($name),
            fetch: || $crate::web::fetching::fetched!($file, $name: $crate::web::tools::View<$subject> = $view),
        }
    };
}
pub(crate) use on_demand;

thread_local! {
    /// The views that have been fetched, by name. These are shown at once, without a loading message.
    static FETCHED: RefCell<Vec<(&'static str, Box<dyn Any>)>> = RefCell::default();
}

#[derive(PartialEq, Properties)]
struct OnDemandProps<T: PartialEq> {
    lazy_view: LazyView<T>,
    subject: T,
}

#[component]
fn OnDemand<T: PartialEq + 'static>(
    OnDemandProps { lazy_view, subject }: &OnDemandProps<T>,
) -> Html {
    let render = use_force_update();
    let has_failed = use_state_eq(|| false);
    let LazyView { name, fetch } = *lazy_view;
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
            <Button text={message!("try-again")} onpress={move |()| has_failed.set(false)} />
        } else {
            { note(message!("loading-screen")) }
        }
    }
}

impl<T: Clone + PartialEq + 'static> LazyView<T> {
    pub fn show(self, subject: &T) -> Html {
        html! { <OnDemand<T> lazy_view={self} subject={subject.clone()} /> }
    }
}
