//! What a search's report comes to, in a sentence or two.

use crate::analysis::Assumptions;
use crate::formula::Interval;
use crate::message::{Message, message};
use crate::query::{BuildChange, BuildDetails, Pick, RankedResult, SearchReport, SearchStatus};
use crate::wording::estimates;

/// A gain below this, in percent, is rounding error.
const NO_GAIN: f64 = 1e-9;
/// With more changes than this, the headline only counts them.
const MOST_NAMED_CHANGES: usize = 2;
/// A longer name of a choice would not fit in the headline.
const LONGEST_NAMED_CHOICE: usize = 24;

/// `None` while the value depends on an empty field.
pub fn value(report: &SearchReport, found: &RankedResult) -> Option<Message> {
    let value = found.shown.filter(|_| report.values_need.is_none())?;
    Some(Message::precise(value))
}

/// A result's gain on what the player has, if that is known. It is marked as rough while an empty field may move it.
pub fn gain(found: &RankedResult, assumptions: &Assumptions) -> Option<Message> {
    let gain = Message::gain(Some(found.gain.filter(|_| assumptions.knows_baseline())?));
    let is_rough = assumptions.empty_fields().next().is_some();
    Some(match is_rough {
        true => message!("results-rough-gain", gain),
        false => gain,
    })
}

/// Whether a complete search found nothing better than what the player has.
pub fn is_nothing_better(report: &SearchReport, assumptions: &Assumptions) -> bool {
    let best_gain = report.results.first().and_then(|best| best.gain);
    matches!(report.status, SearchStatus::Proven { .. })
        && assumptions.knows_baseline()
        && best_gain.is_some_and(|gain| gain < NO_GAIN)
}

/// The gain and the action, for a search that is complete.
pub fn headline(report: &SearchReport, best: &RankedResult, assumptions: &Assumptions) -> Message {
    if is_nothing_better(report, assumptions) {
        return match best.gain.is_some_and(|gain| gain < -NO_GAIN) {
            true => message!("results-keep-yours"),
            false => message!("results-already-best"),
        };
    }
    let gain = gain(best, assumptions).map(|typical| match report.status {
        SearchStatus::Proven {
            best_gain: Some([low, high]),
            ..
        } => estimates::gain(Some(Interval::new(low, high))),
        _ => typical,
    });
    let build = &best.builds[0];
    match (gain, &build.to_take) {
        (Some(gain), BuildChange::Wear(_)) => {
            let output = &report.output;
            message!("results-gain-in", gain, output, action = action(build))
        }
        (Some(gain), BuildChange::Swap(_)) => {
            message!("results-gain", gain, action = action(build))
        }
        (None, BuildChange::Wear(items)) => message!("results-wear", count = items.len()),
        (None, BuildChange::Swap(_)) => message!("results-take"),
    }
}

fn action(build: &BuildDetails) -> Message {
    let changed = Vec::from_iter(build.picks.iter().filter(|pick| pick.replaces.is_some()));
    let count = changed.len();
    let are_few = (1..=MOST_NAMED_CHANGES).contains(&count);
    let is_short = |pick: &&Pick| pick.piece.name.to_string().len() <= LONGEST_NAMED_CHOICE;
    let setting =
        |pick: &&Pick| message!("results-setting", slot = pick.slot, to = pick.piece.name);
    match build.to_take {
        BuildChange::Wear(_) if are_few => {
            let slots = Message::and(changed.iter().map(|pick| &pick.slot));
            message!("results-swap-slots", slots)
        }
        BuildChange::Wear(_) => message!("results-swap-pieces", count),
        BuildChange::Swap(_) if are_few && changed.iter().all(is_short) => {
            let settings = Message::and(changed.iter().map(setting));
            message!("results-set", settings)
        }
        BuildChange::Swap(_) => message!("results-changes", count),
    }
}

/// What the best build does to the searched result, and whether it is proven.
pub fn detail(report: &SearchReport, assumptions: &Assumptions, is_proven: bool) -> Message {
    let output = &report.output;
    let shown = |found: Option<&RankedResult>| {
        let value = found?.shown.filter(|_| report.values_need.is_none())?;
        Some(Message::result(value))
    };
    let before = shown(report.current.as_ref()).filter(|_| assumptions.knows_baseline());
    let figures = match (before, shown(report.results.first())) {
        (Some(before), Some(after)) if before.to_string() != after.to_string() => {
            Some(message!("results-from-to", output, before, after))
        }
        (_, after) => after.map(|value| message!("results-value", output, value)),
    };
    Message::sentences([figures, is_proven.then_some(message!("results-proven"))])
}

/// The headline of a search that is running or was stopped.
pub fn so_far(
    report: Option<&SearchReport>,
    assumptions: &Assumptions,
    is_stopped: bool,
) -> Message {
    let best = report.and_then(|report| report.results.first());
    let gain = best.and_then(|best| gain(best, assumptions));
    match (gain, is_stopped) {
        (Some(gain), _) => message!("results-so-far", gain),
        (None, true) => message!("results-stopped"),
        (None, false) => message!("results-searching"),
    }
}

/// How far a search that is not complete has got.
pub fn progress(status: Option<&SearchStatus>, is_stopped: bool) -> Message {
    let state = match is_stopped {
        true => message!("results-stopped-early"),
        false => message!("results-not-proven"),
    };
    let Some(&SearchStatus::Searching {
        partial_builds_tried,
        gap,
    }) = status
    else {
        return state;
    };
    let count = Message::compact(partial_builds_tried, 3);
    let gap = gap.map(|gap| match gap < NO_GAIN {
        true => message!("results-only-runners-up-left"),
        false => message!("results-most-left", gain = Message::gain(Some(gap))),
    });
    Message::sentences([Some(state), Some(message!("results-tried", count)), gap])
}
