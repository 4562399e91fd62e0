//! The order in which to level cores, by gain for each fragment.

use super::cores::Core;
use super::matrix::{Goal, Matrix, Step};

/// Every step that has a known gain, best first. Later steps that follow each other on one core are joined. The first
/// stays as it is, so that the player is never told to save up for more than they need to.
pub fn best_order(matrix: &Matrix) -> Vec<Step> {
    let mut remaining = Vec::from_iter(matrix.cores.iter().map(|own| (own.core, own.goals())));
    let mut order: Vec<(Core, usize)> = Vec::new();
    while let Some((place, rise)) = best_step(&remaining) {
        let (core, goals) = &mut remaining[place];
        goals.drain(..rise);
        if matches!(order[..], [_, .., (last, _)] if last == *core) {
            order.pop();
        }
        order.push((*core, goals[0].level));
    }
    matrix.steps(order)
}

/// The index of a core, and how many levels to add to it. Each core's goals start with the level that it has reached.
///
/// Every higher level is tried, since a dear tenth level can be worth paying for the cheap ones after it.
fn best_step(remaining: &[(Core, Vec<Goal>)]) -> Option<(usize, usize)> {
    let mut best = None;
    let mut best_rate = 0.0;
    for (place, (_, goals)) in remaining.iter().enumerate() {
        for (rise, goal) in goals.iter().enumerate().skip(1) {
            let fragments = goal.cost.fragments - goals[0].cost.fragments;
            let rate = (goal.gain - goals[0].gain) / fragments as f64;
            if rate > best_rate {
                (best, best_rate) = (Some((place, rise)), rate);
            }
        }
    }
    best
}
