//! A point on a map, in words.

use crate::analysis::Comparison;
use crate::analysis::map::{AxisScale, Point, Subject, Surface, round_step};
use crate::message::{Message, message};
use crate::model::Side;

/// About how many pixels long an axis is.
const AXIS_PIXELS: f64 = 700.0;

/// A round amount of about a pixel or two along an axis.
pub fn fine_step(scale: &AxisScale) -> f64 {
    let least = if scale.shown.is_whole { 1.0 } else { 0.0 };
    round_step((scale.to - scale.from) / AXIS_PIXELS).max(least)
}

/// The round value nearest to this share of an axis.
pub fn round_value(scale: &AxisScale, share: f64) -> f64 {
    let step = fine_step(scale);
    (scale.value_at(share) / step).round() * step
}

/// Where the player is, with a range for an uncertain position: `425% damage + boss, 20 to 150% attack`.
pub fn player_place(surface: &Surface) -> Message {
    let (player, ranges) = (surface.player(), surface.player_ranges());
    let [x, y] = [0, 1].map(|axis| {
        let scale = &surface.scales[axis];
        let at = |share: f64| round_value(scale, share);
        match ranges[axis] {
            None => scale.shown.phrase(at(player[axis])),
            Some(range) => {
                let (low, high) = (at(range.low), at(range.high));
                scale.shown.phrase(message!("map-range", low, high))
            }
        }
    });
    Message::commas([x, y])
}

/// `425% damage + boss, 78% attack`.
fn place(surface: &Surface, point: Point) -> Message {
    let [x, y] = [0, 1].map(|axis| {
        let scale = &surface.scales[axis];
        scale.shown.phrase(round_value(scale, point[axis]))
    });
    Message::commas([x, y])
}

/// The place, and the result there.
pub fn readout(surface: &Surface, point: Point) -> Message {
    let Surface { model, output, .. } = surface;
    let values = surface.values_at(point);
    let result = match &surface.subject {
        Subject::Options(options) => {
            let gains = Comparison::at(model, output, &values, options).gains;
            let phrase = |(side, gain): (Side, _)| {
                message!(
                    "map-readout-gain",
                    letter = side.letter(),
                    gain = Message::gain(gain)
                )
            };
            Message::commas(Side::all().zip(gains).map(phrase))
        }
        Subject::Sign | Subject::Value => {
            let value = Message::result(model.graph.displayed(&values)[output.node]);
            message!("map-readout-value", output = output.label, value)
        }
    };
    message!("map-readout", place = place(surface, point), result)
}
