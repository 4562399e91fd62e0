//! Where the answer changes along each axis, and axes wide enough to show it.

use super::{Point, Scale, Subject, Surface};
use crate::analysis::root::{are_opposite, sign_change};
use crate::model::{Axes, Axis};
use crate::text;

/// How far past the frame to look, in widths of the map.
const REACH: f64 = 1.0;

#[derive(Clone)]
pub struct Flip {
    pub axis: usize,
    /// May be off the map.
    pub point: Point,
    /// `above 493% total damage`.
    pub phrase: String,
}

/// The nearest change of winner in each direction from the player, within the fields' ranges.
fn flips(surface: &Surface) -> Vec<Flip> {
    let (mut program, player, mut flips) = (
        surface.line_program_from_player(),
        surface.player(),
        Vec::new(),
    );
    let (present, steps_per_width) = (
        program.evaluate(&[0.0; 2]),
        if program.has_steps() { 100.0 } else { 24.0 },
    );
    for (axis, scale) in surface.scales.iter().enumerate() {
        let along = |offset: f64| {
            if axis == 0 {
                [offset, 0.0]
            } else {
                [0.0, offset]
            }
        };
        let [lowest, highest] = scale.limits().map(|limit| scale.share_of(limit));
        let ends = [
            ("above", highest.min(player[axis].max(1.0) + REACH)),
            ("below", lowest.max(player[axis].min(0.0) - REACH)),
        ];
        for (direction, end) in ends {
            let reach = end - player[axis];
            let steps = (reach.abs() * steps_per_width).clamp(1.0, 400.0) as usize;
            let found = first_flip(
                &mut |offset| program.evaluate(&along(offset)),
                present,
                reach,
                steps,
            );
            let Some(offset) = found else { continue };
            let mut point = player;
            point[axis] += offset;
            let digits = if scale.to - scale.from < scale.to.abs() / 2.0 {
                4
            } else {
                3
            };
            let value = text::significant(scale.value_at(point[axis]), digits);
            flips.push(Flip {
                axis,
                point,
                phrase: format!("{direction} {}", scale.shown.phrase(&value)),
            });
        }
    }
    flips
}

/// Where between 0 and `end` `function` first takes the sign opposite to `present`, past any stretch of ties.
fn first_flip(
    function: &mut dyn FnMut(f64) -> f64,
    present: f64,
    end: f64,
    steps: usize,
) -> Option<f64> {
    let stride = end / steps as f64;
    let after = (1..=steps)
        .map(|step| stride * step as f64)
        .find(|&share| are_opposite(present, function(share)))?;
    let mut has_flipped = |share: f64| {
        if are_opposite(present, function(after - stride * (1.0 - share))) {
            1.0
        } else {
            -1.0
        }
    };
    Some(after - stride * (1.0 - sign_change(&mut has_flipped, [-1.0, 1.0], 1e-7)?))
}

/// The smallest of 1, 2 or 5 times a power of ten that is at least `size`.
pub fn round_step(size: f64) -> f64 {
    let power = 10_f64.powi(size.log10().floor() as i32);
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * power)
        .find(|&step| step >= size * (1.0 - 1e-9))
        .unwrap_or(10.0 * power)
}

/// The axes, widened where they allow it to show the player, and the nearest line if none is in view from there.
/// With them, where the answer flips along each.
pub fn fitted(surface: &Surface, axes: &Axes) -> (Axes, Vec<Flip>) {
    let flips_within = |axes: &Axes| {
        let surface =
            Surface::new(surface.model, surface.output, surface.subject.clone(), axes).ok();
        surface
            .filter(|surface| surface.subject != Subject::Value)
            .map(|surface| (flips(&surface), surface.scales))
    };
    let (mut around_player, player) = (axes.clone(), surface.player());
    widen(&mut around_player.x, &surface.scales[0], player[0]);
    widen(&mut around_player.y, &surface.scales[1], player[1]);
    let Some((found, scales)) = flips_within(&around_player) else {
        return (around_player, Vec::new());
    };
    let (mut widened, overshoot) = (around_player.clone(), |flip: &Flip| {
        (flip.point[flip.axis] - 0.5).abs()
    });
    if let Some(&Flip { axis, point, .. }) = found
        .iter()
        .min_by(|a, b| overshoot(a).total_cmp(&overshoot(b)))
    {
        widen(
            if axis == 0 {
                &mut widened.x
            } else {
                &mut widened.y
            },
            &scales[axis],
            point[axis],
        );
    }
    let found = if widened == around_player {
        found
    } else {
        flips_within(&widened).map_or(found, |again| again.0)
    };
    (widened, found)
}

fn widen(axis: &mut Axis, scale: &Scale, share: f64) {
    if !axis.fits || (0.0..=1.0).contains(&share) {
        return;
    }
    let (value, [lowest, highest]) = (scale.value_at(share), scale.limits());
    let margin = (value.max(axis.to) - value.min(axis.from)) / 10.0;
    let step = round_step(margin / 2.0);
    if share < 0.0 {
        axis.from = (((value - margin) / step).floor() * step)
            .max(lowest)
            .max(-Axis::FARTHEST);
    } else {
        axis.to = (((value + margin) / step).ceil() * step)
            .min(highest)
            .min(Axis::FARTHEST);
    }
}
