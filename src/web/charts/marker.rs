//! The handle on the player's marker, which moves their stats.

use super::readout::{fine_step, player_place, round_value};
use super::spec::MapSpec;
use crate::analysis::Plot;
use crate::analysis::map::{Point, round_step};
use crate::chart::Area;
use crate::message::message;
use crate::model::Axes;
use crate::session::{Action, Edit};
use crate::web::context::{Dispatch, use_dispatch};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// About how many presses of an arrow key cross the map.
const NUDGES_PER_AXIS: f64 = 200.0;
/// How many nudges one press with Shift makes.
const LONG_NUDGE: f64 = 10.0;

/// Pointer movement of up to this many pixels along an axis is treated as accidental.
const DRAG_THRESHOLD: f64 = 3.0;
/// The same along an axis whose stat the player has not given, where an accident would make up a value.
const UNKNOWN_DRAG_THRESHOLD: f64 = 16.0;

pub fn client_position(event: &PointerEvent) -> [f64; 2] {
    [event.client_x(), event.client_y()].map(f64::from)
}

/// Where the pointer and the player were when a drag began.
struct DragStart {
    pointer: [f64; 2],
    player: Point,
    /// These two are by axis.
    is_uncertain: [bool; 2],
    has_moved: [bool; 2],
}

impl DragStart {
    /// The value along each axis that the pointer has dragged the player to. It is `None` until the pointer has really
    /// moved along that axis.
    fn dragged(
        &mut self,
        event: &PointerEvent,
        plot: &Plot,
        area: Area,
    ) -> Option<[Option<f64>; 2]> {
        let surface = plot.surface()?;
        let pointer = client_position(event);
        let moved = [0, 1].map(|axis| pointer[axis] - self.pointer[axis]);
        let [x, y] = area.position(self.player.map(|share| share.clamp(0.0, 1.0)));
        let point = area.point([x + moved[0], y + moved[1]]);
        let to = [0, 1].map(|axis| {
            let scale = &surface.scales[axis];
            let threshold = match self.is_uncertain[axis] && !self.has_moved[axis] {
                true => UNKNOWN_DRAG_THRESHOLD,
                false => DRAG_THRESHOLD,
            };
            let is_away = moved[axis].abs() > threshold;
            self.has_moved[axis] |= is_away;
            self.has_moved[axis].then(|| match is_away {
                true => round_value(scale, point[axis]).clamp(scale.from, scale.to),
                false => scale.value_at(self.player[axis]),
            })
        });
        self.has_moved.contains(&true).then_some(to)
    }
}

fn move_player(dispatch: &Dispatch, plot: &Plot, to: [Option<f64>; 2]) {
    dispatch.send(Action::Drag(Edit::Enter(plot.moving_player_to(to))));
}

fn nudged(plot: &Plot, event: &KeyboardEvent) -> Option<[Option<f64>; 2]> {
    let (axis, sign) = match event.key().as_str() {
        "ArrowLeft" => (0, -1.0),
        "ArrowRight" => (0, 1.0),
        "ArrowDown" => (1, -1.0),
        "ArrowUp" => (1, 1.0),
        _ => return None,
    };
    let surface = plot.surface()?;
    let scale = &surface.scales[axis];
    let step = round_step((scale.to - scale.from) / NUDGES_PER_AXIS).max(fine_step(scale));
    let nudges = if event.shift_key() { LONG_NUDGE } else { 1.0 };
    let mut to = [None; 2];
    to[axis] = Some(scale.value_at(surface.player()[axis]) + sign * nudges * step);
    Some(to)
}

#[derive(PartialEq, Properties)]
pub struct MarkerHandleProps {
    pub spec: Rc<MapSpec>,
    pub area: Area,
    /// Gets the axes as a drag begins and `None` as it ends, so that the map can hold still under the pointer.
    pub onhold: Callback<Option<Axes>>,
}

#[component]
pub fn MarkerHandle(MarkerHandleProps { spec, area, onhold }: &MarkerHandleProps) -> Html {
    let dispatch = use_dispatch();
    let drag_start = use_mut_ref(|| None::<DragStart>);
    let Some(surface) = spec.plot.surface() else {
        return Html::default();
    };
    let player = surface.player();
    let is_uncertain = surface.player_ranges().map(|range| range.is_some());
    let onpointerdown = {
        let drag_start = drag_start.clone();
        let onhold = onhold.clone();
        let axes = spec.plot.axes.clone();
        dispatch.on(move |event: PointerEvent| {
            let _ = event
                .target_unchecked_into::<Element>()
                .set_pointer_capture(event.pointer_id());
            drag_start.replace(Some(DragStart {
                pointer: client_position(&event),
                player,
                is_uncertain,
                has_moved: [false; 2],
            }));
            onhold.emit(Some(axes.clone()));
            Action::Finish
        })
    };
    let onrelease = {
        let onhold = onhold.clone();
        dispatch.on(move |_: PointerEvent| {
            onhold.emit(None);
            Action::Finish
        })
    };
    let onpointermove = {
        let dispatch = dispatch.clone();
        let spec = spec.clone();
        let area = *area;
        move |event: PointerEvent| {
            let is_held = event
                .target_unchecked_into::<Element>()
                .has_pointer_capture(event.pointer_id());
            let to = drag_start
                .borrow_mut()
                .as_mut()
                .filter(|_| is_held)
                .and_then(|drag_start| drag_start.dragged(&event, &spec.plot, area));
            if let Some(to) = to {
                move_player(&dispatch, &spec.plot, to);
            }
        }
    };
    let onkeydown = {
        let dispatch = dispatch.clone();
        let spec = spec.clone();
        move |event: KeyboardEvent| {
            if let Some(to) = nudged(&spec.plot, &event) {
                event.prevent_default();
                move_player(&dispatch, &spec.plot, to);
            }
        }
    };
    let [x, y] = area
        .position(player.map(|share| share.clamp(0.0, 1.0)))
        .map(|at| at.to_string());
    let label = message!("map-marker-handle", place = player_place(&surface));
    html! {
        <circle class="marker" cx={x} cy={y} r="18" role="button" tabindex="0" aria-label={label}
            {onpointerdown} {onpointermove} {onkeydown}
            onpointerup={onrelease.clone()} onlostpointercapture={onrelease} onblur={dispatch.on(|_| Action::Finish)} />
    }
}
