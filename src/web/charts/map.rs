//! A map on the page: its canvas, and the readout under the pointer.

use super::export::{Exported, SaveAs};
use super::in_view::use_last_seen;
use super::legend::Legend;
use super::marker::{MarkerHandle, client_position};
use super::readout::readout;
use super::spec::MapSpec;
use super::use_canvas::use_canvas;
use crate::analysis::map::Point;
use crate::chart::{Area, is_by_winner};
use crate::message::{Message, message};
use crate::model::Axes;
use crate::web::design::note;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct MapChartProps {
    pub spec: Rc<MapSpec>,
    pub title: AttrValue,
    pub is_title_shown: bool,
    /// What the chart shows and what it says, for screen readers.
    pub description: AttrValue,
    /// The values that the map assumes, for a map that is read without the form beside it.
    pub caption: Option<AttrValue>,
}

#[component]
pub fn MapChart(props: &MapChartProps) -> Html {
    let MapChartProps {
        spec,
        title,
        description,
        caption,
        ..
    } = props;
    let canvas = use_canvas();
    let hover = use_state_eq(|| None::<Point>);
    let held_axes = use_state_eq(|| None::<Axes>);
    let chart = use_node_ref();
    let onhold = use_callback(
        (held_axes.setter(), chart.clone()),
        |axes: Option<Axes>, (setter, chart)| {
            fix_heights_above(chart, axes.is_some());
            setter.set(axes)
        },
    );
    let held = use_memo((spec.clone(), (*held_axes).clone()), |(spec, axes)| {
        let axes = axes
            .clone()
            .filter(|axes| spec.player.is_some() && *axes != spec.plot.axes)?;
        Some(Rc::new(spec.held_at(axes)))
    });
    let spec = held.as_ref().as_ref().unwrap_or(spec);
    let seen = use_last_seen(&chart, spec);
    // Mark an outdated map, so that a screenshot of the whole page does not show it as current.
    let is_stale = !Rc::ptr_eq(&seen, spec);
    let drawn_from = (seen, canvas.settings);
    let last_base_layer = use_mut_ref(|| None);
    let drawing = use_memo(drawn_from.clone(), |(spec, settings)| {
        let drawing = spec.draw(&settings.as_ref()?.render_target(), last_base_layer.take())?;
        last_base_layer.replace(Some(drawing.base_layer.clone()));
        Some(drawing)
    });
    use_effect_with(drawn_from, {
        let canvas = canvas.clone();
        let drawing = drawing.clone();
        move |_| {
            if let Some(drawing) = &*drawing {
                canvas.paint(|painter, canvas, settings| painter.map(canvas, settings, drawing));
            }
        }
    });
    let drawing = drawing.as_ref().as_ref();
    let area = drawing.map(|drawing| drawing.base_layer.area);
    let notes = drawing
        .map(|drawing| Message::sentences(&drawing.notes).to_string())
        .unwrap_or_default();
    let onpoint = {
        let hover = hover.setter();
        let node = canvas.node.clone();
        Callback::from(move |event: PointerEvent| {
            let point = area.and_then(|area| pointed_at(&event, &node, area));
            hover.set(point.filter(|point| point.iter().all(|share| (0.0..=1.0).contains(share))));
        })
    };
    let onpointerleave = {
        let hover = hover.setter();
        // A finger leaves as soon as it lifts, and its readout should stay.
        move |event: PointerEvent| {
            if event.pointer_type() != "touch" {
                hover.set(None);
            }
        }
    };
    let pointed = hover.and_then(|point| Some(readout(&spec.plot.surface()?, point)));
    // Two colours and one line are named on the map itself.
    let needs_legend =
        caption.is_some() || !spec.plot.variants.is_empty() || is_by_winner(&spec.plot.subject);
    let keys = drawing
        .filter(|drawing| needs_legend && !drawing.legend.is_empty())
        .map(|drawing| drawing.legend.clone());
    html! {
        <div class="chart" ref={chart}>
            if props.is_title_shown {
                <h3 class="chart-title">{ title }</h3>
            }
            <div class={classes!("plot", is_stale.then_some("is-behind"))}>
                <canvas ref={canvas.node.clone()} role="img"
                    aria-label={Message::sentences([description.as_str(), &notes])}
                    onpointerdown={onpoint.clone()} onpointermove={onpoint} {onpointerleave} />
                if let Some(area) = area {
                    // The Content-Security-Policy refuses inline styles, so what floats over the canvas is an SVG.
                    <svg class="layer" role="group" aria-label={message!("map-your-place")}>
                        if let Some(point) = *hover {
                            <path d={crosshair(area, point)} />
                        }
                        if spec.player.is_some() {
                            <MarkerHandle spec={spec.clone()} {area} {onhold} />
                        }
                    </svg>
                }
            </div>
            if let Some(keys) = keys {
                <Legend {keys} />
            }
            <div class="under">
                <p class="readout">{ pointed.unwrap_or_else(|| hint(spec)) }</p>
                <SaveAs chart={Exported::Map(spec.clone())} {title} />
            </div>
            { note(&notes) }
            { note(caption.as_deref().unwrap_or_default()) }
        </div>
    }
}

/// What can be done with the map.
fn hint(spec: &MapSpec) -> Message {
    let surface = spec.plot.surface();
    let ranges = surface.map(|surface| surface.player_ranges());
    match spec.player {
        None => message!("map-hint"),
        Some(_) if ranges.iter().flatten().any(Option::is_some) => message!("map-hint-uncertain"),
        Some(_) => message!("map-hint-personal"),
    }
}

/// Fixes or frees the height of what stands above the chart. A verdict changes during a drag, and it must not move the
/// map under the pointer.
fn fix_heights_above(chart: &NodeRef, is_fixed: bool) {
    let chart = chart.cast::<Element>();
    for above in std::iter::successors(chart, Element::previous_element_sibling).skip(1) {
        let height = match is_fixed {
            true => format!("{}px", above.get_bounding_client_rect().height()),
            false => String::new(),
        };
        let style = above.unchecked_into::<HtmlElement>().style();
        let _ = style.set_property("height", &height);
    }
}

/// Where on the map the pointer is. It may be outside.
fn pointed_at(event: &PointerEvent, canvas: &NodeRef, area: Area) -> Option<Point> {
    let frame = canvas.cast::<Element>()?.get_bounding_client_rect();
    let [x, y] = client_position(event);
    Some(area.point([x - frame.left(), y - frame.top()]))
}

fn crosshair(area: Area, point: Point) -> String {
    let [x, y] = area.position(point);
    let [left, top] = area.position([0.0, 1.0]);
    let [right, bottom] = area.position([1.0, 0.0]);
    format!("M{left} {y}H{right}M{x} {top}V{bottom}")
}
