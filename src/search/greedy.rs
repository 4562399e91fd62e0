//! A good first build for a problem with a budget, so that the bounds rule out most candidates from the start.

use super::problem::Problem;
use crate::formula::Program;

/// A dearer piece for a slot, and what it adds to the objective for each unit of cost.
#[derive(Clone, Copy)]
struct Upgrade {
    piece: usize,
    rate: f64,
}

struct Greedy<'a> {
    problem: &'a Problem,
    objective: Program,
    cost_total: usize,
    build: Vec<usize>,
    totals: Vec<f64>,
}

/// From the cheapest pieces, it keeps taking the upgrade that adds the most for its cost. It ignores set bonuses and
/// all other limits, so the build may not be allowed. `None` if the problem has no budget.
pub fn greedy_build(problem: &Problem) -> Option<Vec<usize>> {
    let cost_total = problem.cost_total?;
    let cheapest = |slot: usize| {
        let cost = |piece: &usize| problem.slots[slot][*piece].stats[cost_total];
        (0..problem.slots[slot].len()).min_by(|first, second| cost(first).total_cmp(&cost(second)))
    };
    let slots = 0..problem.slots.len();
    let build: Vec<usize> = slots.clone().map(cheapest).collect::<Option<_>>()?;
    let mut greedy = Greedy {
        problem,
        objective: problem.objective.clone(),
        cost_total,
        totals: problem.totals(&build),
        build,
    };
    // Rates change little from one upgrade to the next, so only the leader's is brought up to date.
    let mut upgrades = Vec::from_iter(slots.map(|slot| greedy.best_upgrade(slot)));
    while let Some((slot, known)) = leader(&upgrades) {
        if greedy
            .best_upgrade(slot)
            .is_some_and(|now| now.piece == known.piece)
        {
            greedy.totals = greedy.totals_with(slot, known.piece);
            greedy.build[slot] = known.piece;
        }
        upgrades[slot] = greedy.best_upgrade(slot);
    }
    Some(greedy.build)
}

fn leader(upgrades: &[Option<Upgrade>]) -> Option<(usize, Upgrade)> {
    let open = upgrades
        .iter()
        .enumerate()
        .filter_map(|(slot, upgrade)| Some((slot, (*upgrade)?)));
    open.max_by(|first, second| first.1.rate.total_cmp(&second.1.rate))
}

impl Greedy<'_> {
    fn totals_with(&self, slot: usize, piece: usize) -> Vec<f64> {
        let [old, new] = [self.build[slot], piece].map(|at| &self.problem.slots[slot][at].stats);
        let changes = old.iter().zip(new).map(|(old, new)| new - old);
        self.totals
            .iter()
            .zip(changes)
            .map(|(total, change)| total + change)
            .collect()
    }

    /// `None` if no dearer piece fits in the budget and raises the objective.
    fn best_upgrade(&mut self, slot: usize) -> Option<Upgrade> {
        let present = self.objective.evaluate(&self.totals);
        let (spent, budget) = (
            self.totals[self.cost_total],
            self.problem.limits[self.cost_total].high,
        );
        let pieces = 0..self.problem.slots[slot].len();
        let upgrade = |piece: usize| {
            let totals = self.totals_with(slot, piece);
            let cost = totals[self.cost_total];
            if cost <= spent || cost > budget {
                return None;
            }
            let rate = (self.objective.evaluate(&totals) / present).ln() / (cost - spent);
            (rate > 0.0).then_some(Upgrade { piece, rate })
        };
        pieces
            .filter_map(upgrade)
            .max_by(|first, second| first.rate.total_cmp(&second.rate))
    }
}
