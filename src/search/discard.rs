//! The pieces that can never be needed, because another of their slot and set is at least as good.

use super::space::{Space, compare_stats};
use super::{Task, gear_plan};
use crate::error::Result;
use crate::formula::{Bounds, Interval};
use crate::model::{Mark, Model, Scenario};
use crate::order::order_by;

/// For each total, whether more of it can ever help, and whether it can ever hurt.
type Directions = Vec<[bool; 2]>;

/// Rows, from 0 and rising. Of equal pieces one stays. Worn and locked pieces stay, and excluded ones replace nothing.
pub fn discardable(model: &Model, scenario: &Scenario) -> Result<Vec<usize>> {
    let mut minimum = scenario.minimum.clone();
    for id in scenario.game.gear().unwrap_or_default().always_wanted {
        minimum.put(id, Some(-1e300));
    }
    let task = Task::new(
        model,
        scenario.output.as_deref(),
        gear_plan(model, scenario, false)?,
        &minimum,
        &scenario.maximum,
    )?;
    let space = Space::new(&task.problem);
    let mut directions: Directions = task
        .problem
        .limits
        .iter()
        .map(|limits| [limits.low.is_finite(), limits.high.is_finite()])
        .collect();
    prove(
        &mut Bounds::new(task.problem.objective.clone()),
        &space.reach(&space.edges()),
        10,
        &mut directions,
    );
    let is_kept = |row: usize| {
        scenario.inventory.items[row].is(Mark::Worn)
            || scenario.inventory.items[row].is(Mark::Locked)
    };
    let mut is_discarded = vec![false; scenario.inventory.items.len()];
    for (slot, pieces) in task
        .plan
        .slots
        .iter()
        .filter(|slot| !slot.candidates.is_empty())
        .zip(&task.problem.slots)
    {
        // More merit is better. A total that can both help and hurt counts twice, with opposite signs, so it must be equal.
        let merits = |stats: &[f64]| -> Vec<f64> {
            stats
                .iter()
                .zip(&directions)
                .flat_map(|(&stat, &[helps, hurts])| {
                    [helps.then_some(stat), hurts.then_some(-stat)]
                })
                .flatten()
                .collect()
        };
        let (merits, row): (Vec<_>, _) = (
            pieces.iter().map(|piece| merits(&piece.stats)).collect(),
            |at: usize| slot.candidates[at].id,
        );
        let best_first = |first: usize, second: usize| {
            (pieces[first].set.cmp(&pieces[second].set))
                .then_with(|| compare_stats(&merits[second], &merits[first]))
                .then(is_kept(row(second)).cmp(&is_kept(row(first))))
        };
        for of_set in order_by(pieces.len(), &best_first)
            .chunk_by(|&first, &second| pieces[first].set == pieces[second].set)
        {
            let mut front: Vec<usize> = Vec::new();
            for &at in of_set {
                let is_beaten = front.iter().any(|&other| {
                    merits[other]
                        .iter()
                        .zip(&merits[at])
                        .all(|(theirs, own)| theirs >= own)
                });
                is_discarded[row(at)] = is_beaten && !is_kept(row(at));
                front.extend((!is_beaten).then_some(at));
            }
        }
    }
    Ok((0..is_discarded.len())
        .filter(|&row| is_discarded[row])
        .collect())
}

/// Marks each direction that the slopes in the box do not rule out. Smaller boxes have tighter slopes.
fn prove(objective: &mut Bounds, sides: &[Interval], halvings: usize, directions: &mut Directions) {
    let reads: Vec<bool> = (0..sides.len())
        .map(|total| objective.program.reads(total) && sides[total].width() > 0.0)
        .collect();
    let slopes = objective
        .slopes(sides)
        .1
        .map_or_else(|| vec![Interval::ALL; sides.len()], <[_]>::to_vec);
    let found: Directions = slopes
        .iter()
        .zip(&reads)
        .map(|(slope, &reads)| [reads && slope.high > 0.0, reads && slope.low < 0.0])
        .collect();
    let is_unclear = found
        .iter()
        .zip(&*directions)
        .any(|(found, known)| *found == [true; 2] && *known != [true; 2]);
    let cuts: Vec<usize> = (0..sides.len()).filter(|&total| reads[total]).collect();
    if is_unclear && halvings > 0 {
        return Interval::halves(sides, cuts[halvings % cuts.len()])
            .iter()
            .for_each(|half| prove(objective, half, halvings - 1, directions));
    }
    directions
        .iter_mut()
        .zip(found)
        .for_each(|(known, found)| *known = [known[0] || found[0], known[1] || found[1]]);
}
