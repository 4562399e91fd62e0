//! Plays a duel forwards under any way of choosing moves, following every outcome at once.

use super::duel::{Duel, Phase, harmed, has_fallen};
use super::fighter::Both;
use super::kit::Move;
use super::odds::{NEGLIGIBLE, Odds};
use super::spread::{Harm, Outcome, Spread};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

/// Where a fight stands at the start of a turn.
#[derive(Clone, Copy)]
pub struct Situation {
    pub phase: Phase,
    pub hit_points: Both<f64>,
}

pub struct Course {
    /// The chance of each ending on each turn.
    pub by_turn: Vec<Odds>,
    /// The chance that it comes to a point where nobody can be hurt.
    pub stalled: f64,
}

/// The harm so far in the fights that are still going, by their phase.
type Standing = IndexMap<Phase, Spread, FxBuildHasher>;

/// `choose` is also given the situation's chance.
pub fn course(
    duel: &Duel,
    most_turns: usize,
    choose: &mut dyn FnMut(&Situation, f64) -> Move,
) -> Course {
    /// Past this many turns the detail thins, so that a fight of healers costs little more than another.
    const TURNS_IN_FULL_DETAIL: f64 = 40.0;
    let mut course = Course {
        by_turn: Vec::new(),
        stalled: 0.0,
    };
    let mut standing = Standing::from_iter([(Phase::default(), Spread::no_harm())]);
    while course.by_turn.len() < most_turns && !standing.is_empty() {
        let mut next = Standing::default();
        let mut odds = Odds::default();
        for (phase, spread) in standing {
            for Outcome { harm, chance } in spread.outcomes {
                let situation = Situation {
                    phase,
                    hit_points: harmed(duel.most, harm, duel.most),
                };
                let made = choose(&situation, chance);
                course.stalled += play(duel, &situation, made, chance, &mut odds, &mut next);
            }
        }
        course.by_turn.push(odds);
        let thinning = (TURNS_IN_FULL_DETAIL / course.by_turn.len() as f64).min(1.0);
        next.retain(|_, spread| spread.chance() > NEGLIGIBLE);
        for spread in next.values_mut() {
            let outcomes = duel.outcomes_for(spread.chance() * thinning * thinning);
            *spread = std::mem::take(spread).coarsened(outcomes);
        }
        standing = next;
    }
    course
}

/// Adds each outcome of a move to the `odds` or to the `next` turn, and gives the chance that it stalls instead.
fn play(
    duel: &Duel,
    situation: &Situation,
    made: Move,
    chance: f64,
    odds: &mut Odds,
    next: &mut Standing,
) -> f64 {
    let turn = duel.turn(&situation.phase, made);
    let heals_nobody = || {
        turn.iter()
            .all(|branch| branch.treated(situation.hit_points, duel.most) == situation.hit_points)
    };
    if turn
        .iter()
        .all(|branch| branch.is_idle_in(&situation.phase))
        && heals_nobody()
    {
        return chance;
    }
    for branch in turn.iter() {
        let treated = branch.treated(situation.hit_points, duel.most);
        let going = &mut next.entry(branch.next).or_default().outcomes;
        for outcome in &branch.harms.outcomes {
            let after = harmed(treated, outcome.harm, duel.most);
            let chance = chance * outcome.chance;
            match (has_fallen(after.foe), has_fallen(after.own)) {
                (true, false) => odds.win += chance,
                (true, true) => odds.draw += chance,
                (false, true) => odds.loss += chance,
                (false, false) => {
                    let harm = Harm {
                        dealt: duel.most.foe - after.foe,
                        taken: duel.most.own - after.own,
                    };
                    going.push(Outcome { harm, chance });
                }
            }
        }
    }
    0.0
}
