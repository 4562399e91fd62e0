//! Where the answer changes along each axis, and axes wide enough to show it.

use super::Point;
use super::surface::{Scale, Subject, Surface};
use crate::analysis::compare::{Comparison, Winner};
use crate::analysis::root::{are_opposite, sign_change};
use crate::model::{Axes, Axis, Direction};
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
/// The room left beyond what an axis widens to show, as a share of its new length.
const MARGIN: f64 = 0.1;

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
fn flips(surface: &Surface) -> Vec<Flip> {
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
            as_said[axis] = scale.share_of(text::round_to_digits(value, digits as usize));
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
fn sensible(scale: &Scale, player: f64) -> [f64; 2] {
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

/// The smallest of 1, 2 or 5 times a power of ten that is at least `size`.
pub fn round_step(size: f64) -> f64 {
    const NOISE: f64 = 1e-9;
    let power = 10_f64.powi(size.log10().floor() as i32);
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power);
    steps
        .find(|&step| step >= size * (1.0 - NOISE))
        .unwrap_or(10.0 * power)
}

/// The axes, widened where they allow it to show the player, and the nearest line if none is in view from there.
/// With them, where the answer flips along each.
pub fn fitted(surface: &Surface, axes: &Axes) -> (Axes, Vec<Flip>) {
    let over = |axes: &Axes| {
        Surface::new(surface.model, surface.output, surface.subject.clone(), axes).ok()
    };
    let player = surface.player();
    let mut around_player = axes.clone();
    widen(&mut around_player.x, &surface.scales[0], player[0]);
    widen(&mut around_player.y, &surface.scales[1], player[1]);
    let has_line = surface.subject != Subject::Value;
    let Some(surface) = over(&around_player).filter(|_| has_line) else {
        return (around_player, Vec::new());
    };
    let mut found = flips(&surface);
    let mut widened = around_player.clone();
    let from_middle = |flip: &Flip| (flip.point[flip.axis] - 0.5).abs();
    let nearest = found
        .iter()
        .min_by(|first, second| from_middle(first).total_cmp(&from_middle(second)));
    if let Some(&Flip { axis, point, .. }) = nearest {
        widen(
            widened.along_mut(Direction::BOTH[axis]),
            &surface.scales[axis],
            point[axis],
        );
    }
    if widened != around_player
        && let Some(wider) = over(&widened)
    {
        found = flips(&wider);
    }
    (widened, found)
}

fn widen(axis: &mut Axis, scale: &Scale, share: f64) {
    if !axis.fits || (0.0..=1.0).contains(&share) {
        return;
    }
    let value = scale.value_at(share);
    let [lowest, highest] = sensible(scale, share);
    let margin = (value.max(axis.to) - value.min(axis.from)) * MARGIN;
    let step = round_step(margin / 2.0);
    if share < 0.0 {
        let round = ((value - margin) / step).floor() * step;
        axis.from = round.max(lowest).max(-Axis::FARTHEST);
    } else {
        let round = ((value + margin) / step).ceil() * step;
        axis.to = round.min(highest).min(Axis::FARTHEST);
    }
}
