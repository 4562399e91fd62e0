//! Keeps a comparison's map over the two inputs that decide between its options.

use super::axis_candidates::Candidates;
use super::map::{Subject, Surface, fit_axes};
use crate::model::{Alternative, Axes, Extra, MapKind, Options, Resolved, Side, Source};

/// The axes that decide between `options`, in place of those that are `shown`. `None` if the options change nothing or
/// are not valid, or if the formula has no two inputs to map.
///
/// The game's own map for these stats is kept while it has a line. So is the shown one while only amounts change, so
/// that it holds still as the player types. Without a line, either is left only for a map that has one.
pub fn deciding_axes(work: &Resolved, options: &Options, shown: Option<&Axes>) -> Option<Axes> {
    let sources = |option: &Alternative| work.model.sources(&option.change).ok();
    let contest: Vec<Vec<Source>> = options.iter().map(sources).collect::<Option<_>>()?;
    let is_contest = (Side::FEWEST..=Side::MOST).contains(&contest.len());
    if !is_contest || options.iter().all(Alternative::changes_nothing) {
        return None;
    }
    let usual = usual_axes(work, options, shown).map(|usual| in_place_of(usual.clone(), shown));
    // A chart for everyone must not depend on its author's stats.
    if usual.is_some()
        && work
            .fitted
            .question
            .publication
            .of(MapKind::Comparison)
            .is_for_everyone
    {
        return usual;
    }
    let kept = shown.filter(|_| has_same_stats(&work.options(), options));
    let familiar: Vec<&Axes> = usual.iter().chain(kept).collect();
    if let Some(&axes) = familiar.iter().find(|axes| has_line(work, &contest, axes)) {
        return Some(axes.clone());
    }
    let candidates = Candidates::new(work, &contest, shown);
    if let Some(&axes) = familiar.first()
        && !candidates.has_line_worth_showing()
    {
        return Some(axes.clone());
    }
    let best = candidates.best_axes()?;
    let mut axes = in_place_of(best.clone(), shown);
    if !has_line(work, &contest, &axes) {
        // The shown ranges may be too short or too long for the new line.
        for axis in [&mut axes.x, &mut axes.y] {
            let is_x = axis.input == best.x.input;
            axis.clone_from(if is_x { &best.x } else { &best.y });
        }
        candidates.extend_to_line(&mut axes);
    }
    Some(axes)
}

/// The axes of the game's own map for the options' stats. Of several such maps, it is the one that is shown.
fn usual_axes<'a>(work: &'a Resolved, options: &Options, shown: Option<&Axes>) -> Option<&'a Axes> {
    let presets = work.page_setup().comparisons.iter();
    let alike = presets.filter(|preset| preset.has_stats_of(options));
    let maps = alike.map(|preset| &preset.map.axes);
    maps.min_by_key(|axes| !shown.is_some_and(|shown| shown.has_inputs_of(axes)))
}

fn has_line(work: &Resolved, contest: &[Vec<Source>], axes: &Axes) -> bool {
    let subject = Subject::Options(contest.to_vec());
    let surface = Surface::new(&work.model, work.output(), subject, axes);
    surface.is_ok_and(|surface| !fit_axes(&surface, axes).1.is_empty())
}

/// Whether the options differ only in amounts. An amount that was 0 counts as a new stat, and one that becomes 0 does
/// not count as removed, since a box is often emptied on the way to another number.
fn has_same_stats(before: &Options, after: &Options) -> bool {
    let is_alike = |(before, after): (&Alternative, &Alternative)| {
        let mut amounts = before.change.iter().zip(after.change.iter());
        before.change.len() == after.change.len()
            && amounts.all(|(before, after)| {
                before.field == after.field && (before.amount != 0.0 || after.amount == 0.0)
            })
    };
    before.len() == after.len() && before.iter().zip(after.iter()).all(is_alike)
}

/// `picked`, with whatever still applies of the shown axes: all of them if the inputs are the same, and otherwise the
/// extra lines whose values the player typed.
fn in_place_of(mut picked: Axes, shown: Option<&Axes>) -> Axes {
    let Some(shown) = shown else {
        return picked;
    };
    if shown.moves(&picked.x.input) && shown.moves(&picked.y.input) {
        return shown.clone();
    }
    if matches!(&shown.extra, Extra::Values { input, .. } if !picked.moves(input)) {
        picked.extra = shown.extra.clone();
    }
    picked
}
