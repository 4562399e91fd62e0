//! The levels that gain the most for the fragments and Sol Erda that a player holds.
//!
//! It is a knapsack with two limits and one goal to choose for each core, solved exactly by branch and bound.

use super::costs::Cost;
use super::fields::{ERDA, FRAGMENTS, HELD};
use super::matrix::{Goal, Matrix, Step};
use crate::fault::Result;
use crate::model::{Inputs, Resolved};
use crate::query::{Progress, Query};
use serde::{Deserialize, Serialize};

/// A gain must exceed another by this much, in percent, to count as better.
const ROUNDING: f64 = 1e-9;

/// What the player has to spend. `None` is not given, and then sets no limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub fragments: Option<usize>,
    pub erda: Option<usize>,
}

impl Held {
    pub fn of(inputs: &Inputs) -> Self {
        let [fragments, erda] =
            [FRAGMENTS, ERDA].map(|id| Some(inputs.record(&HELD).number(&id)? as usize));
        Self { fragments, erda }
    }

    pub fn is_given(self) -> bool {
        self.fragments.is_some() || self.erda.is_some()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BestUseQuery;

impl Query for BestUseQuery {
    type Answer = Vec<Step>;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<Vec<Step>>) -> Result<Vec<Step>> {
        Ok(best_use(
            &Matrix::of(&work.model),
            Held::of(&work.model.inputs),
        ))
    }
}

/// One step for each core that should be levelled.
pub fn best_use(matrix: &Matrix, held: Held) -> Vec<Step> {
    let ranked = matrix.cores.iter().map(|own| (own.core, own.goals()));
    let (cores, mut goals): (Vec<_>, Vec<Vec<Goal>>) =
        ranked.filter(|(_, goals)| goals.len() > 1).unzip();
    let dearest = goals.iter().filter_map(|goals| goals.last());
    let everything: Cost = dearest.map(|goal| goal.cost).sum();
    // A currency that cannot run out is made free, which keeps the bound's tables small.
    let erda = held.erda.filter(|erda| *erda < everything.erda);
    let fragments = held
        .fragments
        .filter(|fragments| *fragments < everything.fragments);
    for goal in goals.iter_mut().flatten() {
        goal.cost.erda = erda.map_or(0, |_| goal.cost.erda);
        goal.cost.fragments = fragments.map_or(0, |_| goal.cost.fragments);
    }
    let budget = Cost {
        erda: erda.unwrap_or(0),
        fragments: fragments.unwrap_or(0),
    };
    let mut search = Search {
        goals: &goals,
        bound: UpperBound::new(&goals, budget),
        chosen: Vec::new(),
        best: Vec::new(),
        best_gain: 0.0,
    };
    search.extend(0.0, budget);
    matrix.steps(cores.into_iter().zip(search.best))
}

/// The most that the cores from some index on could gain with what is left.
///
/// Put any price on a fragment. No plan gains more than the price of the fragments that are left, plus the best gain
/// net of their price within the Sol Erda alone. This keeps that best for many prices, and takes the lowest result.
struct UpperBound {
    prices: Vec<f64>,
    /// Indexed by the price, the first core, and the Sol Erda that is left.
    best_net_gains: Vec<Vec<Vec<f64>>>,
}

impl UpperBound {
    fn new(goals: &[Vec<Goal>], budget: Cost) -> Self {
        const PRICE_COUNT: i32 = 48;
        const PRICE_RATIO: f64 = 0.85;
        let priced = goals
            .iter()
            .flatten()
            .filter(|goal| goal.cost.fragments > 0);
        let highest = priced
            .map(|goal| goal.gain / goal.cost.fragments as f64)
            .reduce(f64::max);
        let falling =
            |highest: f64| (0..PRICE_COUNT).map(move |step| highest * PRICE_RATIO.powi(step));
        let prices: Vec<f64> = highest.into_iter().flat_map(falling).chain([0.0]).collect();
        let table = |price: &f64| {
            let mut table = vec![vec![0.0; budget.erda + 1]; goals.len() + 1];
            for (core, goals) in goals.iter().enumerate().rev() {
                for goal in goals {
                    let net_gain = goal.gain - price * goal.cost.fragments as f64;
                    for erda in goal.cost.erda..=budget.erda {
                        let with_rest: f64 = net_gain + table[core + 1][erda - goal.cost.erda];
                        table[core][erda] = with_rest.max(table[core][erda]);
                    }
                }
            }
            table
        };
        Self {
            best_net_gains: prices.iter().map(table).collect(),
            prices,
        }
    }

    fn starting_at(&self, core: usize, left: Cost) -> f64 {
        let tables = self.prices.iter().zip(&self.best_net_gains);
        let bounds =
            tables.map(|(price, table)| price * left.fragments as f64 + table[core][left.erda]);
        bounds.fold(f64::INFINITY, f64::min)
    }
}

struct Search<'a> {
    goals: &'a [Vec<Goal>],
    bound: UpperBound,
    /// The levels of the cores that are decided so far.
    chosen: Vec<usize>,
    best: Vec<usize>,
    best_gain: f64,
}

impl Search<'_> {
    /// Tries each goal of the next core that could still beat the best, the most promising first.
    fn extend(&mut self, gain: f64, left: Cost) {
        let core = self.chosen.len();
        let Some(goals) = self.goals.get(core) else {
            (self.best, self.best_gain) = (self.chosen.clone(), gain);
            return;
        };
        let branch = |goal: &Goal| {
            let left = left.checked_sub(goal.cost)?;
            Some((
                gain + goal.gain + self.bound.starting_at(core + 1, left),
                *goal,
                left,
            ))
        };
        let mut branches: Vec<(f64, Goal, Cost)> = goals.iter().map_while(branch).collect();
        branches.sort_by(|first, second| second.0.total_cmp(&first.0));
        for (bound, goal, left) in branches {
            if bound <= self.best_gain + ROUNDING {
                return;
            }
            self.chosen.push(goal.level);
            self.extend(gain + goal.gain, left);
            self.chosen.pop();
        }
    }
}
