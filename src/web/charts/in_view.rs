//! Avoids redrawing a chart or a table that is scrolled out of view.

use crate::web::browser::dom;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

/// What `latest` was when the element was last in view.
#[hook]
pub fn use_last_seen<T: Clone + 'static>(node: &NodeRef, latest: &T) -> T {
    let is_in_view = use_state_eq(|| true);
    let setter = is_in_view.setter();
    use_effect_with(node.clone(), move |node| {
        let element: Element = node.cast().expect("the element has been rendered");
        let on_change = Closure::<dyn Fn(bool)>::new(move |is_in_view| setter.set(is_in_view));
        let stop = dom::observe_view(&element, &on_change);
        move || drop((stop.call0(&JsValue::NULL), on_change))
    });
    let seen = use_mut_ref(|| latest.clone());
    if *is_in_view {
        seen.replace(latest.clone());
    }
    seen.borrow().clone()
}
