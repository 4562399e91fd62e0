//! Searches for the lines that make up a flame.

use crate::games::maplestory::tools::upgrades::costs::flames::MOST_LINES;

/// A line raises at most this many stats.
const MOST_STATS_A_LINE: usize = 2;

/// One of the lines that flames draw from, at one tier.
pub struct Line {
    /// It is the same for every tier of a line.
    pub number: usize,
    pub tier: u32,
    /// Each stat's position among a flame's amounts, and what the line gives of it.
    pub amounts: Vec<(usize, f64)>,
}

impl Line {
    fn fits(&self, left: &[Option<f64>]) -> bool {
        let fits = |&(stat, amount): &(usize, f64)| left[stat].is_none_or(|left| left >= amount);
        self.amounts.iter().all(fits)
    }
}

/// Whether some different lines give exactly these amounts, and have this sum of tiers. `None` may be anything.
pub fn can_make(lines: &[Line], amounts: &[Option<f64>], tier_sum: Option<u32>) -> bool {
    let lines = Vec::from_iter(lines.iter().filter(|line| line.fits(amounts)));
    can_complete(&lines, amounts, tier_sum, MOST_LINES)
}

/// A depth-first search that accounts for one stat at a time.
fn can_complete(
    lines: &[&Line],
    left: &[Option<f64>],
    tiers_left: Option<u32>,
    room: usize,
) -> bool {
    let mut open_stats = (0..left.len()).filter(|&stat| left[stat] > Some(0.0));
    let Some(next) = open_stats.next() else {
        return tiers_left.is_none_or(|tiers| tiers == 0);
    };
    if open_stats.count() >= MOST_STATS_A_LINE * room {
        return false;
    }
    let gives_next = |line: &Line| line.amounts.iter().any(|(stat, _)| *stat == next);
    let completes = |line: &Line| {
        let mut rest = left.to_vec();
        for &(stat, amount) in &line.amounts {
            rest[stat] = rest[stat].map(|left| left - amount);
        }
        // Taking one stat's lines in order tries each set of them once.
        let may_follow = |other: &&Line| {
            let is_later = other.number > line.number || !gives_next(other);
            is_later && other.fits(&rest)
        };
        let others = Vec::from_iter(lines.iter().copied().filter(may_follow));
        can_complete(
            &others,
            &rest,
            tiers_left.map(|tiers| tiers - line.tier),
            room - 1,
        )
    };
    let has_tiers = |line: &Line| tiers_left.is_none_or(|tiers| tiers >= line.tier);
    lines
        .iter()
        .any(|line| gives_next(line) && has_tiers(line) && completes(line))
}
