//! Where the answer changes along each axis, and axes wide enough to show it.

use super::{Point, Scale, Subject, Surface};
use crate::analysis::root::{are_opposite, sign_change};
use crate::model::{Axes, Axis};
use crate::text;

/// How far past the frame to look, in widths of the map.
const REACH: f64 = 1.0;
const STEPS_PER_WIDTH: f64 = 100.0;

pub struct Flip {
    pub axis: usize,
    /// May be off the map.
    pub point: Point,
    /// `above 493% total damage`.
    pub phrase: String,
}

/// The nearest change of winner in each direction from the player, within the fields' ranges.
pub fn flips(surface: &Surface) -> Vec<Flip> {
    let (mut program, player, mut flips) = (surface.line_program(), surface.player(), Vec::new());
    let present = program.evaluate(&player);
    for (axis, scale) in surface.scales.iter().enumerate() {
        let along = |share: f64| if axis == 0 { [share, player[1]] } else { [player[0], share] };
        let [lowest, highest] = scale.limits().map(|limit| scale.share_of(limit));
        let ends = [
            ("above", highest.min(player[axis].max(1.0) + REACH)),
            ("below", lowest.max(player[axis].min(0.0) - REACH)),
        ];
        for (direction, end) in ends {
            if let Some(share) = first_flip(&mut |share| program.evaluate(&along(share)), present, player[axis], end) {
                let value = text::significant(
                    scale.value_at(share),
                    if scale.to - scale.from < scale.to.abs() / 2.0 { 4 } else { 3 },
                );
                flips.push(Flip {
                    axis,
                    point: along(share),
                    phrase: format!("{direction} {}", scale.shown.phrase(&value)),
                });
            }
        }
    }
    flips
}

/// Where `function` first takes the sign opposite to `present`, past any stretch of ties.
fn first_flip(function: &mut dyn FnMut(f64) -> f64, present: f64, start: f64, end: f64) -> Option<f64> {
    let steps = ((end - start).abs() * STEPS_PER_WIDTH).clamp(1.0, 400.0) as usize;
    let stride = (end - start) / steps as f64;
    let after =
        (1..=steps).map(|step| start + stride * step as f64).find(|&share| are_opposite(present, function(share)))?;
    let mut has_flipped =
        |share: f64| if are_opposite(present, function(after - stride * (1.0 - share))) { 1.0 } else { -1.0 };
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
pub fn fitted(surface: &Surface, axes: &Axes) -> Axes {
    let mut widened = axes.clone();
    let player = surface.player();
    widen(&mut widened.x, &surface.scales[0], player[0]);
    widen(&mut widened.y, &surface.scales[1], player[1]);
    let has_line = surface.subject != Subject::Value && (axes.x.fits || axes.y.fits);
    let Some(surface) =
        Surface::new(surface.model, surface.output, surface.subject.clone(), &widened).ok().filter(|_| has_line)
    else {
        return widened;
    };
    let overshoot = |flip: &Flip| (flip.point[flip.axis] - 0.5).abs() - 0.5;
    let nearest = flips(&surface).into_iter().min_by(|first, second| overshoot(first).total_cmp(&overshoot(second)));
    if let Some(Flip { axis, point, .. }) = nearest {
        widen(if axis == 0 { &mut widened.x } else { &mut widened.y }, &surface.scales[axis], point[axis]);
    }
    widened
}

fn widen(axis: &mut Axis, scale: &Scale, share: f64) {
    if !axis.fits || (0.0..=1.0).contains(&share) {
        return;
    }
    let (value, [lowest, highest]) = (scale.value_at(share), scale.limits());
    let margin = (value.max(axis.to) - value.min(axis.from)) / 10.0;
    let step = round_step(margin / 2.0);
    if share < 0.0 {
        axis.from = (((value - margin) / step).floor() * step).max(lowest).max(-Axis::FARTHEST);
    } else {
        axis.to = (((value + margin) / step).ceil() * step).min(highest).min(Axis::FARTHEST);
    }
}
