//! Where the answer changes along each axis.

use super::Point;
use super::surface::{Scale, Subject, Surface};
use crate::analysis::compare::{Comparison, Winner};
use crate::analysis::root::{are_opposite, sign_change};
use crate::text;

/// How far past the frame to look, in widths of the map.
const REACH: f64 = 1.0;
/// How often to look, in each width of the map. A formula with steps can flip for a short stretch only.
const SMOOTH_STRIDES: f64 = 24.0;
const STEPPED_STRIDES: f64 = 100.0;
const MOST_STRIDES: f64 = 400.0;
/// How exactly a flip is found, as a share of a stride.
const PRECISION: f64 = 1e-7;
/// How far past a flip its winner is read, as a share of the axis.
const JUST_PAST: f64 = 1e-5;

#[derive(Clone)]
pub struct Flip {
    pub axis: usize,
    /// May be off the map.
    pub point: Point,
    /// From the player, as a share of the axis.
    pub distance: f64,
    /// Who wins just past it.
    pub winner: Winner,
    /// `above 493% total damage`.
    pub phrase: String,
}

/// The nearest change of winner in each direction from the player, within the fields' sensible ranges.
pub fn flips(surface: &Surface) -> Vec<Flip> {
    let mut program = surface.line_program_from_player();
    let player = surface.player();
    let present = program.evaluate(&[0.0; 2]);
    let strides_per_width = if program.has_steps() {
        STEPPED_STRIDES
    } else {
        SMOOTH_STRIDES
    };
    let mut flips = Vec::new();
    for (axis, scale) in surface.scales.iter().enumerate() {
        let along = |offset: f64| {
            if axis == 0 {
                [offset, 0.0]
            } else {
                [0.0, offset]
            }
        };
        let [lowest, highest] = sensible(scale, player[axis]).map(|limit| scale.share_of(limit));
        let ends = [
            ("above", highest.min(player[axis].max(1.0) + REACH)),
            ("below", lowest.max(player[axis].min(0.0) - REACH)),
        ];
        for (direction, end) in ends {
            let reach = end - player[axis];
            // Swaps can take a total past its field's range, and then there is no farther to look.
            if (reach > 0.0) != (direction == "above") {
                continue;
            }
            let strides = (reach.abs() * strides_per_width).clamp(1.0, MOST_STRIDES) as usize;
            let found = first_flip(
                &mut |offset| program.evaluate(&along(offset)),
                present,
                reach,
                strides,
            );
            let Some(offset) = found else { continue };
            let mut point = player;
            point[axis] += offset;
            let is_narrow = scale.to - scale.from < scale.to.abs() / 2.0;
            let digits = if is_narrow { 4 } else { 3 };
            let value = scale.value_at(point[axis]);
            let amount = scale.shown.phrase(&text::significant(value, digits));
            let mut past = point;
            past[axis] += JUST_PAST.copysign(offset);
            let winner = winner_at(surface, past);
            let mut as_said = point;
            // Every digit before the point is said.
            let digits_said = (digits as usize).max(value.abs().log10() as usize + 1);
            as_said[axis] = scale.share_of(text::round_to_digits(value, digits_said));
            // On a step, the amount itself may be enough.
            let is_on_it = (as_said[axis] - point[axis]).abs() < JUST_PAST;
            let phrase = match is_on_it && winner_at(surface, as_said) == winner {
                true => format!("at {amount} and {direction}"),
                false => format!("{direction} {amount}"),
            };
            flips.push(Flip {
                axis,
                point,
                distance: offset.abs(),
                winner,
                phrase,
            });
        }
    }
    flips
}

/// The field's range, less its negative values unless the map or the player has those.
/// A stat that debuffs can take below zero is still not one that a player has less than none of.
pub fn sensible(scale: &Scale, player: f64) -> [f64; 2] {
    let [lowest, highest] = scale.limits();
    let is_ever_negative = scale.from.min(scale.value_at(player)) < 0.0;
    let floor = if is_ever_negative {
        lowest
    } else {
        lowest.max(0.0)
    };
    [floor, highest]
}

fn winner_at(surface: &Surface, point: Point) -> Winner {
    let Surface { model, output, .. } = surface;
    let values = surface.values_at(point);
    match &surface.subject {
        Subject::Contest(options) => Comparison::at(model, output, &values, options).winner,
        Subject::Sign | Subject::Value => Winner::of(model.smooth(output, &values)),
    }
}

/// Where between 0 and `end` `function` first takes the sign opposite to `present`, past any stretch of ties.
fn first_flip(
    function: &mut dyn FnMut(f64) -> f64,
    present: f64,
    end: f64,
    strides: usize,
) -> Option<f64> {
    let stride = end / strides as f64;
    let mut stops = (1..=strides).map(|count| stride * count as f64);
    let after = stops.find(|&stop| are_opposite(present, function(stop)))?;
    let within_stride = |share: f64| after - stride * (1.0 - share);
    let mut has_flipped = |share: f64| {
        if are_opposite(present, function(within_stride(share))) {
            1.0
        } else {
            -1.0
        }
    };
    sign_change(&mut has_flipped, [-1.0, 1.0], PRECISION).map(within_stride)
}
