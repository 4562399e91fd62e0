//! Small pieces of text: notes, warnings, badges and labels.

use crate::message::{Message, message};
use std::fmt::Display;
use yew::prelude::*;

/// The tooltip of a control, which a screen reader takes as its description.
pub const SAMPLE_TITLE: Message = message!("sample-value");

/// A remark in small type, or nothing for no text.
pub fn note(text: impl Display) -> Html {
    paragraph("note", text.to_string())
}

/// Something that could change the player's decision, or nothing for no text.
pub fn warning(text: impl Display) -> Html {
    paragraph("warning", text.to_string())
}

/// A word or two in a small coloured label. `class` gives the colour.
pub fn badge(class: &'static str, text: impl Display) -> Html {
    html! { <span class={classes!("badge", class)}>{ text.to_string() }</span> }
}

fn paragraph(class: &'static str, text: String) -> Html {
    html! {
        if !text.is_empty() {
            <p {class}>{ text }</p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ProblemProps {
    pub text: AttrValue,
}

#[component]
pub fn Problem(ProblemProps { text }: &ProblemProps) -> Html {
    html! { <p class="problem" role="alert">{ text }</p> }
}

#[derive(PartialEq, Properties)]
pub struct TitledProps {
    pub title: AttrValue,
    pub children: Html,
}

/// A control beside its label.
#[component]
pub fn Labelled(TitledProps { title, children }: &TitledProps) -> Html {
    html! { <label class="field"><span>{ title }</span>{ children.clone() }</label> }
}
