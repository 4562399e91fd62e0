//! Chooses a comparison's initial amounts, so that its line is near the player.

use super::map::{Subject, Surface, fit_axes};
use super::stat_worth::equivalent;
use crate::model::{Amount, MapPreset, Preset, Resolved};
use crate::text;

/// A line within this distance of the player, as a share of an axis, counts as near.
const NEAR: f64 = 0.4;
/// The number of significant digits in an amount that is chosen to break even.
const ROUND_DIGITS: usize = 2;

/// The first of a map's presets whose line is near the player. Failing that, the one whose line is nearest, or else
/// the first with one of its amounts changed to about break even.
pub fn initial_preset(work: &Resolved, map: &MapPreset) -> Option<Preset> {
    let presets = || {
        let all = work.page_setup().comparisons.iter();
        all.filter(|preset| preset.map == *map)
    };
    let mut nearest = None;
    let mut least = f64::INFINITY;
    for preset in presets() {
        let distance = distance_to_line(work, preset).max(NEAR);
        if distance < least {
            least = distance;
            nearest = Some(preset.clone());
        }
    }
    let first = presets().next()?;
    nearest
        .or_else(|| adjusted_to_break_even(work, first))
        .or_else(|| Some(first.clone()))
}

/// Infinite if there is no line along either axis from the player.
fn distance_to_line(work: &Resolved, preset: &Preset) -> f64 {
    let model = &work.model;
    let distance = || {
        let sources = |amount: &Amount| model.sources(std::slice::from_ref(amount)).ok();
        let subject = Subject::Options(vec![sources(&preset.a)?, sources(&preset.b)?]);
        let axes = &preset.map.axes;
        let surface = Surface::new(model, work.output(), subject, axes).ok()?;
        let (_, breakeven_points) = fit_axes(&surface, axes);
        breakeven_points
            .iter()
            .map(|breakeven| breakeven.distance)
            .reduce(f64::min)
    };
    distance().unwrap_or(f64::INFINITY)
}

fn adjusted_to_break_even(work: &Resolved, preset: &Preset) -> Option<Preset> {
    let matching = |own: &Amount, other: &Amount| {
        let sources = work.model.sources(std::slice::from_ref(other)).ok()?;
        let exact = equivalent(&work.model, work.output(), &own.field, &sources)?;
        let round = text::round_to_digits(exact, ROUND_DIGITS);
        (round > 0.0).then(|| Amount::new(own.field.clone(), round))
    };
    let Preset { map, a, b } = preset;
    let with_a = matching(a, b).map(|a| map.comparing(&a, b));
    with_a.or_else(|| Some(map.comparing(a, &matching(b, a)?)))
}
