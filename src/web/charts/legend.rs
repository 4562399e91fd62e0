//! A chart's legend, as text that wraps and can be read out.

use crate::chart::svg::{css_colour, dashes};
use crate::chart::{LegendEntry, SWATCH_SIZE, Swatch};
use crate::message::message;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LegendProps {
    pub keys: Vec<LegendEntry>,
}

#[component]
pub fn Legend(LegendProps { keys }: &LegendProps) -> Html {
    let [width, height] = SWATCH_SIZE;
    let across = format!("M0 {}H{width}", height / 2.0);
    let key = |LegendEntry { label, swatch }: &LegendEntry| {
        let (colour, thickness, pattern) = match swatch {
            Swatch::Fill(colour) => (*colour, height, None),
            Swatch::Line(stroke) => (stroke.colour, stroke.width, Some(dashes(stroke))),
        };
        html! {
            <li>
                <svg width={width.to_string()} height={height.to_string()} aria-hidden="true">
                    <path d={across.clone()} stroke={css_colour(colour)}
                        stroke-width={thickness.to_string()} stroke-dasharray={pattern} />
                </svg>
                { label }
            </li>
        }
    };
    html! { <ul class="legend" aria-label={message!("map-legend")}>{ for keys.iter().map(key) }</ul> }
}
