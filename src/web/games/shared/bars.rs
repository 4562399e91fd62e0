//! A short list of figures, each with a bar that shows its size.

use crate::message::Message;
use crate::model::OutputId;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    Bad,
}

#[derive(Default)]
pub struct Bar {
    pub label: Message,
    /// Small text under the bar.
    pub detail: Message,
    pub value: Message,
    /// The bar's length, in any unit that the list shares. Nothing is drawn unless it is above zero.
    pub size: f64,
    pub tone: Tone,
    /// The output that it shows, which scripts find it by.
    pub output: Option<OutputId>,
    /// A button after the value.
    pub action: Html,
}

impl Tone {
    pub fn of_gain(gain: f64) -> Self {
        match gain {
            _ if gain > 0.0 => Self::Good,
            _ if gain < 0.0 => Self::Bad,
            _ => Self::Neutral,
        }
    }

    fn class(self) -> Option<&'static str> {
        match self {
            Self::Neutral => None,
            Self::Good => Some("good"),
            Self::Bad => Some("bad"),
        }
    }
}

/// A bar of size `full` fills its row. Without one, the longest bar does.
pub fn bars(label: &Message, full: Option<f64>, bars: Vec<Bar>) -> Html {
    let sizes = bars
        .iter()
        .map(|bar| bar.size)
        .filter(|size| size.is_finite());
    let full = full.unwrap_or_else(|| sizes.fold(0.0, f64::max));
    html! {
        <ul class="bars" aria-label={label}>
            { for bars.into_iter().map(|bar| row(bar, full)) }
        </ul>
    }
}

fn row(bar: Bar, full: f64) -> Html {
    let share = bar.size / full;
    let share = if share.is_finite() {
        share.max(0.0)
    } else {
        0.0
    };
    html! {
        <li class={bar.tone.class()}>
            <span>{ bar.label }</span>
            <strong data-output={bar.output.map(|id| id.to_string())}>{ bar.value }</strong>
            <meter aria-hidden="true" value={share.to_string()} />
            if !bar.detail.is_empty() {
                <small>{ bar.detail }</small>
            }
            <div class="bar-action">{ bar.action }</div>
        </li>
    }
}

/// [`bars`] under a small heading.
pub fn titled_bars(title: &Message, full: Option<f64>, list: Vec<Bar>) -> Html {
    html! { <><h3 class="bars-title">{ title }</h3>{ bars(title, full, list) }</> }
}
