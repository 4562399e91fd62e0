//! The gain of an offer and the cost of its stars, at each star worth stopping at.

use super::goals::spares_used;
use super::replacement::Replacement;
use crate::fault::Result;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use serde::{Deserialize, Serialize};

/// The stars at which players stop.
const USUAL_STOPS: [usize; 10] = [10, 12, 15, 16, 17, 18, 19, 20, 21, 22];
/// Costs are given up to this star, or up to the break-even if that is higher.
const USUAL_LAST_STAR: usize = 22;

/// An offer, finished at one number of stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    pub stars: usize,
    /// In percent.
    pub gain: f64,
    pub star_cost: f64,
    /// The mean number of spares used up.
    pub spares: f64,
    /// Whether it takes more spares than the player has or can buy. Their cost is then left out.
    pub lacks_spares: bool,
}

/// `gains` is indexed by stars. A piece that starts with more stars than a stop keeps them, and the stop's gain leaves that out.
pub(super) fn stops(
    planner: &Planner,
    pieces: &[Replacement],
    gains: &[f64],
    break_even: usize,
) -> Result<Vec<Stop>> {
    let starred = pieces.iter().filter(|piece| piece.most_stars > 0);
    let first = starred
        .map(|piece| piece.first_stars(planner.wearer))
        .min()
        .unwrap_or(0);
    let last = USUAL_LAST_STAR
        .max(break_even)
        .max(first)
        .min(gains.len() - 1);
    let first = first.min(last);
    let stop = |stars: usize| {
        let mut stop = Stop {
            stars,
            gain: gains[stars],
            ..Stop::default()
        };
        for piece in pieces
            .iter()
            .filter(|piece| !piece.item.has_special_stars())
        {
            let goal = piece.stars_at(stars);
            if goal > piece.first_stars(planner.wearer) {
                let run = piece.run_with_own_spares(planner, goal)?;
                stop.lacks_spares |= run.is_none();
                let run = run.map_or_else(|| piece.run_with_any_spares(planner, goal), Ok)?;
                stop.star_cost += run.mean(|transition| transition.cost);
                stop.spares += spares_used(&run);
            }
        }
        Ok(stop)
    };
    let is_shown = |&stars: &usize| {
        let is_stop = [first, break_even, last].contains(&stars) || USUAL_STOPS.contains(&stars);
        is_stop && stars + 1 >= break_even
    };
    (first..=last).filter(is_shown).map(stop).collect()
}
