//! What a map shows that a reader could miss, or may itself have missed, in words.

use super::regions::{Regions, winner};
use crate::analysis::Winner;
use crate::analysis::map::{Samples, Tracing, distance};
use crate::text;

/// Which kinds of ground are in sight.
pub struct Census {
    /// Whether there is a patch of ties, more than a line or two across.
    pub has_ties: bool,
    pub has_holes: bool,
    is_all_holes: bool,
}

impl Census {
    pub fn new(samples: &Samples, is_by_winner: bool) -> Self {
        /// Every third sample tells as much as all of them.
        const STRIDE: usize = 3;
        let mut ties = 0;
        let mut holes = 0;
        for &value in samples.values.iter().step_by(STRIDE) {
            match winner(is_by_winner, value) {
                Winner::Side(_) => {}
                Winner::Tie => ties += STRIDE,
                Winner::Undefined => holes += STRIDE,
            }
        }
        let sliver = 2 * samples.columns;
        Self {
            has_ties: ties > sliver,
            has_holes: holes > sliver,
            is_all_holes: holes >= samples.values.len(),
        }
    }
}

/// "Everywhere" is said only of what intervals have proven.
pub fn about_sides(tracing: &Tracing, regions: &Regions, census: &Census) -> Vec<String> {
    let sides = regions.labels.iter().zip(&tracing.may_win);
    let possible: Vec<&String> = sides
        .filter(|(_, may_win)| **may_win)
        .map(|(label, _)| label)
        .collect();
    let everywhere = |label: &str, has_exceptions: bool| {
        let rest = if has_exceptions {
            " that is not grey or hatched"
        } else {
            ""
        };
        format!("{label} everywhere on this map{rest}.")
    };
    let mut notes = Vec::new();
    match possible[..] {
        _ if census.is_all_holes => {}
        [] if census.has_holes => notes.push(format!("{} wherever there is a result.", regions.tie)),
        [] => return vec![everywhere(&regions.tie, false)],
        [only] => notes.push(everywhere(only, tracing.may_lack_winner)),
        _ if tracing.is_complete => {}
        _ if tracing.lines.is_empty() => notes.push(
            "No line was found, but this formula is too intricate to rule one out in the time allowed.".into(),
        ),
        _ => notes.push("This formula is too intricate to check in full, so small pieces of line may be missing.".into()),
    }
    if census.has_ties && !possible.is_empty() {
        notes.push(format!("Grey: {}.", text::mid_sentence(&regions.tie)));
    }
    notes
}

pub fn about_variant(label: &str, tracing: &Tracing) -> Option<String> {
    match (tracing.lines.is_empty(), tracing.is_complete) {
        (true, true) => Some(format!("{label}: no line on this map.")),
        (_, false) => Some(format!("{label}: pieces of line may be missing.")),
        (false, true) => None,
    }
}

/// Extra lines that lie on one another would otherwise look like a fault.
pub fn about_overlap(variants: &[Tracing]) -> Option<String> {
    /// As a share of the axes.
    const SAME_PLACE: f64 = 1e-3;
    let vertices = |tracing: &Tracing| tracing.lines.concat();
    let [first, rest @ ..] = variants else {
        return None;
    };
    let first = vertices(first);
    let is_same = |other: &Tracing| {
        let other = vertices(other);
        let mut pairs = first.iter().zip(&other);
        other.len() == first.len()
            && pairs.all(|(&own, &theirs)| distance(own, theirs) < SAME_PLACE)
    };
    let overlap = !first.is_empty() && !rest.is_empty() && rest.iter().all(is_same);
    overlap.then(|| {
        "The numbered lines are one and the same: their values make no difference here.".into()
    })
}
