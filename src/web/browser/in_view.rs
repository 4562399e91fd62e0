//! Tells whether an element is scrolled into view.

use super::dom;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

/// `margin` grows or shrinks the window, and is written as in CSS.
#[hook]
pub fn use_is_in_view(node: &NodeRef, margin: &'static str) -> bool {
    let is_in_view = use_state_eq(|| true);
    let setter = is_in_view.setter();
    use_effect_with(node.clone(), move |node| {
        let element: Element = node.cast().expect("the element has been rendered");
        let on_change = Closure::<dyn Fn(bool)>::new(move |is_in_view| setter.set(is_in_view));
        let stop = dom::observe_view(&element, margin, &on_change);
        move || drop((stop.call0(&JsValue::NULL), on_change))
    });
    *is_in_view
}
