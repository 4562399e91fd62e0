//! Finds the nearest points along each axis at which the winner changes.

use super::Point;
use super::axis_scale::AxisScale;
use super::surface::{Subject, Surface};
use crate::analysis::compare::{Comparison, Winner};
use crate::analysis::root_finding::{are_opposite, sign_change};
use crate::message::{Message, message};
use crate::text;

/// How far beyond the map's frame to search, in widths of the map.
pub const REACH: f64 = 1.0;
/// The number of samples per width of the map. A formula with steps needs more, as its winner may change only briefly.
const SMOOTH_STRIDES: f64 = 24.0;
const STEPPED_STRIDES: f64 = 100.0;
const MOST_STRIDES: f64 = 400.0;
/// The precision of a breakeven point, as a share of the distance between samples.
const PRECISION: f64 = 1e-7;
/// How far past a breakeven point the new winner is evaluated, as a share of the axis.
const JUST_PAST: f64 = 1e-5;

#[derive(Clone)]
pub struct BreakevenPoint {
    pub axis: usize,
    /// May be off the map.
    pub point: Point,
    /// The distance from the player, as a share of the axis.
    pub distance: f64,
    /// Who wins just past it.
    pub winner: Winner,
    /// `above 493% damage + boss`.
    pub phrase: Message,
}

/// The nearest change of winner in each direction from the player, within the fields' sensible ranges.
pub fn breakeven_points(surface: &Surface) -> Vec<BreakevenPoint> {
    let mut program = surface.line_program_from_player();
    let player = surface.player();
    let present = program.evaluate(&[0.0; 2]);
    let strides_per_width = if program.has_steps() {
        STEPPED_STRIDES
    } else {
        SMOOTH_STRIDES
    };
    let mut breakeven_points = Vec::new();
    for (axis, scale) in surface.scales.iter().enumerate() {
        let along = |offset: f64| {
            if axis == 0 {
                [offset, 0.0]
            } else {
                [0.0, offset]
            }
        };
        for end in search_ends(scale, player[axis], REACH) {
            let reach = end - player[axis];
            let is_above = reach > 0.0;
            let strides = (reach.abs() * strides_per_width).clamp(1.0, MOST_STRIDES) as usize;
            let found = first_sign_change(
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
            // A change at zero is only found to within the search's precision.
            let is_at_zero = (scale.share_of(0.0) - point[axis]).abs() < JUST_PAST;
            let value = if is_at_zero {
                0.0
            } else {
                scale.value_at(point[axis])
            };
            let amount = scale.shown.phrase(Message::significant(value, digits));
            let mut past = point;
            past[axis] += JUST_PAST.copysign(offset);
            let winner = winner_at(surface, past);
            let mut as_shown = point;
            // Every digit before the decimal point is shown.
            let digits_shown = (digits as usize).max(value.abs().log10() as usize + 1);
            as_shown[axis] = scale.share_of(text::round_to_digits(value, digits_shown));
            // At a step, the shown amount may itself be enough to change the winner.
            let is_on_it = (as_shown[axis] - point[axis]).abs() < JUST_PAST;
            let phrase = match is_on_it && winner_at(surface, as_shown) == winner {
                true => message!("flip-from", amount, is_above),
                false => message!("flip-past", amount, is_above),
            };
            breakeven_points.push(BreakevenPoint {
                axis,
                point,
                distance: offset.abs(),
                winner,
                phrase,
            });
        }
    }
    breakeven_points
}

/// Those of the surface's `points` that hold wherever the player may be along the other axis.
pub fn only_certain(mut points: Vec<BreakevenPoint>, surface: &Surface) -> Vec<BreakevenPoint> {
    let ranges = surface.player_ranges();
    points.retain(|&BreakevenPoint { axis, point, .. }| {
        let winners_beside = |other: f64| {
            [-JUST_PAST, JUST_PAST].map(|offset| {
                let mut beside = [other; 2];
                beside[axis] = point[axis] + offset;
                winner_at(surface, beside)
            })
        };
        ranges[1 - axis].is_none_or(|range| {
            let typical = winners_beside(point[1 - axis]);
            [range.low, range.high].map(winners_beside) == [typical; 2]
        })
    });
    points
}

/// How far above and below the player to search along an axis: `reach` past its ends, within its plausible limits. All
/// are shares of the axis. A direction in which there is no room is left out.
pub fn search_ends(
    scale: &AxisScale,
    player: f64,
    reach: f64,
) -> impl Iterator<Item = f64> + use<> {
    let [lowest, highest] = plausible_limits(scale, player).map(|limit| scale.share_of(limit));
    let above = highest.min(player.max(1.0) + reach);
    let below = lowest.max(player.min(0.0) - reach);
    // Swaps can take a total past its field's range, and then there is no farther to look.
    let ends = [
        (above > player).then_some(above),
        (below < player).then_some(below),
    ];
    ends.into_iter().flatten()
}

/// The field's range, without its negative values unless the axis or the player already has one. Debuffs can take some
/// stats below zero, but a player cannot choose to have a negative amount.
pub fn plausible_limits(scale: &AxisScale, player: f64) -> [f64; 2] {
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
        Subject::Options(options) => Comparison::at(model, output, &values, options).winner,
        Subject::Sign | Subject::Value => Winner::of(model.smooth(output, &values)),
    }
}

/// The first offset between 0 and `end` at which `function` has the sign opposite to `present`. Ties are skipped.
fn first_sign_change(
    function: &mut dyn FnMut(f64) -> f64,
    present: f64,
    end: f64,
    strides: usize,
) -> Option<f64> {
    let stride = end / strides as f64;
    let mut stops = (1..=strides).map(|count| stride * count as f64);
    let after = stops.find(|&stop| are_opposite(present, function(stop)))?;
    let within_stride = |share: f64| after - stride * (1.0 - share);
    let mut has_changed_sign = |share: f64| {
        if are_opposite(present, function(within_stride(share))) {
            1.0
        } else {
            -1.0
        }
    };
    sign_change(&mut has_changed_sign, [-1.0, 1.0], PRECISION).map(within_stride)
}
