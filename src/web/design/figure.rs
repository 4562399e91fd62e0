//! Numbers that stand out from the text.

use std::fmt::Display;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FigureProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// The id of the output that it shows, which scripts find it by.
    #[prop_or_default]
    pub output: Option<AttrValue>,
    /// Whether the value is a request for a missing number, and so is set as text.
    #[prop_or_default]
    pub is_request: bool,
    /// Shown under the value.
    #[prop_or_default]
    pub children: Html,
}

/// A large number under its label. Put several side by side in a `figures` element.
#[component]
pub fn Figure(props: &FigureProps) -> Html {
    html! {
        <div class="figure">
            <span>{ &props.label }</span>
            <strong data-output={props.output.clone()} class={props.is_request.then_some("needs")}>{ &props.value }</strong>
            { props.children.clone() }
        </div>
    }
}

/// The text of a gain, green if `amount` is above zero and red if it is below.
pub fn gain(text: impl Display, amount: Option<f64>) -> Html {
    let direction = match amount {
        Some(amount) if amount > 0.0 => Some("up"),
        Some(amount) if amount < 0.0 => Some("down"),
        _ => None,
    };
    html! { <span class={classes!("gain", direction)}>{ text.to_string() }</span> }
}
